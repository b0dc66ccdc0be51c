import "./bundled-require.ts"

export { jsonLines } from "../infra/formats/json/json-lines.ts"
export type {
  ObjectFormat,
  ObjectWriter,
  WriterInput,
  WriterOutput,
} from "../infra/formats/object-format.ts"
export type { ObjectStore, StoreOptions } from "../infra/storage/object-store.ts"
export { openObjectStore } from "../infra/storage/open-store.ts"
export { objectStages } from "./destinations/objects/object-stages.ts"
export { type ObjectFileOptions, objects } from "./destinations/objects/objects.ts"
export type { ObjectOptions } from "./destinations/objects/options.ts"
export type { TableOptions } from "./destinations/tables/options.ts"
export { postgresTables } from "./destinations/tables/postgres-tables.ts"
export { transactional, type Write } from "./destinations/transactional.ts"
