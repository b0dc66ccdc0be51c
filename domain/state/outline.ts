import * as HashMap from "effect/HashMap"
import { type Counts, noCounts, plus, sum } from "../counts.ts"
import { groupUnder } from "../group.ts"
import { shareKey } from "../tally.ts"
import { reckon } from "./balance.ts"
import { persistedAccounts } from "./projections/accounts.ts"
import { type AccountRow, accountOf, type RunState } from "./state.ts"

// An overwrite keeps an account open for every checkpoint until its end. To describe the run, their sum is enough, and
// that follows from the stream's and the partitions' totals without reading them.

/** An account that holds parked records cannot be added to others, so a run that may park has no outline. */
export const hasOutline = ({ start }: RunState): boolean => start.deadlines.parkAfterMs === undefined

const isOwnReleased = ({ released, since }: AccountRow): boolean => released && since >= 0

type Counted = Counts & { readonly stream: string; readonly task: string }

const countsIn = ({ stream, tasks }: AccountRow): ReadonlyArray<Counted> => tasks.map((task) => ({ ...task, stream }))

/** Inherited work that is done has left the accounts, but not the partitions' totals. */
const inheritedAndDone = (state: RunState): ReadonlyArray<Counted> =>
  persistedAccounts(state.start)
    .filter((account) => !state.run.restarted && !accountOf(state, account))
    .flatMap((account) => countsIn(account).map((counts) => ({ ...counts, complete: account.read })))

const totalsOf = (all: Iterable<Counted>): ((stream: string, task: string) => Counts) => {
  const groups = groupUnder(all, ({ stream, task }) => [`${task}\0${stream}`])
  return (stream, task) =>
    (groups.get(`${task}\0${stream}`) ?? []).reduce<Counts>((total, more) => plus(total, more), noCounts)
}

/**
 * Lets each stream's oldest released account stand for all of them. The state need have no other of those. What it gives
 * is for reading, and never for deciding.
 */
export const outlineOf = (state: RunState): RunState => {
  const all = HashMap.toValues(state.accounts).sort((a, b) => a.since - b.since)
  const [released, others] = [all.filter(isOwnReleased), all.filter((account) => !isOwnReleased(account))]
  if (released.length === 0) return state
  const overall = totalsOf(HashMap.values(state.partitions))
  const elsewhere = totalsOf([...others.flatMap(countsIn), ...inheritedAndDone(state)])
  const unreleased = groupUnder(others, (account) => (account.released ? [] : [account.stream]))

  const standingForAll = (oldest: AccountRow): AccountRow => {
    const { stream } = oldest
    return reckon({
      ...oldest,
      read: HashMap.getUnsafe(state.streams, stream).read - sum(unreleased.get(stream) ?? [], ({ read }) => read),
      tasks: oldest.tasks.map((own) => ({
        ...own,
        ...plus(overall(stream, own.task), elsewhere(stream, own.task), -1),
      })),
    })
  }
  const oldest = new Map(released.toReversed().map((account) => [account.stream, account]))
  const accounts = [...others, ...[...oldest.values()].map(standingForAll)]
  return { ...state, accounts: HashMap.fromIterable(accounts.map((account) => [shareKey(account), account])) }
}
