import "./bundled-require.ts"

export type { SlicedLoad, SlicedPages } from "../domain/load-api.ts"
export type { LoadActivities, LoadRequest } from "./temporal/contract.ts"
export { type ActivityOptions, type OpenActivities, openActivities } from "./temporal/open-activities.ts"
export { loadInSlices } from "./temporal/workflow.ts"
export { workflowsPath } from "./temporal/workflows-path.ts"
