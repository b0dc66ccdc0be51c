import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import type { Session } from "../../../infra/database/session.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { ensureReplicaIdentity } from "../../../infra/tables/replica-identity.ts"
import { listedFor } from "../../../infra/tables/staging.ts"
import { readTargets, saveTarget } from "../../../infra/tables/target.ts"
import {
  type Doing,
  dataError,
  type Failure,
  type LoadError,
  type Standing,
  type StartOver,
  startOver,
  usageError,
} from "../../kit.ts"
import { type History, lossOf } from "./history.ts"
import { ownStagingOf, type Plan } from "./plan.ts"

/** The refusal to append to a table that has lost what was appended before. */
export const refusalOver = ({ load, source }: Plan, loss: string): LoadError =>
  dataError(
    `The pipeline ${quoted(load.run.pipeline)} has loaded ${source.settings ? "this input" : "records"} before, but ${loss}. ${startOver(load.isAlone)}`,
  )

/** An overwrite goes on only while the rows that it has staged are those that this input and these options would give. */
const resumeOverwrite = Effect.fnUntraced(function* (
  plan: Plan,
  histories: ReadonlyArray<History>,
  { hasHistory, comparison }: Standing,
): Doing<StartOver | undefined> {
  const { run, session } = plan.load
  const listed = yield* listedFor(session, run.pipeline)
  const isStaged = ({ stream, known }: History): boolean =>
    known?.is_unfinished === true && listed.some((row) => row.is_kept && row.name === ownStagingOf(plan, stream).name)
  const staged = histories.filter(isStaged)
  // A cursor may also come from a seed. Only records that the ledger still owes show that the staged rows are its own.
  const owed = run.inherited()
  const hasAll = owed.every((work) => staged.some(({ stream }) => plan.source.hasOneStream || stream === work.stream))
  if (!hasHistory || owed.length === 0 || !hasAll || plan.putsBy) return {}
  if (staged.some(({ known, name }) => known?.settings !== plan.settings || known.name !== name.sql))
    return { why: "the options have changed" }
  const { isInOrder, isWhole } = yield* comparison
  return isInOrder && isWhole ? undefined : { why: "the input has changed" }
})

/** Decides between going on, starting over and refusing. An append never starts over by itself: it would add rows twice. */
export const resume = Effect.fnUntraced(function* (
  plan: Plan,
  histories: ReadonlyArray<History>,
  standing: Standing,
  isSeeded: boolean,
): Doing<StartOver | undefined> {
  const { load, options, source } = plan
  const { hasHistory } = standing
  const pipeline = quoted(load.run.pipeline)
  if (options.mode === "overwrite") return yield* resumeOverwrite(plan, histories, standing)

  // Even one that released nothing has made the pipeline forget what is in the table.
  if (histories.some(({ known, lifetime }) => known?.is_unfinished && (hasHistory || lifetime > 0))) {
    const message = `An overwrite by the pipeline ${pipeline} is unfinished. Run it again, or give it up. ${startOver(load.isAlone)}`
    return yield* Effect.fail(usageError(message))
  }

  const { continues, isInOrder, obstacleToRereading } = yield* standing.comparison
  const losses = histories.flatMap((history) => lossOf(history) ?? [])
  const [loss] = losses
  const isUpsert = options.mode === "upsert"
  const hasOtherOptions =
    continues && source.settings && histories.some(({ known }) => known && known.settings !== plan.settings)
  if (!load.isAlone) {
    // Starting over would write to the other destinations twice, whatever it does to the table.
    const obstacle = loss ?? (isUpsert && !isInOrder ? "the input has changed" : undefined)
    if (obstacle && hasHistory) {
      const message = `The pipeline ${pipeline} has loaded ${source.settings ? "files" : "records"} before, but ${obstacle}. ${startOver(false)}`
      return yield* Effect.fail(dataError(message))
    }
    if (loss) return {}
  } else if (loss && !continues) {
    if (!isSeeded) return histories.some(({ target }) => target?.hasCrashed) ? { why: loss } : {}
  } else if (isUpsert) {
    if (loss) return { why: `the input was loaded before, but ${loss}` }
    if (hasOtherOptions)
      return obstacleToRereading
        ? yield* Effect.fail(
            dataError(`The options have changed, so everything would be loaded again. ${obstacleToRereading}`),
          )
        : { why: "the options have changed" }
  } else if (loss) {
    if (losses.length === histories.length) return yield* Effect.fail(refusalOver(plan, loss))
    // The source may have given the stream up, and a restart would double the rows of the others.
    for (const one of losses)
      load.warn(`The pipeline ${pipeline} has loaded records before, but ${one}. It takes no more for that table.`)
  }

  if (hasOtherOptions && !isUpsert)
    load.say(
      "The options have changed, and hold only for what is not loaded yet. To load a file again, undo it first, or replace all the rows with --mode overwrite.",
    )
  for (const { target, name } of continues ? histories : [])
    if (target?.isKnownByName)
      load.say(
        `The database has been restored from a dump. Taking ${name.label} for the table that was loaded before, by its name alone. If it was replaced before the dump, pass --restart.`,
      )
  return undefined
})

/** Records a stream's table as the run takes it up. It belongs in the transaction that forgets the resume point. */
export const takeUp = Effect.fnUntraced(function* (
  session: Session,
  { options: { mode = "append" }, settings }: Plan,
  { key, name, target, isEmpty, lifetime }: History,
  isAfresh: boolean,
): Effect.fn.Return<void, Failure> {
  // Read anew, since a try whose COMMIT got no reply may have made the table.
  const [known] = yield* readTargets(session, key.pipeline, key.stream)
  const isCountable = known?.countable === true && known.oid === (yield* readTable(session, name))?.oid
  yield* saveTarget(session, key, {
    name: name.sql,
    mode,
    settings,
    baseline: target && !(isAfresh && isEmpty) ? target.baseline : lifetime,
    countable: isCountable && mode !== "upsert",
    is_unfinished: mode === "overwrite",
    epoch: isAfresh ? null : (target?.epoch ?? null),
  })
  // Left to the transaction that changes the rows, this would lock readers out for as long as that takes.
  if (mode !== "append") yield* ensureReplicaIdentity(session, name)
})
