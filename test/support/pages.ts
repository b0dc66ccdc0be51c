import { fileURLToPath } from "node:url"
import { startProgram } from "./command-line.ts"
import { freshDatabase, ledgerOn } from "./databases.ts"

/** A logger that keeps what it is given, as `{ level, fields, message }`. */
export const memoryLogger = () => {
  const lines = []
  const at = (level) => (fields, message) => void lines.push({ level, fields, message })
  const said = (level) => lines.filter((line) => line.level === level).map(({ message }) => message)
  return { lines, said, debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") }
}

/** The step for the rows after `from` up to `to`. A cursor is the number of the last row. */
export const page = (from, to, stream = "orders") => ({
  stream,
  from: from === 0 ? undefined : String(from),
  cursor: String(to),
  records: to - from,
})

/** Writes a step's rows into `orders`. */
export const rowsOf =
  ({ from = "0", cursor }) =>
  (tx) =>
    tx.query("insert into orders select generate_series($1::int + 1, $2::int)", [from, cursor])

export const commitPage = (run, ...range) => run.commit(page(...range), rowsOf(page(...range)))

/** A database with the table `orders (id)`, and a ledger on it. `tally` gives "rows,distinct rows", and closes an embedded one. */
export const shop = async ({ makeDatabase = freshDatabase, key = "", ...options } = {}) => {
  const { db, query } = await makeDatabase()
  await query(`create table orders (id integer ${key})`)
  const logger = memoryLogger()
  const ledger = await ledgerOn(db, { logger, ...options })
  const tally = async () => {
    if (!db.startsWith("postgres")) await ledger.close()
    return String((await query("select count(*), count(distinct id) from orders"))[0])
  }
  return { db, query, ledger, logger, tally }
}

/** Starts the program in paged-loop.js. */
export const startLoop = (options) =>
  startProgram(process.execPath, [fileURLToPath(new URL("paged-loop.js", import.meta.url)), JSON.stringify(options)])
