import "./bundled-require.ts"

export { jsonLines } from "../infra/destinations/objects/json-lines.ts"
export type {
  ObjectFormat,
  ObjectWriter,
  WriterInput,
  WriterOutput,
} from "../infra/destinations/objects/object-format.ts"
export type { ObjectStore, StoreOptions } from "../infra/destinations/objects/object-store.ts"
export { openObjectStore } from "../infra/destinations/objects/open-store.ts"
export { objectStages } from "./objects/object-stages.ts"
export type { ObjectOptions } from "./objects/options.ts"
