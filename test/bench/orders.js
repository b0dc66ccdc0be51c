import { createWriteStream, existsSync } from "node:fs"
import { join } from "node:path"
import { pipeline } from "node:stream/promises"
import { loadledger, pathOf, runNode, runProgram } from "./programs.js"

export const columns = {
  id: "bigint",
  customer_id: "bigint",
  email: "text",
  status: "text",
  quantity: "bigint",
  amount: "numeric",
  paid: "boolean",
  placed_at: "timestamptz",
  deliver_on: "date",
  note: "text",
}

const statuses = ["placed", "packed", "shipped", "delivered", "returned"]
const notes = [
  "Leave it at the back door of the shop",
  "Fragile, so handle it with great care",
  "Call first, then ring twice and wait a bit",
]

export const order = (id) => {
  const scattered = Math.imul(id, 0x9e3779b1) >>> 0
  const placedAtMs = Date.UTC(2024, 0, 1) + id * 7001
  return {
    id,
    customer_id: scattered % 1_000_000,
    email: `user${scattered % 1_000_000}@example.com`,
    status: statuses[scattered % statuses.length],
    quantity: 1 + (scattered % 12),
    amount: (scattered % 100_000) / 100,
    paid: scattered % 7 > 0,
    placed_at: new Date(placedAtMs).toISOString(),
    deliver_on: new Date(placedAtMs + 3 * 86_400_000).toISOString().slice(0, 10),
    note: notes[scattered % notes.length],
  }
}

const csvField = (value) => (/[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value)
const csvLine = (values) => values.map((value) => csvField(String(value))).join(",")

function* chunksOf(shape, format, rows, first) {
  const line = format === "csv" ? (record) => csvLine(Object.values(record)) : JSON.stringify
  if (format === "csv") yield `${csvLine(Object.keys(shape.columns))}\n`
  for (let done = 0; done < rows; done += 1000) {
    const length = Math.min(1000, rows - done)
    yield Array.from({ length }, (_, index) => `${line(shape.record(first + done + index))}\n`).join("")
  }
}

const orders = { name: "orders", columns, record: order }

/** A file of made-up records of a shape, the same ones in either format. Scenarios share it. */
export const fileOf = async ({ folder }, shape, format, rows, first = 1) => {
  const file = join(folder, `${shape.name}-${first}-${rows}.${format}`)
  if (!existsSync(file)) await pipeline(chunksOf(shape, format, rows, first), createWriteStream(file, { flush: true }))
  return file
}

export const ordersFile = (bench, ...rest) => fileOf(bench, orders, ...rest)

/** Every contender fills the same table, of `bench.shape` if there is one, and a figure counts only if each row arrived. */
export const filling = async ({ query, shape = orders }, db, rows, load) => {
  const definitions = Object.entries(shape.columns).map((column) => column.join(" "))
  await query(db, `create table orders (${definitions.join(", ")})`)
  const measured = await load()
  const [{ count, sum }] = await query(db, "select count(*), sum(id) from orders")
  if (Number(count) !== rows || Number(sum) !== (rows * (rows + 1)) / 2)
    throw new Error(`The table has ${count} rows whose ids add up to ${sum}, and not the file's ${rows}.`)
  return { ...measured, rate: rows / measured.seconds }
}

export const loadWithLedger = (bench, db, file, rows, ...flags) =>
  filling(bench, db, rows, () => loadledger("load", file, "--table", "orders", "--db", db, ...flags))

export const loadPlainObjects = (bench, db, _, rows) =>
  filling(bench, db, rows, () => runNode(pathOf("pages-load.js"), db, String(rows)))

export const psql = (bench, db, ...commands) =>
  runProgram(join(bench.server.bin, "psql"), [
    "-X",
    "-v",
    "ON_ERROR_STOP=1",
    ...commands.flatMap((command) => ["-c", command]),
    db,
  ])

export const copyCommand = (table, file) => `\\copy ${table} from '${file.replaceAll("'", "''")}' (format csv, header)`

export const loadWithPsql = (bench, db, file, rows) =>
  filling(bench, db, rows, () => psql(bench, db, copyCommand("orders", file)))

export const loadWithPgloader = (bench, db, file, rows) => {
  const options = ["skip header = 1", "fields terminated by ','", "fields escaped by double-quote"].flatMap(
    (option) => ["--with", option],
  )
  const args = ["--root-dir", bench.folder, "--type", "csv", ...options, file, `${db}?tablename=orders`]
  return filling(bench, db, rows, () => runProgram("pgloader", args))
}
