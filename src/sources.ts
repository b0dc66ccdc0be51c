import "./bundled-require.ts"

export type { RecordBatch } from "../infra/protocols/protocol.ts"
export type { SingerMeta, SingerSchema } from "../infra/protocols/singer/messages.ts"
export { type AirbyteRecordMeta, type AirbyteSourceOptions, type AirbyteStream, airbyteSource } from "./sync/airbyte.ts"
export { type MessageOptions, type MessageSource, recordsOf } from "./sync/message-source.ts"
export { type SingerSource, singerSource } from "./sync/singer.ts"
