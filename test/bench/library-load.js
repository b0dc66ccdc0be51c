import * as Effect from "effect/Effect"
import { Ledger, ledgerLayer, loadFiles } from "../../build/src/effect.js"

// A load through the library, whose files a profile can tell apart. It is keyed if `figures` is given.

const [db, file, figures] = process.argv.slice(2)

/** A run that stores no bucket counts and no samples. */
const forgetful = (run) => ({
  ...run,
  sample: () => Effect.void,
  task: (...place) => {
    const partition = run.task(...place)
    return { ...partition, record: (report, options) => partition.record({ ...report, buckets: undefined }, options) }
  },
})

const withoutFigures = Effect.updateService(Ledger, (ledger) => ({
  ...ledger,
  startRun: (...plan) => Effect.map(ledger.startRun(...plan), forgetful),
}))

const load = loadFiles({ inputs: [file], table: "orders", partitionBy: figures && "customer_id" })
await Effect.runPromise(Effect.provide(figures === "dropped" ? withoutFigures(load) : load, ledgerLayer({ db })))
