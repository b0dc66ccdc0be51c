import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { localDate, utcTimeOfDay, utcTimestamp } from "../../../infra/protocols/singer/iso-times.ts"
import { record, schema, singerTarget } from "./target.ts"

it("times load in UTC in any form of ISO 8601, also where that leaves the years 1 to 9999", async () => {
  const { run, rows } = await singerTarget()
  const cases = [
    ["date-time", "20240102T030405Z", "2024-01-02 03:04:05"],
    ["date-time", "2024-01-02T03:04:05,5Z", "2024-01-02 03:04:05.5"],
    ["date-time", "1890-01-02T03:04:05+00:53:28", "1890-01-02 02:10:37"],
    ["date-time", "2024-W01-2T03", "2024-01-02 03:00:00"],
    ["date-time", "2024-01-02 03:04:05 UTC", "2024-01-02 03:04:05"],
    ["date-time", "9999-12-31T23:59:59-08:00", "10000-01-01 07:59:59"],
    ["date-time", "0001-01-01T00:00:00+01:00", "0001-12-31 23:00:00 BC"],
    ["date", "2020W537", "2021-01-03"],
    ["date", "2024-01-02T00:00:00+05:00", "2024-01-02"],
    ["time", "T030405,5+04", "23:04:05.5"],
    ["time", "24:00:00", "24:00:00"],
  ]
  const each = (valueOf) => Object.fromEntries(cases.map((one, at) => [`c${at}`, valueOf(one)]))
  const t = schema(
    "t",
    each(([format]) => ({ type: "string", format })),
  )
  const { error } = await run(
    [
      t,
      record(
        "t",
        each(([, text]) => text),
      ),
    ],
    { add_record_metadata: false },
  )
  expect([error, await rows()]).toEqual([undefined, [cases.map(([, , stored]) => stored).join()]])
})

it("words that would change a time are not passed over", () => {
  expect(utcTimestamp("2024-01-02 03:04:05.123456 PM +01:00")).toBeUndefined()
  expect(utcTimeOfDay("03:04:05 PST")).toBeUndefined()
})

it("dates and times are read as Python 3.11 reads them", () => {
  const readers = { date: (text) => localDate(text)?.date, time: utcTimeOfDay, "date-time": utcTimestamp }
  const answers = readFileSync(new URL("python-times.txt", import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
  const differences = answers
    .map((line) => line.split("\t"))
    .filter(([kind, text, read]) => readers[kind](text) !== read)
  expect([answers.length, differences]).toEqual([166, []])
})
