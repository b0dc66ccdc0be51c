import * as Effect from "effect/Effect"
import { LedgerError } from "../../domain/errors.ts"
import { dataError, usageError } from "../../domain/load-error.ts"
import { type BegunSlice, maxSlices, type Slice } from "../../domain/rows/slice.ts"
import { mergeTallies } from "../../domain/tally.ts"
import { counted, quoted } from "../../domain/text.ts"
import type { Connection } from "../../infra/database/database.ts"
import { loadSoFar } from "../../infra/ledger/pipeline-history.ts"
import {
  evictRun,
  isMidway,
  readPlan,
  readSlices,
  renewLease,
  type StoredPlan,
  savePlan,
} from "../../infra/ledger/plans.ts"
import { asStored, type StoredSlice } from "../../infra/ledger/slices.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { begin, startOf } from "../pipeline/begin.ts"
import type { Doing } from "../pipeline/context.ts"
import { blamingFailover, type Opened, openInSlices, runIdOf, type SlicedOptions, sweep, termsOf } from "./joined.ts"

const defaultSliceBytes = 64 * 2 ** 20

/** An earlier run's plan that has loaded some records, and not all. */
interface Unfinished extends StoredPlan {
  readonly slices: ReadonlyArray<StoredSlice>
}

const unfinishedOf = Effect.fnUntraced(function* (
  { session, parts }: Opened,
  plan: StoredPlan | undefined,
): Doing<Unfinished | undefined> {
  if (!plan || !(yield* isMidway(session, parts.pipeline))) return undefined
  return { ...plan, slices: yield* readSlices(session, parts.pipeline) }
})

const earlierOf = ({ slices, isStaged }: Unfinished): ReadonlyArray<BegunSlice> => {
  const open = new Set(slices.flatMap(({ part, isDone }) => (isDone ? [] : part)))
  return slices.filter(({ part }) => isStaged || open.has(part))
}

const beginsWith = (slices: ReadonlyArray<Slice>, earlier: ReadonlyArray<Slice>): boolean =>
  earlier.every(({ key }, at) => slices[at]?.key === key)

/** Rows that an earlier run staged and this one has dropped are owed no more. */
const writeOff = (
  { parts: { load } }: Opened,
  { client: transaction }: Connection,
): Effect.Effect<unknown, LedgerError> =>
  Effect.forEach(load.run.inherited(), ({ output, tally }, at) =>
    load.run
      .task(output)
      .record(
        { batch: `dropped-${at + 1}`, state: "complete", tally: mergeTallies([]), filtered: tally, inputs: 0 },
        { transaction },
      ),
  )

const cutInput = Effect.fnUntraced(function* (
  opened: Opened,
  { restart = false, seed, sliceSize: bytes = defaultSliceBytes }: SlicedOptions,
  unfinished: Unfinished | undefined,
): Doing<boolean> {
  const { parts, slicer, staging, session } = opened
  const { pipeline, load } = parts
  const [terms, isStaged] = [termsOf(opened), staging !== undefined]
  const isVisible = unfinished !== undefined && (!unfinished.isStaged || !load.isAlone)
  const start = yield* startOf(parts, { isRestart: restart, isSeeded: seed !== undefined, isMidway: isVisible })
  const again = `Run it again as it was, or pass --restart to load the input from its beginning.`
  if (unfinished && !start.isAfresh && unfinished.isStaged !== isStaged)
    return yield* Effect.fail(
      usageError(`The pipeline ${quoted(pipeline)} has an unfinished load in another --mode. ${again}`),
    )

  const earlier = unfinished && (unfinished.isStaged ? isStaged : !start.isAfresh) ? earlierOf(unfinished) : []
  const cut = yield* slicer.cut(start, { earlier, bytes, isStaged })
  const { slices, sample, afresh, amends } = cut
  if (slices.length > maxSlices)
    return yield* Effect.fail(usageError(`A load can have at most ${counted(maxSlices, "slice")}. Make them larger.`))
  const keepsStaged =
    unfinished?.isStaged === true &&
    unfinished.terms === terms &&
    // An overwrite always starts afresh. An upsert does so when its table has lost rows, which its books must forget.
    !(start.isAfresh && start.merges) &&
    beginsWith(slices, unfinished.slices) &&
    (yield* staging?.holds(session, load.run.inherited()) ?? Effect.succeed(false))
  if (unfinished?.isStaged && !keepsStaged) {
    if (isVisible)
      return yield* Effect.fail(
        dataError(
          `The pipeline ${quoted(pipeline)} has written part of its input to objects, and the input or the options have changed since. ${again}`,
        ),
      )
    load.say(
      "Loading from the beginning: the rows that were staged may no longer be those of this input and these options.",
    )
  }
  if (keepsStaged || (isVisible && !start.isAfresh)) load.say("Going on with the load that was left unfinished.")

  const forgets = start.forgets && !keepsStaged
  const counts = keepsStaged || (!forgets && !unfinished?.isStaged)
  const { rejects } = counts ? yield* loadSoFar(session, load.run) : { rejects: 0 }
  const plan = {
    terms,
    isStaged,
    common: asStored(cut.common),
    rejects: keepsStaged ? unfinished.rejects : rejects,
    carriesRecords: isVisible && !start.isAfresh,
  }
  const outset = {
    isAfresh: start.isAfresh && !keepsStaged,
    sample,
    afresh,
    amends,
    rejected: plan.rejects,
    keepsStaged,
  }
  yield* begin(
    parts,
    outset,
    forgets,
    Effect.fnUntraced(function* (connection) {
      if ((yield* readPlan(connection, pipeline, true))?.runId === load.run.id)
        return yield* Effect.fail(new LedgerError("CURSOR_MOVED", "Another attempt has cut the input."))
      if (isStaged && !keepsStaged && !forgets) yield* writeOff(opened, connection)
      yield* savePlan(connection, load.run, plan, slices, keepsStaged ? unfinished.slices.length : 0)
    }),
  )
  return cut.isHeld === true
})

/**
 * Starts a load's run, and stores its plan in the run's first transaction. It may be repeated. If it returns true, the
 * slices can be read only while the scope lasts.
 */
export const planLoad = Effect.fnUntraced(function* (options: SlicedOptions): Doing<boolean> {
  const { pipeline, id, takeover, seed, labels, restart } = options
  const opened = yield* openInSlices(options)
  const { parts, session, tasks } = opened
  const isPlanned = (plan: StoredPlan | undefined): boolean => plan?.runId === runIdOf(options)
  // An attempt that was given up may be frozen, with the pipeline's lock.
  if (!isPlanned(yield* readPlan(session, pipeline))) yield* evictRun(session, runIdOf(options))
  const starting = Ledger.use((ledger) =>
    ledger.startRun(pipeline, { id, streams: parts.source.streams, tasks, takeover, seed, labels }),
  )
  return yield* Effect.acquireUseRelease(
    starting,
    Effect.fnUntraced(
      function* (run: Run) {
        parts.underway.run = run
        yield* renewLease(session, run.id)
        const plan = yield* readPlan(session, pipeline)
        const unfinished = restart || isPlanned(plan) ? undefined : yield* unfinishedOf(opened, plan)
        const isHeld = !isPlanned(plan) && (yield* cutInput(opened, options, unfinished))
        yield* sweep(parts)
        return isHeld
      },
      (work, run) => blamingFailover(run)(work),
    ),
    (run) => run.leave(),
  )
})
