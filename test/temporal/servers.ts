import { randomUUID } from "node:crypto"
import { mkdtempSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, inject, it } from "vitest"
import { start } from "../support/command-line.ts"
import { server } from "../support/databases.ts"
import { startTemporal, temporalProgram } from "../support/temporal-server.js"

export const itOnTemporal = temporalProgram && server ? it : it.skip

/** One server for the tests of a file. */
export const temporalForFile = () => {
  const temporal = {}
  beforeAll(async () => {
    if (temporalProgram) Object.assign(temporal, await startTemporal(mkdtempSync(join(inject("scratch"), "temporal-"))))
  })
  afterAll(() => temporal.stop?.())
  return temporal
}

/** The flags of a task queue of the test's own. */
export const queueOn = ({ address }) => ["--temporal", address, "--task-queue", randomUUID()]

export const startWorker = async (args, options) => {
  const worker = start(["worker", ...args], options)
  await worker.said(/takes \d+ slices? at a time/)
  return worker
}

/** The history of each run of each workflow whose id has this text. */
export const historiesOf = async ({ client }, text) => {
  const histories = []
  for await (const { workflowId, runId } of client.workflow.list())
    if (workflowId.includes(text))
      histories.push((await client.workflow.getHandle(workflowId, runId).fetchHistory()).events)
  return histories
}

/** All that can be read in histories, payloads included. */
export const textIn = (value) =>
  value instanceof Uint8Array
    ? Buffer.from(value).toString()
    : typeof value === "object" && value !== null
      ? Object.values(value).map(textIn).join(" ")
      : String(value)
