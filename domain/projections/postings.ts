import { type Counts, post } from "../counts.ts"
import type { EventOf, Posting } from "../events.ts"

/** One posting of a report, with what it replaces. */
export interface Move extends Pick<EventOf<"BatchRecorded">, "task" | "state"> {
  readonly posting: Posting
  readonly previous: Pick<Move, "state" | "posting"> | undefined
}

/** A batch lists the same checkpoints in the same order in each of its reports (rule 5). */
export const movesOf = ({ task, state, postings, previous }: EventOf<"BatchRecorded">): ReadonlyArray<Move> =>
  postings.map((posting, index) => {
    const before = previous?.postings[index]
    return { task, state, posting, previous: before && { state: previous.state, posting: before } }
  })

/** Takes records out of the state they were in, and enters them in the one that is reported. */
export const applyMove = <C extends Counts>(counts: C, { state, posting, previous }: Move): C =>
  post(previous ? post(counts, previous.state, previous.posting, -1) : counts, state, posting, 1)
