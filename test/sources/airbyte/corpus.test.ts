import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect } from "vitest"
import { safeName } from "../../../infra/protocols/airbyte/names.ts"
import { itOnServer as it, ledgerOn, serverDatabase } from "../../support/databases.ts"
import { columnsOf, countsOf, dedup, write, writer } from "./harness.ts"

const corpus = process.env.LOADLEDGER_CORPUS
const textOf = (path) => readFileSync(join(corpus, path), "utf8")
const linesOf = (path) => textOf(path).trim().split("\n")
const ofType = (lines, type) => lines.filter((line) => JSON.parse(line).type === type)
const withoutStats = (line) => line.replace(/,"destinationStats":\{"recordCount":\d+\.0\}/, "")

describe.skipIf(!corpus)("Airbyte's acceptance data", () => {
  const streamsOf = (name, settings = { destination_sync_mode: "append" }) =>
    JSON.parse(textOf(`airbyte/${name}_catalog.json`)).streams.map((stream) => ({ stream, ...settings }))

  it.each([
    ["exchange_rate", 5, [1, 1, 3]],
    ["edge_case", 17, [17]],
    ["data_type_basic_test", 22, [22]],
    ["data_type_array_test", 1, [1]],
    ["data_type_object_test", 1, [1]],
    ["data_type_array_object_test", 1, [1]],
    ["number_data_type_test", 9, [9]],
    ["number_data_type_array_test", 1, [1]],
  ])("%s arrives with the values of its %i records intact, and its states come back", async (name, total, counts) => {
    const { db, query } = await serverDatabase()
    const [streams, lines] = [streamsOf(name), linesOf(`airbyte/${name}_messages.txt`)]
    const { echoed, said } = await write(db, streams, lines)
    expect(echoed.map(withoutStats)).toEqual(ofType(lines, "STATE"))
    expect([countsOf(echoed), said]).toEqual([counts, []])

    let rows = 0
    for (const { stream } of streams) {
      const table = `"${safeName(stream.name)}"`
      const fields = Object.keys(stream.json_schema.properties)
      const types = await columnsOf(query, table)
      // Postgres itself reads the messages, so that no number passes through JavaScript.
      const sent = await query(
        `select ${fields.map((field) => `(m #>> '{record,data,${field}}')::${types[safeName(field)]}`).join()}
         from unnest($1::jsonb[]) m where m #>> '{record,stream}' = $2`,
        [lines, stream.name],
      )
      expect(await query(`select ${fields.map((field) => `"${safeName(field)}"`).join()} from ${table}`)).toEqual(sent)
      rows += sent.length
    }
    expect(rows).toBe(total)
  })

  it("leaves 4 exchange rates when they are deduplicated", async () => {
    const { db, query } = await serverDatabase()
    const streams = streamsOf("exchange_rate", dedup(["id", "currency", "date", "NZD"]))
    await write(db, streams, linesOf("airbyte/exchange_rate_messages.txt"))
    expect((await query(`select "HKD" from exchange_rate order by date`)).flat()).toEqual([
      "2.13",
      "7.15",
      "7.99",
      "7.15",
    ])
  })
})

describe.skipIf(!corpus)("the recordings of the Faros example source", () => {
  const streamsOf = (name) => JSON.parse(textOf(`faros-example-source/${name}_configured_catalog.json`)).streams
  const recording = (name) => linesOf(`faros-example-source/read-${name}.jsonl`)

  it.each([
    ["legacy-state", 6],
    ["stream-state", 7],
  ])("%s gives 5 rows, and all %i states back", async (name, states) => {
    const { db, query } = await serverDatabase()
    const { echoed } = await write(db, streamsOf("incremental"), recording(name), { pipeline: "builds" })
    expect(new Set(echoed.map(withoutStats))).toEqual(new Set(ofType(recording(name), "STATE")))
    expect(echoed).toHaveLength(states)
    expect(await query("select uid, updated_at, fields ->> 'command' from builds")).toEqual(
      ["1", "2", "3", "4", "5"].map((n) => [n, n, `command ${n}`]),
    )
    expect(await (await ledgerOn(db)).verify({ pipeline: "builds" })).toMatchObject([{ differences: [] }])
  })

  it.each([
    ["append", ["10", "1", "10"]],
    ["append_dedup", ["5", "6", "10"]],
  ])("a resumed read in the mode %s leaves the count, least and greatest %j", async (mode, figures) => {
    const { db, query } = await serverDatabase()
    const streams = streamsOf("incremental").map((stream) => ({ ...stream, destination_sync_mode: mode }))
    for (const name of ["stream-state", "resumed"]) await write(db, streams, recording(name))
    expect(await query("select count(*), min(updated_at), max(updated_at) from builds")).toEqual([figures])
  })

  it("the read that fails and exits 0 leaves the table as it was, even when the end of input is trusted", async () => {
    const { db, query } = await serverDatabase()
    await write(db, streamsOf("full"), recording("legacy-state"), { endIsProof: true })
    const { child, done } = writer(db, streamsOf("full"), ["--trust-eof"])
    child.stdin.end(recording("failed-exit0").join("\n"))
    const { code, lines } = await done
    expect(code).toBe(1)
    expect(JSON.parse(lines.at(-1)).trace.error.message).toContain("User is not chris")
    expect(await query("select count(*) from builds")).toEqual([["5"]])
  })
})
