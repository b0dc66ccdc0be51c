import * as Effect from "effect/Effect"
import type { InheritedWork, ParkedItem } from "../../domain/answers.ts"
import { sum } from "../../domain/counts.ts"
import { declaredTasks, replayWay } from "../../domain/decide/task-tree.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { mergeTallies, recordsIn } from "../../domain/tally.ts"
import { counted, quoted } from "../../domain/text.ts"
import type { Size } from "./measure.ts"
import { decodeParked, type SpoolCodec } from "./parking.ts"
import type { Environment, Running, Stage } from "./stage.ts"

type Call = Effect.Effect<void, LedgerError>

const unfit = (task: string, records: number, why = "this one lacks"): Call =>
  Effect.fail(
    invalidArgument(
      `An earlier run left ${counted(records, "record")} for the stage ${quoted(task)}, which ${why}. Run it as before, or restart the pipeline.`,
    ),
  )

/** Rule 15: what earlier runs persisted goes straight to the output that owes it. */
export const handOver = (work: ReadonlyArray<InheritedWork>, { inlets }: Running<never, unknown, unknown>): Call =>
  Effect.forEach(
    work,
    ({ stream, output, tally }) =>
      inlets.get(output)?.({ kind: "parcel", stream, items: [], tally, inputs: 0, bytes: 0, orphaned: true }) ??
      unfit(output, recordsIn(tally)),
    { discard: true },
  )

export const accountOf = ({ tally }: ParkedItem): number => tally.shares[0]?.since ?? 0

/** Only the task that first makes records durable takes them out of the spool. With any other, each run would replay them. */
export const checkReplayable = (parked: ReadonlyArray<ParkedItem>, tasks: Stage<never, unknown>["tasks"]): Call => {
  const declared = declaredTasks(tasks)
  const stray = [...new Set(parked.map(({ task }) => task))].find((task) => replayWay(declared, task).length === 0)
  if (stray === undefined) return Effect.void
  const records = sum(parked, ({ task, tally }) => (task === stray ? recordsIn(tally) : 0))
  const isThere = tasks.some(([name]) => name === stray)
  return unfit(stray, records, isThere ? "is no longer the first on its way to make them durable" : undefined)
}

/** What they parked takes its way again, in its order. The signal behind it keeps it out of batches with anything else. */
export const replay = Effect.fnUntraced(function* <A>(
  parked: ReadonlyArray<ParkedItem>,
  { inlet }: Running<A, unknown, unknown>,
  { budget, flush, byCheckpoint, replays }: Environment,
  { codec, measure }: { readonly codec: SpoolCodec<A>; readonly measure: (item: A) => Size },
): Effect.fn.Return<void, LedgerError> {
  for (const since of replays.keys()) {
    const own = parked.filter((item) => accountOf(item) === since)
    const stream = own[0]?.stream ?? ""
    for (let from = 0; from < own.length; from += flush.rows) {
      const some = own.slice(from, from + flush.rows)
      const items = yield* Effect.forEach(some, (item) => decodeParked(codec, item))
      const tally = mergeTallies(some.map((item) => item.tally))
      const bytes = sum(items, (item) => measure(item).bytes)
      budget.take(bytes)
      const origins = { ids: some.map(({ id }) => id), areItems: true }
      yield* inlet({ kind: "parcel", stream, items, tally, bytes, inputs: recordsIn(tally), orphaned: false, origins })
    }
    yield* inlet({ kind: byCheckpoint ? "mark" : "barrier", stream, checkpoint: 0 })
  }
})
