// A load through the library: node matrix-program.js '<options as JSON>'. While the file `hold` exists, its pages stop midway.
import { existsSync } from "node:fs"
import { setTimeout as after } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { objects, postgresTables, transactional } from "../../dist/src/destinations.js"
import { openLedger, toJson } from "../../dist/src/index.js"
import { airbyteConnector, files, singerTap } from "../../dist/src/sources.js"
import { numbers } from "./matrix-inputs.js"

const { db, name, hold, directory, source, into, mode, input, catalog } = JSON.parse(process.argv[2])
const connector = [process.execPath, fileURLToPath(new URL("matrix-source.js", import.meta.url)), "--hold", hold]

/** An id comes twice, a column widens, and another appears. The page at 13 to 15 has no cursor. */
async function* pages({ cursor }) {
  const rowOf = (n) => ({
    id: n === 18 ? 1 : n,
    score: n < 14 ? n : n + 0.5,
    at: new Date(n * 1e9),
    ...(n > 16 && { doc: { n } }),
  })
  const ends = [4, 8, numbers.coveredWhenHeld, numbers.held, numbers.last]
  for (const [at, end] of ends.entries()) {
    const first = (ends[at - 1] ?? 0) + 1
    if (end <= Number(cursor("orders") ?? 0)) continue
    const rows = Array.from({ length: end - first + 1 }, (_, index) => rowOf(first + index))
    yield { stream: "orders", rows, cursor: end === numbers.held ? undefined : String(end) }
    if (end === numbers.held && existsSync(hold)) for (;;) await after(1000)
  }
}

const sources = {
  pages: () => pages,
  files: () => files(input),
  singer: () => singerTap(connector, { config: { default_target_schema: name } }),
  airbyte: () => airbyteConnector([...connector, "read", "--catalog", catalog], { config: { schema: name } }),
}

const destinations = {
  tables: () =>
    postgresTables({ table: (stream) => `${name}.${stream}`, mode, key: mode === "upsert" ? ["id"] : undefined }),
  "its tables": () => postgresTables(),
  parquet: () => objects(directory, { outputFormat: "parquet" }),
  jsonl: () => objects(directory),
  sql: () =>
    transactional(async (rows, transaction, { stream }) => {
      await transaction.query(`create table if not exists ${name}.own (stream text, record text)`)
      const records = rows.map((row) => toJson(row))
      await transaction.query(`insert into ${name}.own select $1, unnest($2::text[])`, [stream, records])
    }),
}

const ledger = await openLedger({ db })
await ledger.load({
  pipeline: name,
  source: sources[source](),
  into: into.map((one) => destinations[one]()),
  ...(source === "files" ? { batchRows: 4, maxErrors: 1 } : { batchRows: 2 }),
  // The connectors' last records have no state after them.
  ...(catalog && { rereads: "append" }),
})
await ledger.close()
