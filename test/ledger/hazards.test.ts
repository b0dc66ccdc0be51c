import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { ledgerLayer, mapStage, runLoader } from "../../src/effect.ts"
import { clientOn, itOnServer } from "../support/databases.ts"
import { shop } from "../support/pages.ts"
import { markedBatch, plan } from "../support/runs.ts"

it("a page that is retried with read and checkpoint and no ids gets one warning", async () => {
  const { ledger, logger } = await shop()
  const run = await ledger.startRun("shop", plan)
  for (const cursor of ["a", "a"])
    await run.task("insert").record({ ...(await markedBatch(run, 20, cursor)), batch: crypto.randomUUID() })
  await markedBatch(run, 20, "b")
  expect(logger.said("warn")).toEqual([])
  for (let retry = 0; retry < 2; retry++) await markedBatch(run, 20, "b")
  expect(logger.said("warn")).toEqual([expect.stringContaining("run.commit")])
})

/** A loader of three pages of ten, whose stage writes each batch with `batch.commit`. */
const warningsOf = async ({ flush, partitions, emit, isLate = () => false }) => {
  const { db, logger } = await shop()
  let [committed, wake] = [0, () => {}]
  const write = async (batch) => {
    if (isLate(batch) && committed === 0) await new Promise((resolve) => (wake = resolve))
    const client = await clientOn(db)
    await client.query("begin")
    await Effect.runPromise(batch.commit(client))
    await client.query("commit")
    committed++
    wake()
  }
  const source = Effect.fnUntraced(function* (feed) {
    for (const cursor of ["1", "2", "3"]) {
      const items = Array.from({ length: 10 }, () => cursor)
      yield* emit ? emit(feed, items, cursor, () => committed) : feed.emit("orders", items, { cursor })
    }
  })
  const stages = mapStage({
    name: "write",
    reaches: "complete",
    partitions,
    map: (batch) => Effect.promise(() => write(batch)),
  })
  await Effect.runPromise(
    Effect.provide(runLoader({ pipeline: "p", source, stages, flush }), ledgerLayer({ db, logger })),
  )
  return logger.said("warn")
}

const pausing = Effect.fnUntraced(function* (feed, items, cursor, committed) {
  yield* feed.emit("orders", items)
  while (committed() < Number(cursor)) yield* Effect.sleep(5)
  yield* feed.checkpoint({ stream: "orders", cursor })
})

itOnServer.for([
  ["two partitions commit out of order", { partitions: 2, isLate: ({ since }) => since === 0 }],
  ["a page is larger than a batch", { flush: { rows: 4 } }],
  ["the source pauses before its cursor", { flush: { afterMs: 1 }, emit: pausing }],
])("batch.commit gets one warning when %s", async ([, options]) =>
  expect(await warningsOf(options)).toEqual([expect.stringMatching(/written twice.*run\.commit.*checkpointStage/)]),
)

itOnServer("batch.commit gets none when each commit releases its checkpoint", async () =>
  expect(await warningsOf({})).toEqual([]),
)
