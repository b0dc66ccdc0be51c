import { appendFile } from "node:fs/promises"
import { Effect } from "effect"
import { accumulateStage, type Batch, type Feed, type Items, ledgerLayer, mapStage, runLoader } from "loadledger/effect"

type Order = { id: number }
const fetchPage = async (page: number) => Array.from({ length: 100 }, (_, row): Order => ({ id: page * 100 + row }))

const source = Effect.fn(function* (feed: Feed<Order>) {
  for (let page = Number(feed.cursor("orders") ?? 0); page < 10; page++)
    yield* feed.emit("orders", yield* Effect.tryPromise(() => fetchPage(page)), { cursor: String(page + 1) })
})
const format = mapStage({
  name: "format", reaches: "processed", partitions: 2,
  map: ({ items }: Batch<Order>) => Effect.succeed(items.map((order) => `${JSON.stringify(order)}\n`)),
})
const pack = accumulateStage({
  name: "pack", reaches: "staged", flush: { rows: 500 },
  start: () => Effect.succeed(""),
  accept: (text, { items }: Items<string>) => Effect.succeed(text + items.join("")),
  finish: (text) => Effect.succeed([text]),
})
const write = mapStage({
  name: "write", reaches: "complete",
  map: ({ items }: Batch<string>) => Effect.tryPromise(() => appendFile("orders.jsonl", items.join(""), { flush: true })),
})

const loader = runLoader({ pipeline: "orders-export", source, stages: format.to(pack).to(write) })
console.log(await Effect.runPromise(loader.pipe(Effect.flatMap((run) => run.report()), Effect.provide(ledgerLayer()))))
