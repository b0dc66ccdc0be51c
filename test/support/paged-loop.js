// A loader on `commit`, for tests that kill and race it. It writes the rows 1 to `rows` into `orders`, in pages of its
// own size, and prints each cursor that it has committed. With `id` it is one of several workers in one run.
import { openLedger } from "../../dist/src/index.js"

const { db, rows, size, id, rollover } = JSON.parse(process.argv[2])

/** A connection that breaks during `write` fails its query, and `commit` passes that error on. The step is sent again. */
const isCutOff = ({ code, message }) =>
  code === "ECONNRESET" || code === "EPIPE" || message.startsWith("Connection terminated")

const load = async (run) => {
  for (let from = await run.position("orders"); Number(from ?? 0) < rows; ) {
    const first = Number(from ?? 0)
    const last = Math.min(rows, first + size)
    const step = { stream: "orders", from, cursor: String(last), records: last - first }
    try {
      await run.commit(step, (tx) =>
        tx.query("insert into orders select generate_series($1::int, $2::int)", [first + 1, last]),
      )
      from = step.cursor
      console.error(`at ${from}`)
    } catch (error) {
      if (isCutOff(error)) continue
      if (error.code !== "CURSOR_MOVED" || id === undefined) throw error
      from = error.details.cursor
    }
  }
}

const ledger = await openLedger({ db })
try {
  if (id === undefined) await ledger.withRun("shop", { takeover: true }, load)
  else await load(await ledger.startRun("shop", { id, rollover }))
} catch (error) {
  console.error(error.code, error.message)
  process.exitCode = error.transient || error.code === "LOG_DIVERGED" ? 75 : 1
}
await ledger.close()
