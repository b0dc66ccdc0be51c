import type { Entry, LedgerEvent } from "../../messages/events.ts"
import { amendRun } from "../amend.ts"
import type { Lane, RunRow, RunState } from "../state.ts"
import { projectHosts } from "./hosts.ts"

export const newLane: Lane = { marked: 0, released: 0, cursor: null }

/** Rule 13: a checkpoint without a cursor leaves the resume point where it was. */
export const moveLane = (lane: Lane, event: LedgerEvent): Partial<Lane> => {
  if (event.type === "CheckpointMarked") return { marked: event.checkpoint }
  if (event.type === "CheckpointReleased") return { released: event.checkpoint, cursor: event.cursor ?? lane.cursor }
  return {}
}

export const newRun: RunRow = {
  ...newLane,
  version: 0,
  stamp: 0,
  status: "running",
  cursors: null,
  checkpoints: 0,
  flushed: 0,
  timedOut: 0,
  hosts: [],
  restarted: false,
  detached: [],
  startedAtMs: 0,
  updatedAtMs: 0,
  error: null,
}

const changeOf = (run: RunRow, { event, atMs }: Entry): Partial<RunRow> => {
  switch (event.type) {
    case "RunStarted":
      return { startedAtMs: atMs, cursors: event.continues?.cursors ?? null }
    case "RunRestarted":
      return { restarted: true }
    case "PartMarked":
      return { checkpoints: Math.max(run.checkpoints, event.checkpoint), cursors: "shared" }
    case "CheckpointFlushed":
      return { flushed: event.checkpoint }
    case "CheckpointTimedOut":
      return { timedOut: event.checkpoint }
    case "CheckpointMarked":
      return event.stream === null
        ? { checkpoints: Math.max(run.checkpoints, event.checkpoint), cursors: "shared", ...moveLane(run, event) }
        : { checkpoints: event.checkpoint, cursors: "per-stream" }
    case "CheckpointReleased":
      return event.stream === null ? moveLane(run, event) : {}
    case "OutputDetached":
      return { detached: [...run.detached, event.output] }
    case "RunFinished":
      return { status: "finished" }
    case "RunFailed":
      return { status: "failed", error: event.reason }
    case "RunContinued":
      return { status: "continued" }
    case "RunSuperseded":
      return { status: "superseded" }
    default:
      return {}
  }
}

export const projectRun = (state: RunState, entry: Entry): RunRow =>
  Object.assign(amendRun(state.run, changeOf(state.run, entry)), {
    hosts: projectHosts(state, entry),
    version: entry.seq,
    stamp: entry.stamp ?? 0,
    updatedAtMs: entry.atMs,
  })
