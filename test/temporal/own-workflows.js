import { executeChild } from "@temporalio/workflow"
import { loadInSlices } from "loadledger/temporal"

export { loadInSlices }

export const nightly = async (load, input) => (await executeChild(loadInSlices, { args: [{ load, input }] })).loaded
