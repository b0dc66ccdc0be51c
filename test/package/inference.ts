// Compiled in a user's project, and never run.
import { Context, Effect } from "effect"
import type { EventView, LedgerError, Ledger as Promised } from "loadledger"
import { debugReport } from "loadledger/domain"
import {
  accumulateStage,
  type Batch,
  type Ledger,
  ledgerLayer,
  loadFiles,
  mapStage,
  type Run,
  runLoader,
} from "loadledger/effect"

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
const typeOf = <A>(_: A) => ({ is: <B>(_same: Same<A, B>) => {} })

class Busy extends Error {
  readonly retryable = true
}
class Store extends Context.Service<Store, { put(total: number): Effect.Effect<void, Busy> }>()("Store") {}

const parse = mapStage({
  name: "parse",
  reaches: "processed",
  map: ({ items }: Batch<string>) => Effect.succeed(items.map(Number)),
})

const loader = runLoader({
  pipeline: "sums",
  source: (feed) => {
    // @ts-expect-error The first stage takes strings.
    feed.emit("numbers", [1])
    return feed.emit("numbers", ["1"])
  },
  stages: parse.to(
    accumulateStage({
      name: "sum",
      reaches: "complete",
      route: { key: (item) => item.toFixed() },
      start: () => Effect.succeed(0),
      accept: (total, { items }) => Effect.succeed(items.reduce((sum, item) => sum + item, total)),
      finish: (total) => Store.use((store) => store.put(total)),
      isTransient: (error) => error.retryable,
    }),
  ),
})

typeOf(loader).is<Effect.Effect<Run, Busy | LedgerError, Store | Ledger>>(true)
typeOf(debugReport).is<(state: Parameters<typeof debugReport>[0]) => string>(true)

// @ts-expect-error It hands on numbers, and takes strings.
parse.to(parse)

export const named = [ledgerLayer(), loadFiles({ inputs: [] })] as const

declare const promised: Promised
for await (const event of promised.subscribe({ types: ["CheckpointReleased"] }))
  typeOf(event.data.cursor).is<string | null>(true)
for (const event of await promised.events()) {
  if (event.type === "RunFailed") typeOf(event.data.reason).is<string>(true)
  // A program of the first release may ask any event for any field.
  const view: EventView = event
  console.log(view, event.data.anything)
}
await promised.project({
  name: "p",
  types: ["BatchRecorded", "StreamEnded"],
  apply: ([event]) => {
    if (event?.type === "StreamEnded") typeOf(event.data.records).is<number>(true)
    // @ts-expect-error Only some events have it.
    console.log(event?.data.records)
  },
})
