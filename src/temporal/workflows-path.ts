import { fileURLToPath } from "node:url"

/** The file that has the workflow, for the `workflowsPath` of a worker that has no workflows of its own. */
export const workflowsPath: string = fileURLToPath(
  // By way of the parent, since the command's bundle is in a folder beside this one.
  new URL("../temporal/workflow.js", import.meta.url),
)
