import "./bundled-require.ts"

export type { AirbyteStream } from "../infra/protocols/airbyte/catalog.ts"
export type { SingerSchema } from "../infra/protocols/singer/messages.ts"
export {
  type AirbyteRecordMeta,
  type AirbyteSourceOptions,
  airbyteSource,
  type MessageOptions,
  type MessageSource,
  type RecordBatch,
  recordsOf,
  type SingerMeta,
  type SingerSource,
  singerSource,
} from "./pipeline/record-batches.ts"
export { type AirbyteOptions, airbyteConnector } from "./sources/airbyte.ts"
export { files } from "./sources/files/files.ts"
export type { FileOptions } from "./sources/files/options.ts"
export type { PostgresSourceOptions } from "./sources/postgres/options.ts"
export { postgresSource } from "./sources/postgres/postgres-source.ts"
export { type SingerOptions, singerTap } from "./sources/singer.ts"
