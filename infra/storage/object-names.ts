import { randomBytes } from "node:crypto"
import type { RunAddress } from "../../domain/ports/event-store.ts"
import { digest } from "../digest.ts"

// An object's name says whose it is, so that it can be found again when a failover has lost the ledger's record of it.

const markOf = (text: string): string => digest(text, 10)

const padded = (count: number): string => String(count).padStart(8, "0")

/** It covers the extension, so a file that somebody has compressed, or put beside an object, is not taken for ours. */
const pipelineMark = (ledgerId: string, pipeline: string, extension: string): string =>
  markOf(JSON.stringify([ledgerId, pipeline, extension]))

export const runMark = (runId: string): string => markOf(runId)

const maxStreamLength = 120

/** A stream as part of a file's name. No two streams are spelt alike. */
export const streamInName = (stream: string): string => {
  const safe = stream.replace(/[^\w-]+/g, (text) =>
    Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&"),
  )
  return safe.length > maxStreamLength ? `${safe.slice(0, maxStreamLength)}~${markOf(stream)}` : safe
}

/** Gives the names of one output's objects. The random part tells two outputs or hosts of one run apart. */
export const namesFor = (ledgerId: string, run: RunAddress): ((since: number, extension: string) => string) => {
  const own = runMark(run.id) + randomBytes(6).toString("hex")
  let objects = 0
  return (since, extension) =>
    `${padded(run.number)}-${padded(Math.max(0, since))}-${padded(++objects)}-${pipelineMark(ledgerId, run.pipeline, extension)}${own}.${extension}`
}

/** What sorts before the names of this run and of all later ones. */
export const namesFrom = (run: number): string => padded(run)

/** The mark of the run that gave an object this name, if a run of this pipeline did. */
export const authorOf = (key: string, ledgerId: string, pipeline: string): string | undefined => {
  const [, mark, run, extension = ""] = /^(?:\d{8,}-){3}([0-9a-f]{10})([0-9a-f]{10})[0-9a-f]{12}\.(.*)/s.exec(key) ?? []
  return mark && mark === pipelineMark(ledgerId, pipeline, extension) ? run : undefined
}
