import * as Effect from "effect/Effect"
import { counted } from "../../../domain/text.ts"
import { type Attempt, attemptsAt } from "../../../infra/tables/attempts.ts"
import type { Shape, Step } from "../../../infra/tables/policy.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { rowsIn } from "../../../infra/tables/remove-rows.ts"
import { deletePublished, publishStaged, withoutTrailers } from "../../../infra/tables/staged-rows.ts"
import { carryOn, dropStaging } from "../../../infra/tables/staging.ts"
import type { TableName } from "../../../infra/tables/table-name.ts"
import { dataError, type Failure } from "../../kit.ts"
import type { Plan } from "./plan.ts"
import type { StreamTable } from "./stream-tables.ts"
import type { Writing } from "./writer.ts"

// A sync that keeps a table's rows may resume from a state that a failed refresh has acknowledged. The rows behind that
// state are still hidden, and the source will not send them again.

/**
 * The failed attempts at refreshing a table that this run's source may have resumed behind. That can be another
 * pipeline's only where somebody else keeps the cursor, and not while it is running, since it may yet succeed.
 */
export const failedAttempts = (
  { load, policy, source }: Plan,
  name: TableName,
  session = load.session,
): Step<ReadonlyArray<Attempt>> =>
  policy.generations
    ? Effect.map(attemptsAt(session, name), (all) =>
        all.filter(({ pipeline, isAlive }) => pipeline === load.run.pipeline || (source.mayBeRetried && !isAlive)),
      )
    : Effect.succeed([])

const publishAttempt = Effect.fnUntraced(function* (
  { policy }: Plan,
  { connection, hold }: Writing,
  table: StreamTable,
  shape: Shape,
  name: TableName,
): Effect.fn.Return<number, Failure> {
  const end = yield* carryOn(connection, name)
  const found = end === undefined ? undefined : yield* readTable(connection, name)
  if (end === undefined || !found) return 0
  const staging = { ...found, name, isNew: false }
  // The catalog may have lost a field since, and its values were acknowledged too.
  const lost = withoutTrailers(found.columns).filter((column) => shape.columns.every((own) => own.name !== column.name))
  const into = yield* hold(table, { ...shape, columns: [...shape.columns, ...lost] })
  // A refresh may have been killed between its last commit and dropping its rows. To merge them again changes nothing.
  if (!shape.merge && policy.generations) yield* deletePublished(connection, staging, into, policy.generations.rowId)
  const [refused] = yield* publishStaged(connection, staging, into, {
    range: [0, end],
    merge: shape.merge,
    origin: { stream: table.stream, firstRow: 0, unit: table.unit, headers: table.headers },
    limit: 0,
    isLast: false,
  })
  if (!refused) return yield* rowsIn(connection, staging)
  const message = `A refresh of ${table.name.label} that failed has left acknowledged rows, and the table cannot take one: ${refused.reason}. Run the sync with the catalog as it was, or refresh the stream again.`
  return yield* Effect.fail(dataError(message))
})

/** Moves the acknowledged rows of failed refreshes into their table. Returns whether this pipeline's were among them. */
export const takeIn = Effect.fnUntraced(function* (
  plan: Plan,
  writing: Writing,
  table: StreamTable,
  shape: Shape,
): Effect.fn.Return<boolean, Failure> {
  let hasOwn = false
  for (const attempt of yield* failedAttempts(plan, table.name, writing.connection)) {
    const isOwn = attempt.pipeline === plan.load.run.pipeline
    // A source that starts from the beginning sends those rows again.
    const rows = isOwn && table.isAfresh ? 0 : yield* publishAttempt(plan, writing, table, shape, attempt.table)
    yield* dropStaging(writing.connection, [attempt])
    hasOwn ||= isOwn && !table.isAfresh
    if (rows > 0)
      plan.load.warn(
        `A refresh of ${table.name.label} failed after ${counted(rows, "record")}. This sync keeps the old rows, so those are added to them.`,
      )
  }
  return hasOwn
})
