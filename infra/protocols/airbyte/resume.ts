import type { ResumePoint } from "../../../domain/answers.ts"
import { quoted } from "../../../domain/text.ts"
import { usageError } from "../../load-error.ts"
import { COMMA, OPEN_BRACKET } from "../../records/ascii.ts"
import { JsonScanner } from "../../records/json-scanner.ts"
import { type Member, Members } from "../members.ts"
import { type AirbyteStream, idOf } from "./catalog.ts"

/** What a source is handed to go on from a resume point. */
export interface Resumption {
  /** The text of its state file. */
  readonly text: string | undefined
  /** Whether that holds a position for a stream. */
  readonly resumes: (stream: string) => boolean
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

const elementsOf = ({ data, start, end }: Member): ReadonlyArray<string> => {
  const scanner = new JsonScanner()
  const elements: Array<string> = []
  scanner.begin(data, start, end)
  if (!scanner.take(OPEN_BRACKET)) return elements
  do {
    const from = scanner.at
    if (scanner.value(0)) elements.push(data.toString("utf8", from, scanner.at))
  } while (scanner.take(COMMA))
  return elements
}

const fromGlobal = (cursor: string, afresh: ReadonlySet<string>): Resumption => {
  const states = membersOf(cursor)("global", "stream_states")
  const resumes = (stream: string): boolean => !afresh.has(stream)
  if (!states.isGiven || afresh.size === 0) return { text: `[${cursor}]`, resumes }
  const kept = elementsOf(states).filter((state) => {
    const at = membersOf(state)
    const [name = "", namespace] = ["name", "namespace"].map((key) => at("stream_descriptor", key).text())
    return resumes(idOf({ name, namespace }))
  })
  const { data, start, end } = states
  return { text: `[${data.toString("utf8", 0, start)}[${kept.join()}]${data.toString("utf8", end)}]`, resumes }
}

/** No stream can be taken out of a legacy state, but one that is read in full pays no heed to it. */
const fromLegacy = (cursor: string, afresh: ReadonlyArray<AirbyteStream>): Resumption => {
  const stuck = afresh.find((stream) => stream.isIncremental)
  if (stuck) {
    throw usageError(
      `The stream ${quoted(stuck.id)} is to be replaced, but the source keeps one state for all streams and would send only what is new. Sync it in a pipeline of its own, or set its sync_mode to full_refresh.`,
    )
  }
  const data = membersOf(cursor)("data")
  return data.isGiven
    ? { text: data.json(), resumes: (id) => afresh.every((stream) => stream.id !== id) }
    : fromTheBeginning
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
  return anew.length === streams.length ? fromTheBeginning : fromLegacy(sharedCursor, anew)
}
