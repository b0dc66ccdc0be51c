import * as Effect from "effect/Effect"
import { counted, figure, printable } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import { countRows, readTargets, type Target } from "../../../infra/tables/target.ts"
import { Ledger, type LedgerError } from "../../kit.ts"
import { recordsInTable } from "./plan.ts"

/** A table's rows against the records that its pipeline has completed. */
export interface RowCount {
  readonly pipeline: string
  readonly outcome: "matches" | "differs" | "skipped"
  readonly remark: string
}

const skipped = (pipeline: string, why: string): RowCount => ({
  pipeline,
  outcome: "skipped",
  remark: `skipped the row count, since ${why}.`,
})

/** Only a table that the pipeline created, and alone appends to, has a count that the ledger can know. */
const checkTarget = Effect.fnUntraced(function* ({
  pipeline,
  stream,
}: Target): Effect.fn.Return<RowCount, LedgerError, Ledger | Database> {
  const session = pooled(yield* Database, "data")
  const completed = Effect.map(
    Ledger.use((ledger) => ledger.totals(pipeline)),
    (totals) => recordsInTable(totals, stream),
  )

  const before = yield* completed
  const [target] = yield* readTargets(session, pipeline, stream)
  const name = printable(target?.name ?? stream)
  if (!target?.countable)
    return skipped(pipeline, `${name} is not a table that this pipeline created and alone appends to`)
  const rows = yield* Effect.catchIf(
    countRows(session, target),
    ({ code }) => code === "DATABASE_REFUSED",
    () => Effect.succeed(null),
  )
  if (rows === null) return skipped(pipeline, `this role may not read ${name}`)
  if ((yield* completed) !== before) return skipped(pipeline, "a load is adding rows right now")

  const expected = before - target.baseline
  if (rows === expected)
    return { pipeline, outcome: "matches", remark: `${name} has ${counted(rows, "row")}, as the ledger says.` }
  const found = rows === undefined ? "has been dropped or replaced" : `has ${counted(rows, "row")}`
  return { pipeline, outcome: "differs", remark: `${name} ${found}, but the ledger says ${figure(expected)}.` }
})

/** Checks each table that a pipeline has a record of. */
export const checkRowCounts = Effect.fnUntraced(function* (
  pipeline: string,
): Effect.fn.Return<ReadonlyArray<RowCount>, LedgerError, Ledger | Database> {
  const targets = yield* readTargets(pooled(yield* Database, "data"), pipeline)
  if (targets.length === 0) return [skipped(pipeline, "the pipeline keeps no count of the rows in a table")]
  return yield* Effect.forEach(targets, checkTarget)
})
