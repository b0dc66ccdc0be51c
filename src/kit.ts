// What a source or a destination is built from. loadledger/effect exports all of it, and the built-in ones take nothing
// else from the ledger, the runtime or the pipeline: the linter sees to that.

export { attempt, type Failure, isTransient } from "../domain/attempt.ts"
export { LedgerError } from "../domain/errors.ts"
export { dataError, LoadError, usageError } from "../domain/load-error.ts"
export { type BadRecord, Operation, type Origin, RowBatch } from "../domain/rows/row-batch.ts"
export type { Mode, RowSchema } from "../domain/rows/row-schema.ts"
export { type BegunSlice, PlanLost, type Slice } from "../domain/rows/slice.ts"
export type { Amendment, Complete, Cursor, SourceItem } from "../domain/rows/source-item.ts"
export { ValueBatches } from "../infra/formats/values/value-batches.ts"
export { runTransaction } from "../infra/ledger/run-transaction.ts"
export { forgetSlot, noteSlot, slotNameOf } from "../infra/ledger/slots.ts"
export type { TablePolicy } from "../infra/tables/policy.ts"
export { Ledger } from "./ledger/ledger.ts"
export { patiently, retrying } from "./ledger/patience.ts"
export type { Partition, Run } from "./ledger/run.ts"
export { afterRun } from "./ledger/supervise.ts"
export type { Doing, Load, Sliced, Task } from "./pipeline/context.ts"
export type {
  Beginning,
  Destination,
  Output,
  Outset,
  Publication,
  SliceTaker,
  StartOver,
} from "./pipeline/destination.ts"
export {
  aFunction,
  checkOptions,
  choiceOption,
  countOption,
  flagOf,
  functionOption,
  option,
  serverOptions,
  switchOption,
} from "./pipeline/options.ts"
export { startOver } from "./pipeline/outputs.ts"
export { faultOf } from "./pipeline/reject-limit.ts"
export { rowsIn } from "./pipeline/rows-in.ts"
export type {
  BatchLimits,
  Comparison,
  Cut,
  Cutting,
  Needs,
  Reading,
  SliceReader,
  Slicer,
  Source,
  SourcePlan,
  Standing,
  Start,
} from "./pipeline/source.ts"
export { type AccumulateOptions, accumulateStage } from "./runtime/accumulate-stage.ts"
export { branch } from "./runtime/branch.ts"
export { bundled, chainable } from "./runtime/chain.ts"
export { type CheckpointOptions, checkpointStage } from "./runtime/checkpoint-stage.ts"
export { type Batch, type MapOptions, mapStage } from "./runtime/map-stage.ts"
export type { ByDivision, ByKey, Closing, Division, FlushLimits, Items, Place, Route, Stage } from "./runtime/stage.ts"
export { warnOfUnknown } from "./runtime/unknown-options.ts"
export type { StreamPart, WholeCheckpoint } from "./runtime/whole-checkpoint.ts"
