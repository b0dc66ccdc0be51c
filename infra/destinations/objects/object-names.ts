import { createHash, randomBytes } from "node:crypto"
import type { RunAddress } from "../../../domain/ports/event-store.ts"

// An object's name says whose it is, so that it can be found again when a failover has lost the ledger's record of it.

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 10)

const padded = (count: number): string => String(count).padStart(8, "0")

/** Stands for a pipeline of one ledger. */
export const pipelineMark = (ledgerId: string, pipeline: string): string => digest(`${ledgerId} ${pipeline}`)

export const runMark = (runId: string): string => digest(runId)

/** Gives the names of one output's objects. The random part tells two outputs or hosts of one run apart. */
export const namesFor = (ledgerId: string, run: RunAddress, extension: string): ((since: number) => string) => {
  const author = pipelineMark(ledgerId, run.pipeline) + runMark(run.id) + randomBytes(6).toString("hex")
  let objects = 0
  return (since) => `${padded(run.number)}-${padded(Math.max(0, since))}-${padded(++objects)}-${author}.${extension}`
}

/** What sorts before the names of this run and of all later ones. */
export const namesFrom = (run: number): string => padded(run)

/** The marks in a name, if it has any. */
export const marksIn = (key: string): { readonly pipeline: string; readonly run: string } | undefined => {
  const [, pipeline, run] = /^(?:\d{8,}-){3}([0-9a-f]{10})([0-9a-f]{10})[0-9a-f]{12}\./.exec(key) ?? []
  return pipeline && run ? { pipeline, run } : undefined
}
