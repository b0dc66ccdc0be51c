import * as HashMap from "effect/HashMap"
import { sum } from "../../counts.ts"
import { invalidArgument } from "../../errors.ts"
import { bytesIn } from "../../messages/scalars.ts"
import { lastStepOf, resumePoint } from "../../state/resume-point.ts"
import type { RunState, StreamRow } from "../../state/state.ts"
import { counted, figure, quoted } from "../../text.ts"
import { type Guard, pass } from "./guard.ts"

const MiB = 2 ** 20
const maxCursorBytes = 16 * MiB
const maxStreams = 100_000

/** A run's first event holds all the cursors that it inherits, and Postgres stores no JSON value above 256 MiB. */
const maxResumePointBytes = 128 * MiB

export const streamsFit = (streams: number): Guard =>
  streams <= maxStreams
    ? pass
    : invalidArgument(`A run can have at most ${counted(maxStreams, "stream")}. Spread them over several pipelines.`, {
        expected: maxStreams,
        actual: streams,
      })

export const anotherStreamFits = (state: RunState): Guard => streamsFit(HashMap.size(state.streams) + 1)

/** What the next run would inherit for the other streams: their cursors, and where their last steps began. */
const bytesBeside = (state: RunState, stream: string): number =>
  sum(resumePoint(state).cursors, (own) =>
    own.stream === stream ? 0 : bytesIn(own.cursor) + bytesIn(lastStepOf(state, own.stream)?.from ?? ""),
  )

/** `noun` is what the source's author calls it. */
export const cursorIsSmall = (cursor: string, noun: "cursor" | "state" = "cursor"): Guard => {
  // A character has at most three bytes, so most cursors need no counting.
  const bytes = 3 * cursor.length <= maxCursorBytes ? 0 : bytesIn(cursor)
  return bytes <= maxCursorBytes
    ? pass
    : invalidArgument(
        `A ${noun} can have at most 16 MiB, and this one has ${counted(bytes, "byte")}. Keep what is bulky in a table, and a key to it in the ${noun}.`,
        { expected: maxCursorBytes, actual: bytes },
      )
}

export const cursorFits = (
  state: RunState,
  { stream, cursor = "" }: { readonly stream?: string | undefined; readonly cursor?: string | undefined },
): Guard => {
  // Counting is left out where even three bytes a character, twice for every stream, would be far from both limits.
  const streams = 1 + HashMap.size(state.streams) + state.start.inherited.cursors.length
  if (6 * cursor.length * streams < maxCursorBytes) return pass
  const tooLarge = cursorIsSmall(cursor)
  if (tooLarge) return tooLarge
  const bytes = bytesIn(cursor)
  if (stream === undefined || 2 * bytes * streams < maxResumePointBytes) return pass
  const total = 2 * bytes + bytesBeside(state, stream)
  return total <= maxResumePointBytes
    ? pass
    : invalidArgument(
        `The cursors of a pipeline can have at most 128 MiB together, and that of ${quoted(stream)} would bring them to ${figure(total)} bytes. Spread the streams over several pipelines.`,
        { stream, expected: maxResumePointBytes, actual: total },
      )
}

export const totalStaysSafe = ({ stream, read }: StreamRow, records: number): Guard =>
  Number.isSafeInteger(read + records)
    ? pass
    : invalidArgument(`Stream ${quoted(stream)} would exceed 2^53 - 1 records.`, { stream })
