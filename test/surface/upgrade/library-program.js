// node library-program.js <db> <file> [die]
// A program that was written against 0.1.0, and must stay as it is. It gets the release in whose folder it lies.
// With "die" its output hangs, and it kills itself once two of its four pages are parked.
import { appendFileSync } from "node:fs"
import * as Effect from "effect/Effect"
import { openLedger } from "loadledger"
import { ledgerLayer, mapStage, runLoader } from "loadledger/effect"

const [db, file, dies] = process.argv.slice(2)

// A job engine's run, which one process opens and another joins and finishes.
const ledger = await openLedger({ db })
const run = dies
  ? await ledger.startRun("jobs", { streams: ["s"], tasks: { write: { reaches: "complete" } } })
  : await ledger.joinRun("jobs", 1)
for (const page of dies ? [1, 2] : [1, 2, 3]) {
  const tally = await run.read("s", 10, { id: `read ${page}` })
  await run.checkpoint({ stream: "s", cursor: String(page), id: `mark ${page}` })
  const state = dies && page === 2 ? "staged" : "complete"
  const { repeated } = await run.task("write").record({ batch: `batch ${page}`, state, tally })
  if (state === "complete" && !repeated) appendFileSync(file, `job ${page}\n`)
}
if (!dies) {
  await run.endStream("s")
  await run.task("write").end("s")
  await run.finish()
}
await ledger.close()

const write = ({ items }) =>
  appendFileSync(file, items.map(({ id, at }) => `item ${id + 0n} ${at.getTime()}\n`).join(""))

const loader = runLoader({
  pipeline: "parked",
  deadlines: dies ? { parkAfterMs: 0 } : {},
  stages: mapStage({
    name: "write",
    reaches: "complete",
    map: (batch) => (dies ? Effect.never : Effect.sync(() => write(batch))),
  }),
  source: Effect.fn(function* (feed) {
    for (let page = Number(feed.cursor("s") ?? 0) + 1; page <= (dies ? 2 : 4); page++)
      yield* feed.emit("s", [{ id: BigInt(page), at: new Date(page) }], { cursor: String(page) })
    if (dies) yield* Effect.never
  }),
  onReleased: ({ cursor }) => Effect.sync(() => dies && cursor === "2" && process.kill(process.pid, "SIGKILL")),
})
await Effect.runPromise(Effect.provide(loader, ledgerLayer({ db })))
