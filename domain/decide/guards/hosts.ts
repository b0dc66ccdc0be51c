import { invalidArgument, LedgerError } from "../../errors.ts"
import type { Command } from "../../messages/commands.ts"
import { startingPoint } from "../../state/resume-point.ts"
import { hostOf, type RunState } from "../../state/state.ts"
import { quoted } from "../../text.ts"
import { each, type Guard, pass } from "./guard.ts"

export const hostIsDeclared = (state: RunState, host: string | undefined): Guard => {
  if (host === undefined || hostOf(state, host)) return pass
  const hosts = state.start.hosts.map(quoted).join(", ")
  return invalidArgument(
    `The run has no host ${quoted(host)}. ${hosts ? `It has: ${hosts}.` : "Declare hosts in startRun."}`,
  )
}

/** Records that no host has read would belong to no part, and after its end a host's parts are not waited for. */
export const hostMayRead = (state: RunState, { host }: Command): Guard => {
  if (host === undefined) {
    return state.start.hosts.length === 0
      ? pass
      : invalidArgument("Only a host can read and mark in this run. Join it as one: joinRun(pipeline, run, { host }).")
  }
  return hostOf(state, host)?.ended
    ? new LedgerError("AFTER_END_OF_STREAM", `The host ${quoted(host)} has ended, and can read and mark no more.`)
    : pass
}

/** Rule 13: whoever read a missing host's streams would start from nothing. */
export const noHostIsMissing = (state: RunState): Guard =>
  each(state.start.inherited.hostCursors.length > 0 ? startingPoint(state).hostCursors : [], ({ host }) =>
    hostOf(state, host)
      ? pass
      : invalidArgument(
          `The host ${quoted(host)} has a cursor of its own, and this run lacks that host. Declare it, or restart the pipeline.`,
        ),
  )

export const streamsAreUnclaimed = ({ run }: RunState, streams: ReadonlyArray<string>): Guard =>
  each(streams, (stream) => {
    const rival = run.hosts.find((row) => row.streams.includes(stream))
    return (
      rival && invalidArgument(`The host ${quoted(rival.host)} has claimed ${quoted(stream)} in this run.`, { stream })
    )
  })

/** Rule 13: a stream that changed hosts would resume from a cursor that is not its own, and skip records or repeat them. */
export const noStreamHasMoved = (state: RunState, host: string, streams: ReadonlyArray<string>): Guard => {
  const { hostCursors } = startingPoint(state)
  const own = hostCursors.find((row) => row.host === host)?.streams ?? []
  return each(streams, (stream) => {
    const hasPast =
      hostCursors.some((row) => row.streams.includes(stream)) ||
      (own.length > 0 && state.start.inherited.totals.some((total) => total.stream === stream))
    const message = `The host ${quoted(host)} has no cursor for ${quoted(stream)}. A stream can change hosts once all stand at the same cursor, or with a restart.`
    return hasPast && !own.includes(stream) ? invalidArgument(message, { stream }) : pass
  })
}
