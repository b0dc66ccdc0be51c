import type { Entry, LedgerEvent } from "../../messages/events.ts"
import { checkpointKey, find, type HostRow, type RunState } from "../state.ts"

const declare = (host: string): HostRow => ({
  host,
  streams: [],
  marked: 0,
  ended: false,
  finished: false,
  cursor: null,
  heardAtMs: null,
})

const changeBy = (event: LedgerEvent): Partial<HostRow> => {
  if (event.type === "HostJoined") return { streams: event.streams }
  if (event.type === "PartMarked") return { marked: event.checkpoint }
  if (event.type === "HostEnded") return { ended: true }
  return event.type === "HostFinished" ? { finished: true } : {}
}

/** A host's cursor moves with the release of a whole checkpoint, never with its own part alone. */
export const projectHosts = ({ run, checkpoints }: RunState, { event, atMs }: Entry): ReadonlyArray<HostRow> => {
  if (event.type === "RunStarted") return event.hosts.map(declare)
  if (run.hosts.length === 0) return run.hosts
  const released = event.type === "CheckpointReleased" ? find(checkpoints, checkpointKey(event)) : undefined
  return run.hosts.map((row) => ({
    ...row,
    ...(row.host === event.host && { ...changeBy(event), heardAtMs: atMs }),
    cursor: released?.parts.find(({ host }) => host === row.host)?.cursor ?? row.cursor,
  }))
}
