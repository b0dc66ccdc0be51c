import { invalidArgument, LedgerError } from "../errors.ts"
import type { CommandOf } from "../messages/commands.ts"
import type { LedgerEvent } from "../messages/events.ts"
import { checkpointKey, find, type HostRow, type RunState } from "../state/state.ts"
import { quoted } from "../text.ts"
import type { Guard } from "./guards/guard.ts"
import { hostMayRead, noHostIsMissing, noStreamHasMoved, streamsAreUnclaimed } from "./guards/hosts.ts"
import { cursorsAreOfOneKind } from "./guards/run.ts"
import { mark, markTail } from "./mark.ts"
import { accept, earlier, type Parts, refuse, unless, type Verdict } from "./verdict.ts"

/** Marks the next shared checkpoint if it awaits no host. It has a cursor of its own if all its parts agree. */
const markNext = (state: RunState): Verdict => {
  const row = find(state.checkpoints, checkpointKey({ stream: null, since: state.run.marked }))
  if (!row || row.awaited.length > 0) return accept([])
  const [cursor = null, ...others] = new Set(row.parts.map((part) => part.cursor))
  const agree = others.length === 0 && row.parts.length === state.run.hosts.length
  return accept([mark(state, null, agree ? cursor : null)])
}

const partIsNext = ({ host, marked }: HostRow, number: number | undefined): Guard =>
  number === marked + 1
    ? undefined
    : invalidArgument(
        `The next part of ${quoted(host)} is of checkpoint ${marked + 1}. Pass that as its number: hosts count from 1 in each run.`,
        { expected: marked + 1, ...(number !== undefined && { actual: number }) },
      )

/** One host's part of a shared checkpoint. Its number is what a repeat is recognised by. */
export const decidePart = (state: RunState, host: HostRow, command: CommandOf<"Mark">): Verdict => {
  const { number, cursor = null } = command
  const [first] = earlier(state, command, "PartMarked")
  if (first?.cursor === cursor) return accept([])
  if (first) {
    const message = `${quoted(host.host)} has marked its part of checkpoint ${first.checkpoint}, and now comes with another cursor.`
    return refuse(new LedgerError("CONFLICTING_REPEAT", message))
  }
  const part: LedgerEvent = { type: "PartMarked", host: host.host, checkpoint: host.marked + 1, cursor }
  return unless(
    hostMayRead(state, command) ??
      noHostIsMissing(state) ??
      cursorsAreOfOneKind(state, null) ??
      partIsNext(host, number),
    () => [part, markNext],
  )
}

/** Ends hosts, and marks what waited for them alone. The tails follow when the last has ended. */
export const endHosts = (state: RunState, hosts: ReadonlyArray<HostRow>): Parts => [
  ...hosts.filter(({ ended }) => !ended).map(({ host }): LedgerEvent => ({ type: "HostEnded", host })),
  ...Array.from({ length: hosts.length > 0 ? state.run.checkpoints - state.run.marked : 0 }, () => markNext),
  (now) => accept(now.run.hosts.every(({ ended }) => ended) ? markTail(now) : []),
]

/** A second process under a host's name would count its own batches on top of the first one's. */
export const decideJoin = (state: RunState, command: CommandOf<"Join">): Verdict => {
  const { host, id, streams } = command
  if (host === undefined) return refuse(invalidArgument("Only a host can claim its name."))
  const [first] = earlier(state, command, "HostJoined")
  if (!first)
    return unless(streamsAreUnclaimed(state, streams) ?? noStreamHasMoved(state, host, streams), () => [
      { type: "HostJoined", id, streams },
    ])
  const message = `Another process has claimed the host ${quoted(host)} in this run. Start a new run.`
  return first.id === id ? accept([]) : refuse(new LedgerError("CONFLICTING_REPEAT", message))
}
