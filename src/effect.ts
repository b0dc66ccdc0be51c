export { LoadError } from "../infra/load-error.ts"
export { ledgerLayer } from "./layer.ts"
export { Ledger } from "./ledger/ledger.ts"
export type { Partition, Run } from "./ledger/run.ts"
export { type LoadSummary, loadFiles } from "./load/load-files.ts"
export type { LoadOptions, Progress } from "./load/options.ts"
export { type AccumulateOptions, accumulateStage } from "./loader/accumulate-stage.ts"
export {
  type CheckpointOptions,
  checkpointStage,
  type StreamPart,
  type WholeCheckpoint,
} from "./loader/checkpoint-stage.ts"
export type { Feed, Position } from "./loader/feed.ts"
export { type LoaderOptions, runLoader } from "./loader/loader.ts"
export { type Batch, type MapOptions, mapStage } from "./loader/map-stage.ts"
export type { Released } from "./loader/releases.ts"
export type { Closing, FlushLimits, Items, Place, Route, Stage } from "./loader/stage.ts"
