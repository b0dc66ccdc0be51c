import "./bundled-require.ts"

export { LedgerError } from "../domain/errors.ts"
export { LoadError } from "../infra/load-error.ts"
export type { Database } from "../infra/postgres/database.ts"
export { ledgerLayer } from "./layer.ts"
export { Ledger } from "./ledger/ledger.ts"
export type { Partition, Run } from "./ledger/run.ts"
export { loadFiles } from "./load/load-files.ts"
export type { LoadOptions, Progress } from "./load/options.ts"
export type { LoadSummary, OutputSummary } from "./load/summary.ts"
export { type AccumulateOptions, accumulateStage } from "./loader/accumulate-stage.ts"
export { branch } from "./loader/branch.ts"
export { type CheckpointOptions, checkpointStage } from "./loader/checkpoint-stage.ts"
export type { Feed, Position } from "./loader/feed.ts"
export {
  type HostedOptions,
  type HostOptions,
  type LoaderOptions,
  runHost,
  runLoader,
  startHosts,
} from "./loader/loader.ts"
export { type Batch, type MapOptions, mapStage } from "./loader/map-stage.ts"
export type { SpoolCodec } from "./loader/parking.ts"
export type { Released } from "./loader/releases.ts"
export type { ByDivision, ByKey, Closing, Division, FlushLimits, Items, Place, Route, Stage } from "./loader/stage.ts"
export type { StreamPart, WholeCheckpoint } from "./loader/whole-checkpoint.ts"
