import * as Effect from "effect/Effect"
import { counted } from "../../../domain/text.ts"
import type { Session } from "../../../infra/database/session.ts"
import {
  type Attempt,
  attemptsAt,
  isGivenUp,
  isReplaced,
  noteWhole,
  type Refresh,
} from "../../../infra/tables/attempts.ts"
import type { Held } from "../../../infra/tables/hold-table.ts"
import type { Step } from "../../../infra/tables/policy.ts"
import { deleteOldRows, isOlder, rowsIn } from "../../../infra/tables/remove-rows.ts"
import { publishStaged } from "../../../infra/tables/staged-rows.ts"
import { carryOn, dropStaging, giveUpStaging, nextRow } from "../../../infra/tables/staging.ts"
import { finishTargets, isEmpty } from "../../../infra/tables/target.ts"
import { type BadRecord, dataError, type Failure } from "../../kit.ts"
import { type Plan, refreshOf } from "./plan.ts"
import { takeUp } from "./resume.ts"
import { checkShrinking, rowsToGuard } from "./shrinking.ts"
import { justDropped, type StreamTable } from "./stream-tables.ts"
import type { Underway } from "./underway.ts"
import { listStaging, type Writing } from "./writer.ts"

const otherAttempts = (
  session: Session,
  plan: Plan,
  { stream, name, staging }: StreamTable,
  isMeant: (attempt: Attempt, refresh: Refresh) => boolean,
): Step<ReadonlyArray<Attempt>> => {
  const refresh = refreshOf(plan, stream)
  if (!refresh) return Effect.succeed([])
  return Effect.map(attemptsAt(session, name), (all) =>
    all.filter((attempt) => attempt.name !== staging.name && isMeant(attempt, refresh)),
  )
}

/** With a refresh's first state, whoever keeps the cursor has none that the earlier attempts' rows are behind. */
export const giveUpEarlier = (plan: Plan, session: Session, table: StreamTable): Step =>
  Effect.flatMap(otherAttempts(session, plan, table, isGivenUp), (earlier) =>
    earlier.length === 0
      ? Effect.void
      : giveUpStaging(
          session,
          table.key.pipeline,
          earlier.map(({ name }) => name),
        ),
  )

/**
 * Gives an overwrite its staging table, with the rows that it goes on from, and returns the `#row` of the run's first
 * record. It must come after the run's first transaction, or a kill could leave cursors without their rows.
 */
export const readyStaging = (plan: Plan, { writer }: Underway, table: StreamTable): Step<number> => {
  if (table.firstRow !== undefined) return Effect.succeed(table.firstRow)
  const { load, policy, source, isDirect } = plan
  const readying = writer.transaction(
    "staging",
    [],
    Effect.fnUntraced(function* ({ connection, holdStaging }) {
      const firstRow = table.carriesOn ? yield* carryOn(connection, table.staging) : 0
      if (firstRow === undefined) return yield* Effect.fail(justDropped(table.name))
      if (!table.carriesOn) yield* dropStaging(connection, [table.staging])
      yield* holdStaging(table, table.layout.shape)
      yield* listStaging(connection, table, isDirect ? null : firstRow)
      if (!policy.followsSource && !source.hasOneStream) yield* takeUp(connection, plan, table, false)
      yield* load.run.ensureOpen({ transaction: connection.client })
      return firstRow
    }),
  )
  return Effect.map(readying, (firstRow) => (table.firstRow = firstRow))
}

/** Deletes a table's rows, but for those that a retry's source will not send again. Returns how many stay. */
const makeRoom = Effect.fnUntraced(function* (
  { policy: { generations } }: Plan,
  session: Session,
  { isWhole, replacement }: StreamTable,
  held: Held,
): Effect.fn.Return<number, Failure> {
  const generation = isWhole ? undefined : replacement?.generation
  const which = generations && generation !== undefined ? isOlder(generations.column, generation) : undefined
  yield* deleteOldRows(session, held, which ?? "true")
  return which === undefined ? 0 : yield* rowsIn(session, held)
})

/** The staged rows are in the table now, and those of earlier attempts are replaced. */
const retire = Effect.fnUntraced(function* (plan: Plan, session: Session, table: StreamTable, keptRows: number) {
  const replaced = (yield* otherAttempts(session, plan, table, isReplaced)).map(({ name }) => name)
  // If this process dies now, a retry sends the records after the last state again. Its rows must replace these.
  const awaitsExit = plan.source.mayBeRetried === true && table.replacement?.generation !== undefined && keptRows === 0
  if (awaitsExit) yield* noteWhole(session, table.staging)
  yield* giveUpStaging(session, table.key.pipeline, awaitsExit ? replaced : [...replaced, table.staging.name])
})

/** Readers see the old rows or the new, and views and grants stay. Returns the records that the table refused. */
const replaceRows = Effect.fnUntraced(function* (
  plan: Plan,
  { rejectedBefore }: Underway,
  { connection, hold, holdStaging, tolerate }: Writing,
  table: StreamTable,
): Effect.fn.Return<ReadonlyArray<BadRecord>, Failure> {
  const { load, policy } = plan
  const { stream, name, layout, firstRow = 0, counts } = table
  const { shape } = layout
  const staging = yield* holdStaging(table, shape)
  const end = yield* nextRow(connection, table.staging)
  if (shape.columns.length === 0 && end === 0 && !table.table)
    return yield* Effect.as(retire(plan, connection, table, 0), [])
  // A declared type changes only once the table is empty, so that no old value can stand in its way.
  const before = yield* hold(table, shape, {
    retype: (present, wanted) => (wanted.inferred ? policy.retype(present, wanted, false) : present.type),
  })
  const oldRows = yield* rowsToGuard(connection, plan, name)
  const keptRows = yield* makeRoom(plan, connection, table, before)
  if (keptRows > 0 && end > 0)
    load.warn(
      `${name.label} keeps ${counted(keptRows, "row")} of this generation or a later one. To replace those too, raise generation_id.`,
    )
  const into = yield* hold(table, shape, { isEmptied: keptRows === 0 })
  const refused = yield* publishStaged(connection, staging, into, {
    range: [0, end],
    merge: shape.merge,
    origin: { stream, firstRow, unit: table.unit, headers: table.headers },
    limit: load.maxErrors,
    isLast: false,
  })
  yield* tolerate(refused)
  const rejects = refused.length + counts.rejected + (table.carriesOn ? rejectedBefore : 0)
  if (rejects > 0 && !table.isEmpty && (yield* isEmpty(connection, name, into))) {
    const message = `Every record is bad, so the overwrite would empty ${name.label}. No rows were changed. Run it without --max-errors and with --restart to see the first.`
    return yield* Effect.fail(dataError(message))
  }
  yield* checkShrinking(plan, name, oldRows, rowsToGuard(connection, plan, name))
  yield* retire(plan, connection, table, keptRows)
  return refused
})

/** At the clean end of input: puts the staged rows in the place of the old ones, in every table that is overwritten. */
export const finishOverwrites = Effect.fnUntraced(function* (
  plan: Plan,
  underway: Underway,
  writing: Writing,
): Effect.fn.Return<ReadonlyArray<BadRecord>, Failure> {
  const { connection } = writing
  const tables = underway.tables.all.filter(({ replacement }) => replacement)
  const refused = yield* Effect.forEach(tables, (table) => replaceRows(plan, underway, writing, table))
  if (plan.options.mode === "overwrite") yield* finishTargets(connection, plan.load.run.pipeline)
  return refused.flat()
})
