import type { BatchStatus } from "./views.ts"

export const batchStatuses: ReadonlyArray<BatchStatus> = ["open", "released", "void"]
