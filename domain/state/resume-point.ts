import type { ResumePoint } from "../answers.ts"
import type { LastStep } from "../messages/events.ts"
import { ofStream } from "./by-stream.ts"
import { find, hostOf, type RunState, streamsOf } from "./state.ts"

export const nowhere: ResumePoint = { sharedCursor: null, cursors: [], hostCursors: [] }

export const isNowhere = ({ sharedCursor, cursors, hostCursors }: ResumePoint): boolean =>
  sharedCursor === null && cursors.length + hostCursors.length === 0

/** The resume point that a run began with. */
export const startingPoint = ({ start, run }: RunState): ResumePoint => {
  const { sharedCursor, cursors, hostCursors } = run.restarted ? nowhere : start.inherited
  return { sharedCursor, cursors, hostCursors }
}

/** A stream that a host takes on goes by that host's cursor from then on, whether or not the cursor moves. */
const withClaims = (state: RunState, point: ResumePoint): ResumePoint => ({
  ...point,
  hostCursors: point.hostCursors.map((own) => ({
    ...own,
    streams: [...new Set([...own.streams, ...(hostOf(state, own.host)?.streams ?? [])])],
  })),
})

/** Hosts that stand at the same cursor share it, so any others can take over from there. */
const ofHosts = ({ run }: RunState, before: ResumePoint): ResumePoint => {
  const moved = run.hosts.flatMap(({ host, cursor, streams }) => (cursor === null ? [] : [{ host, cursor, streams }]))
  const hostCursors = [...new Map([...before.hostCursors, ...moved].map((own) => [own.host, own])).values()]
  if (moved.length < run.hosts.length) {
    const cursors = before.cursors.filter(({ stream }) => !moved.some(({ streams }) => streams.includes(stream)))
    if (cursors.length > 0 || hostCursors.length < run.hosts.length) return { ...before, cursors, hostCursors }
  }
  const [first = null, ...others] = new Set(hostCursors.map(({ cursor }) => cursor))
  return others.length === 0 ? { ...nowhere, sharedCursor: first } : { ...nowhere, hostCursors }
}

/** Rule 13: the newest released cursors. A shared one covers every stream, so it replaces their older ones. */
export const resumePoint = (state: RunState): ResumePoint => {
  const before = withClaims(state, startingPoint(state))
  if (state.run.hosts.some(({ cursor }) => cursor !== null)) return ofHosts(state, before)
  if (state.run.cursor !== null) return { ...nowhere, sharedCursor: state.run.cursor }
  const cursors = new Map(before.cursors.map(({ stream, cursor }) => [stream, cursor]))
  for (const { stream, cursor } of streamsOf(state)) if (cursor !== null) cursors.set(stream, cursor)
  return { ...before, cursors: [...cursors].map(([stream, cursor]) => ({ stream, cursor })) }
}

/** A stream's own cursor, or else its host's, or else the shared one. */
export const cursorAt = (point: ResumePoint, stream?: string, host?: string): string | undefined =>
  (stream === undefined ? undefined : ofStream(point.cursors, stream)[0]?.cursor) ??
  point.hostCursors.find((own) => own.host === host)?.cursor ??
  point.sharedCursor ??
  undefined

/** A stream's newest released cursor. It is what the next run would resume from. */
export const positionOf = (state: RunState, stream: string, host?: string): string | undefined =>
  state.run.cursors === "shared"
    ? cursorAt(resumePoint(state), stream, host)
    : (find(state.streams, stream)?.cursor ?? cursorAt(startingPoint(state), stream, host))

/** Rule 16: the commit that led to a stream's position, in this run or an earlier one, if a commit did. */
export const lastStepOf = ({ start, run, streams }: RunState, stream: string): LastStep | undefined => {
  const row = find(streams, stream)
  if (row && row.marked > 0) return row.step ?? undefined
  if (run.restarted || run.cursors === "shared" || !start.inherited.steps) return undefined
  return ofStream(start.inherited.steps, stream).map(({ stream: _, ...step }) => step)[0]
}
