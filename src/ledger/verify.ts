import * as Effect from "effect/Effect"
import type { Verification } from "../../domain/answers.ts"
import type { EventStore, LoggedRun, Snapshot, Stored } from "../../domain/ports/event-store.ts"
import {
  accountDifferences,
  checkpointDifferences,
  differencesBetween,
  imbalancesIn,
} from "../../domain/state/audit.ts"
import { openRowsOf } from "../../domain/state/changes.ts"
import type { Rows } from "../../domain/state/state.ts"
import { shareKey } from "../../domain/tally.ts"
import { DamagedLog, replayLog } from "./replay.ts"

const absenceOf = ({ isDisowned }: LoggedRun): string =>
  isDisowned
    ? "The run's rows were deleted, and the pipeline started again without them, so its records may have been loaded twice. Check the output. `loadledger prune` then removes this log."
    : "The run is in the log, but not in the projections."

const inAccounts = Effect.fnUntraced(function* (snapshot: Snapshot, run: LoggedRun, replayed: Rows["accounts"]) {
  const unmatched = new Map(replayed.map((account) => [shareKey(account), account]))
  const differences: Array<string> = []
  let page = yield* snapshot.openAccounts(run.id, undefined)
  for (; page.length > 0; page = yield* snapshot.openAccounts(run.id, page.at(-1))) {
    const keys = page.map(shareKey)
    differences.push(
      ...accountDifferences(
        page,
        keys.flatMap((key) => unmatched.get(key) ?? []),
      ),
    )
    for (const key of keys) unmatched.delete(key)
  }
  return [...differences, ...accountDifferences([], [...unmatched.values()])]
})

/** No later event changes a released checkpoint or a settled account, so each is checked with its page, and not kept. */
const differencesIn = Effect.fnUntraced(function* (snapshot: Snapshot, run: LoggedRun, stored: Rows | undefined) {
  const [differences, imbalances] = [new Array<string>(), new Array<string>()]
  let events = stored?.run.version ?? 0

  const checkPage = Effect.fnUntraced(function* (rows: Rows) {
    if (!stored) events = rows.run.version
    imbalances.push(...imbalancesIn({ run: rows.run, accounts: rows.accounts.filter(({ settled }) => settled) }))
    const released = rows.checkpoints.filter(({ releasedAtMs }) => releasedAtMs !== null)
    if (!stored || released.length === 0) return
    const numbers = released.map(({ checkpoint }) => checkpoint)
    differences.push(...checkpointDifferences(yield* snapshot.released(run.id, numbers), released))
  })

  const checkEnd = Effect.fnUntraced(function* (open: Rows) {
    if (!stored) return [absenceOf(run), ...imbalances, ...imbalancesIn(open)]
    const pending = open.checkpoints.map(({ checkpoint }) => checkpoint)
    const checkpoints = [
      ...stored.checkpoints,
      ...(yield* snapshot.released(run.id, pending)),
      ...(yield* snapshot.releasedBeyond(run.id, open.run.checkpoints)),
    ]
    return [
      ...differencesBetween({ ...stored, checkpoints }, { ...open, accounts: [] }),
      ...(yield* inAccounts(snapshot, run, open.accounts)),
      ...differences,
      ...imbalances,
      ...imbalancesIn(open),
    ]
  })

  const found = yield* replayLog(snapshot, run, checkPage).pipe(
    Effect.flatMap((state) => checkEnd(openRowsOf(state))),
    Effect.catchIf(
      (error) => error instanceof DamagedLog,
      (error) => Effect.succeed([error.message]),
    ),
  )
  return { events, differences: found }
})

/** Replays a run's log against its projections, and checks the balance. It only reads, and the run may be live, or pruned meanwhile. */
export const verify = (store: EventStore, run: LoggedRun): Stored<Verification | undefined> =>
  store.snapshot(
    Effect.fnUntraced(function* (snapshot) {
      const stored = yield* snapshot.openRows(run.id)
      if (!stored && (yield* snapshot.read(run.id, 0, 1)).length === 0) return undefined
      return { pipeline: run.pipeline, run: run.number, ...(yield* differencesIn(snapshot, run, stored)) }
    }),
  )
