import * as Effect from "effect/Effect"
import { counted, figure } from "../../../domain/text.ts"
import type { Session } from "../../../infra/database/session.ts"
import { quoteName } from "../../../infra/tables/names.ts"
import type { Step } from "../../../infra/tables/policy.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { rowsIn } from "../../../infra/tables/remove-rows.ts"
import type { TableName } from "../../../infra/tables/table-name.ts"
import { dataError, type Failure } from "../../kit.ts"
import type { Plan } from "./plan.ts"

/** A table's rows that are not marked as deleted. Without `maxShrink` they are not counted. */
export const rowsToGuard = Effect.fnUntraced(function* (
  session: Session,
  { options, policy }: Plan,
  name: TableName,
): Effect.fn.Return<number, Failure> {
  const table = options.maxShrink === undefined ? undefined : yield* readTable(session, name)
  const mark = table?.columns.find((column) => column.name === policy.versions?.deletedAt)
  return table ? yield* rowsIn(session, { ...table, name }, mark && `${quoteName(mark.name)} is null`) : 0
})

/** Fails if a table has lost more of its rows than the user allows. */
export const checkShrinking = Effect.fnUntraced(function* (
  { options: { maxShrink = "100%" } }: Plan,
  { label }: TableName,
  before: number,
  counting: Step<number>,
): Effect.fn.Return<void, Failure> {
  const after = before > 0 ? yield* counting : 0
  if (100 * (before - after) <= Number.parseFloat(maxShrink) * before) return
  const message = `${label} would be left with ${counted(after, "row")} in the place of ${figure(before)}, and lose more than --max-shrink ${maxShrink} allows. No rows were removed. Check that the input is whole, and raise the limit if it is.`
  return yield* Effect.fail(dataError(message))
})
