import "./bundled-require.ts"

export type { OutputSummary, PipelineOptions, PipelineSummary, UndoOptions, UndoSummary } from "../domain/load-api.ts"
export type { Database } from "../infra/database/database.ts"
export { undo } from "./file-books/undo.ts"
export * from "./kit.ts"
export { ledgerLayer } from "./layer.ts"
export { type LoadOptions, type LoadSummary, loadFiles } from "./pipeline/load-files.ts"
export { runPipeline } from "./pipeline/run-pipeline.ts"
export type { Feed, Position } from "./runtime/feed.ts"
export type { SpoolCodec } from "./runtime/parking.ts"
export type { Released } from "./runtime/releases.ts"
export {
  type HostedOptions,
  type HostOptions,
  type LoaderOptions,
  runHost,
  runLoader,
  startHosts,
} from "./runtime/run-loader.ts"
export type { Progress } from "./sources/files/options.ts"
