import * as Effect from "effect/Effect"
import { Operation, type RowBatch } from "../../domain/rows/row-batch.ts"
import { patiently } from "../ledger/patience.ts"
import { afterRollOver } from "../ledger/supervise.ts"
import { drive } from "../runtime/drive.ts"
import type { Doing } from "./context.ts"
import { makeFeeder } from "./feeder.ts"
import { stepsOf } from "./gather.ts"
import { inspector } from "./inspect.ts"
import type { Parts } from "./parts.ts"
import type { Reading } from "./source.ts"

/** A batch is in memory as bytes and as cells, and for a time once more as rows. */
const measure = ({ length, bytes, cellBytes }: RowBatch): { records: number; bytes: number } => ({
  records: length,
  bytes: 2 * bytes + cellBytes,
})

/** Drives a source's rows through the stages, be they all its rows or a slice's. Returns how many were filtered. */
export const carry = Effect.fnUntraced(function* (parts: Parts, reading: Reading, firstRecord = 0): Doing<number> {
  const { load, underway, source, outputs, stages, limits, budgetBytes } = parts
  let filtered = 0
  const { rolling } = load.run
  const { afterMarks, ...feeding } = makeFeeder({
    steps: stepsOf(reading.items, {
      ...limits,
      awaitsCursors: source.cursors === "each batch",
      checkpointBytes: Math.max(0, ...outputs.map(({ sizes }) => sizes?.checkpoint ?? 0)),
      onComplete: (signal) => outputs.forEach((output) => output.complete?.(signal)),
    }),
    acknowledge: reading.acknowledge,
    manifestOf: reading.manifestOf,
    rolling: rolling && { ...rolling, isAllowed: () => outputs.every((output) => output.mayRollOver?.() ?? true) },
    mayCutShort: load.isAlone && !load.sliced,
    firstRecord,
    inspect: inspector(outputs, parts.appendsRereads),
    itemOf: (batch) => {
      if (batch.schema.syntax === "values")
        filtered += batch.count((row) => batch.operation(row) === Operation.filtered)
      for (let more = outputs.length - 1; more > 0; more--) batch.hold()
      return batch
    },
  })
  underway.afterMarks = afterMarks
  const { extent } = reading
  const driving = { ...feeding, stages, measure, extent, budgetBytes, queueSize: 1, keepsTogether: true }
  // Only the stages belong to one run. The source and the destinations go on as they are.
  for (;;) {
    yield* drive(rolling?.current() ?? load.run, driving)
    if (!rolling || !feeding.isPaused()) break
    yield* patiently(rolling.rollOver)
    yield* afterRollOver
  }
  return filtered
})
