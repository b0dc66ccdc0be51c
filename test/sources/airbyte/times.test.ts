import { expect } from "vitest"
import { itOnServer as it, serverDatabase } from "../../support/databases.ts"
import { dedup, record, stream, write } from "./harness.ts"

const formatted = (format, airbyte_type) => ({ type: "string", format, airbyte_type })
const schemas = {
  date: formatted("date"),
  instant: formatted("date-time"),
  timestamp: formatted("date-time", "timestamp_without_timezone"),
  zonedTime: formatted("time"),
  time: formatted("time", "time_without_timezone"),
}

/** What Java 17's DateTimeFormatter makes of each, with the patterns of Airbyte's CDK. */
const asInJava = [
  ["instant", "2023-04-05 06:07:08 -0800", "2023-04-05 14:07:08+00"],
  ["instant", "2023-04-05 06:07:08 +05:30", "2023-04-05 00:37:08+00"],
  ["instant", "2023-04-05T06:07:08GMT", "2023-04-05 06:07:08+00"],
  ["instant", "2023-4-5 06:07:08", "2023-04-05 06:07:08+00"],
  ["instant", "2023/04/05 06:07:08", "2023-04-05 06:07:08+00"],
  ["instant", "2023.04.05 06:07:08.123456", "2023-04-05 06:07:08.123456+00"],
  ["instant", "2023-Apr-05 06:07:08", "2023-04-05 06:07:08+00"],
  ["instant", "23 Apr 5 06:07", "2023-04-05 06:07:00+00"],
  ["instant", "2023-04-05 06:07:08123", "2023-04-05 06:07:08.123+00"],
  ["instant", "2023-12-31 24:00:00", "2024-01-01 00:00:00+00"],
  ["instant", "2023-04-05 06:07:08 GMT+08:00", "2023-04-04 22:07:08+00"],
  ["instant", "2023-04-05 06:07:08 +18:00", "2023-04-04 12:07:08+00"],
  ["instant", "2023-04-05 06:07:08 +05:30:15", "2023-04-05 00:36:53+00"],
  ["instant", "2023-04-05 06:07:08 PST-08:00", "2023-04-05 14:07:08+00"],
  ["instant", "2023-01-05 06:07:08 PST", "2023-01-05 14:07:08+00"],
  ["instant", "2023-07-05 06:07:08 PST", "2023-07-05 13:07:08+00"],
  ["instant", "2023-07-05 06:07:08 CEST", "2023-07-05 04:07:08+00"],
  ["instant", "2023-07-05 06:07:08 JST", "2023-07-04 21:07:08+00"],
  ["instant", "2023-03-12 02:30:00 PST", "2023-03-12 10:30:00+00"],
  ["instant", "2023-11-05 01:30:00 PDT", "2023-11-05 08:30:00+00"],
  ["instant", "2023-11-05 01:30:00 America/New_York", "2023-11-05 05:30:00+00"],
  ["instant", "2023-11-05 02:30:00 America/New_York", "2023-11-05 07:30:00+00"],
  ["instant", "+12023/07/05 06:07:08 Europe/London", "12023-07-05 05:07:08+00"],
  ["instant", "0001/01/01 00:00:00+01", "0001-12-31 23:00:00+00 BC"],
  ["instant", "2023-04-05 BC 06:07:08", "2023-04-05 06:07:08+00 BC"],
  ["instant", "2023-4-5 6:7:8", null],
  ["instant", "2023-04-05 06:07:08 PM", null],
  ["instant", "2023-04-05 06:07:08 Mars/Olympus", null],
  ["instant", "2023-04-05 24:00:01", null],
  ["timestamp", "2023/04/05 06:07:08 -0800", "2023-04-05 06:07:08"],
  ["timestamp", "2023-04-05 06:07:08 IST", "2023-04-05 06:07:08"],
  ["date", "2023/04/05", "2023-04-05"],
  ["date", "2023-4-5", "2023-04-05"],
  ["date", "2023-4-5 23:07:08 PST", "2023-04-05"],
  ["date", "Apr 5, 2023", null],
  ["date", "04/05/2023", null],
  ["date", "2023-12", null],
  ["date", "2012", null],
  ["zonedTime", "06:07:08 -0800", "06:07:08-08"],
  ["zonedTime", "06:07:08.123GMT", "06:07:08.123+00"],
  ["time", "06:07:08 -0800", "06:07:08"],
  ["time", "06:07:08 PST", "06:07:08"],
]

/** docs/airbyte.md says why each of these is otherwise here. */
const ours = [
  ["date", "2023/02/30", null],
  ["instant", "2023-04-05 06:07:08 IST", null],
  ["instant", "2023-04-05 06:07:08 BST", null],
  ["instant", "2023-07-05 06:07:08 ACST", "2023-07-04 20:37:08+00"],
  ["instant", "2023-11-05 01:30:00 PST", "2023-11-05 09:30:00+00"],
  ["instant", "2023-01-05 06:07:08 Pacific Standard Time", "2023-01-05 14:07:08+00"],
  ["instant", "2023-07-05 06:07:08 Central European Summer Time", "2023-07-05 04:07:08+00"],
  ["instant", "2023-07-05 06:07:08 India Standard Time", "2023-07-05 00:37:08+00"],
  ["instant", "2023-07-05 06:07:08 Greenwich Mean Time", "2023-07-05 06:07:08+00"],
  ["instant", "2023/04/05 06:07:08.5 GMT+8", "2023-04-04 22:07:08.5+00"],
  ["instant", "2023-04-05 06:07:08 Etc/GMT+8", "2023-04-05 14:07:08+00"],
  ["zonedTime", "06:07:08 PDT", "06:07:08-07"],
  ["zonedTime", "06:07:08 Asia/Kolkata", "06:07:08+05:30"],
  ["zonedTime", "06:07:08 Europe/Paris", null],
  ["zonedTime", "06:07:08 +17:00", null],
]

it("dates and times load as Airbyte's patterns read them, and what is left NULL says so", async () => {
  const { db, query } = await serverDatabase()
  const cases = [...asInJava, ...ours]
  await write(
    db,
    [stream("t", schemas)],
    cases.map(([field, text]) => record("t", { [field]: text })),
  )
  const columns = Object.keys(schemas).map((field) => `"${field}"::text`)
  const stored = await query(`select coalesce(${columns.join()}), _airbyte_meta -> 'changes' <> '[]' from t`)
  expect(stored.map((row, at) => [cases[at][1], ...row])).toEqual(
    cases.map(([, text, value]) => [text, value, value === null ? "t" : "f"]),
  )
})

it("a cursor counts as its instant, however it is written", async () => {
  const { db, query } = await serverDatabase()
  const versions = [
    ["old", "2023-04-05T06:07:08Z"],
    ["newer", "2023-04-06 06:07:08 -0800"],
    ["newest", "2023/4/6 07:07:09 PDT"],
    ["earlier", "2023-Apr-06 23:00:00 JST"],
  ]
  await write(
    db,
    [stream("t", { id: "integer", v: "string", at: schemas.instant }, dedup(["id"], "at"))],
    versions.map(([v, at]) => record("t", { id: 1, v, at })),
  )
  expect(await query("select v from t")).toEqual([["newest"]])
})
