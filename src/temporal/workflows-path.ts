import { createRequire } from "node:module"

/** The file that has the workflow, for the `workflowsPath` of a worker that has no workflows of its own. */
export const workflowsPath: string = createRequire(import.meta.url).resolve("loadledger/temporal/workflow")
