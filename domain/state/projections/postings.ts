import { type Counts, post } from "../../counts.ts"
import type { EventOf, Posting } from "../../messages/events.ts"
import { nothingWritten, type Writing, writingOf } from "../receipts.ts"

/** One posting of a report, with what it replaces. */
export interface Move extends Pick<EventOf<"BatchRecorded">, "task" | "state"> {
  readonly posting: Posting
  readonly writing: Writing
  readonly previous: Pick<Move, "state" | "posting"> | undefined
}

/** A batch lists the same checkpoints in the same order in each of its reports (rule 5). */
export const movesOf = (event: EventOf<"BatchRecorded">): ReadonlyArray<Move> => {
  const { task, state, postings, previous } = event
  const streams = postings.length > 1 ? new Set<string>() : undefined
  return postings.map((posting, index) => {
    const before = previous?.postings[index]
    const writing = streams?.has(posting.stream) ? nothingWritten : writingOf(event, posting.stream)
    streams?.add(posting.stream)
    return { task, state, posting, writing, previous: before && { state: previous.state, posting: before } }
  })
}

/** Takes records out of the state they were in, and enters them in the one that is reported. Give it a copy. */
export const applyMove = <C extends Counts>(copy: C, { state, posting, previous }: Move): C => {
  if (previous) post(copy, previous.state, previous.posting, -1)
  post(copy, state, posting, 1)
  return copy
}
