import type { ResumePoint } from "../../../domain/answers.ts"
import { dataError, usageError } from "../../../domain/load-error.ts"
import { RowBatch } from "../../../domain/rows/row-batch.ts"
import type { SourceItem } from "../../../domain/rows/source-item.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { type Member, Members } from "../../formats/json/members.ts"
import { type AirbyteStream, idOf } from "./catalog.ts"
import { partsOf, withoutStream } from "./legacy-state.ts"

/** What a source is handed to go on from a resume point. */
export interface Resumption {
  /** The text of its state file. */
  readonly text: string | undefined
  /** Whether that holds a position for a stream. */
  readonly resumes: (stream: string) => boolean
  /** The streams to be replaced whose position could not be taken out of it. Only records show that the source ignores it. */
  readonly doubtful?: ReadonlyArray<string> | undefined
}

/** What is known of the rows behind a pipeline's cursors. */
export interface Behind {
  /** A stream's acknowledged records that wait in a staging table. */
  owed(stream: string): number
  /** Whether the destination still has those, from this pipeline. */
  keeps(stream: string): boolean
  /** Whether a stream's cursor is newer than the last run that finished. */
  isMidway(stream: string): boolean
}

/** Whether a stream's stored state must be kept from the source. Throws if neither that nor resuming would be right. */
export const startsAfresh = (stream: AirbyteStream, behind: Behind): boolean => {
  const owed = behind.owed(stream.id)
  if (stream.replaces) return !(stream.isResumable && owed > 0 && behind.keeps(stream.id))
  if (owed > 0 && !behind.keeps(stream.id)) {
    throw usageError(
      `The state of ${quoted(stream.id)} covers ${counted(owed, "record")} of an overwrite that never finished, and its rows are gone. Finish that with the catalog as it was, or pass --restart.`,
    )
  }
  return stream.isFullRefresh && !(stream.isResumable && behind.isMidway(stream.id))
}

const fromTheBeginning: Resumption = { text: undefined, resumes: () => false }

const membersOf = (json: string): ((name: string, ...deeper: ReadonlyArray<string>) => Member) => {
  const data = Buffer.from(json)
  return (...path) => {
    const members = new Members()
    const member = members.at(...path)
    members.read({ data, start: 0, end: data.length, number: 1 }, "the stored state")
    return member
  }
}

const fromGlobal = (cursor: string, afresh: ReadonlySet<string>): Resumption => {
  const states = membersOf(cursor)("global", "stream_states")
  const resumes = (stream: string): boolean => !afresh.has(stream)
  if (!states.isGiven || afresh.size === 0) return { text: `[${cursor}]`, resumes }
  const kept = partsOf(states.json() ?? "")
    .map(({ value }) => value)
    .filter((state) => {
      const at = membersOf(state)
      const [name = "", namespace] = ["name", "namespace"].map((key) => at("stream_descriptor", key).text())
      return resumes(idOf({ name, namespace }))
    })
  const { data, start, end } = states
  return { text: `[${data.toString("utf8", 0, start)}[${kept.join()}]${data.toString("utf8", end)}]`, resumes }
}

/** A legacy state has no set form. A full refresh loses its key there, and many sources pay no heed to it anyway. */
const fromLegacy = (
  cursor: string,
  streams: ReadonlyArray<AirbyteStream>,
  afresh: ReadonlyArray<AirbyteStream>,
): Resumption => {
  const stuck = afresh.find((stream) => stream.isIncremental)
  if (stuck) {
    throw usageError(
      `The stream ${quoted(stuck.id)} is to be replaced, but the source keeps one state for all streams and would send only what is new. Sync it in a pipeline of its own, or set its sync_mode to full_refresh.`,
    )
  }
  const data = membersOf(cursor)("data")
  if (!data.isGiven) return fromTheBeginning
  let text = data.json() ?? ""
  const doubtful: Array<string> = []
  for (const stream of afresh) {
    const isShared = streams.some((other) => other.name === stream.name && !afresh.includes(other))
    const rest = withoutStream(text, stream, isShared)
    if (rest !== undefined) text = rest
    else if (stream.replaces) doubtful.push(stream.id)
  }
  return {
    text,
    doubtful: /^\{\s*\}$/.test(text) ? [] : doubtful,
    resumes: (id) => afresh.every((stream) => stream.id !== id),
  }
}

/** The stored states, without those of the streams that must start `afresh`. Their text is never parsed into numbers. */
export const resumptionOf = (
  { sharedCursor, cursors }: ResumePoint,
  streams: ReadonlyArray<AirbyteStream>,
  afresh: ReadonlyArray<AirbyteStream>,
): Resumption => {
  const ids = new Set(afresh.map(({ id }) => id))
  if (afresh.length === streams.length) return fromTheBeginning
  if (cursors.length > 0 || sharedCursor === null) {
    const kept = new Map(cursors.flatMap(({ stream, cursor }) => (ids.has(stream) ? [] : [[stream, cursor] as const])))
    if (kept.size === 0) return fromTheBeginning
    return { text: `[${[...kept.values()].join()}]`, resumes: (stream) => kept.has(stream) }
  }
  if (membersOf(sharedCursor)("type").text() === "GLOBAL") return fromGlobal(sharedCursor, ids)
  // Nothing says whether a source goes on with a full refresh from a legacy state, so its hidden rows cannot be kept.
  const anew = streams.filter((stream) => ids.has(stream.id) || (stream.replaces && !stream.isIncremental))
  return anew.length === streams.length ? fromTheBeginning : fromLegacy(sharedCursor, streams, anew)
}

/** Passes a source's items on, and fails at their end if a stream that is in doubt has had no records. */
export async function* ensuringRecords(
  items: AsyncIterable<ReadonlyArray<SourceItem>>,
  doubtful: ReadonlyArray<string>,
): AsyncGenerator<ReadonlyArray<SourceItem>> {
  const silent = new Set(doubtful)
  for await (const some of items) {
    for (const item of some) if (item instanceof RowBatch && item.length > 0) silent.delete(item.stream)
    yield some
  }
  const [stream] = silent
  if (stream === undefined) return
  throw dataError(
    `The stream ${quoted(stream)} is to be replaced, and the source sent no records of it. It keeps one state for all streams, and may have gone on from that, so no table was replaced. Sync the stream in a pipeline of its own.`,
  )
}
