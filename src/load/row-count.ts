import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { counted, figure, printable } from "../../domain/text.ts"
import { countRows, readTarget } from "../../infra/destinations/postgres/target.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { Ledger } from "../ledger/ledger.ts"
import { tableRecords } from "./outputs.ts"

/** A table's rows against the records that its pipeline has completed. */
export interface RowCount {
  readonly pipeline: string
  readonly outcome: "matches" | "differs" | "skipped"
  readonly remark: string
}

/** Only a table that the pipeline created, and alone appends to, has a count that the ledger can know. */
export const checkRowCount = Effect.fnUntraced(function* (
  pipeline: string,
): Effect.fn.Return<RowCount, LedgerError, Ledger | Database> {
  const session = pooled(yield* Database, "data")
  const skipped = (why: string): RowCount => ({
    pipeline,
    outcome: "skipped",
    remark: `skipped the row count, since ${why}.`,
  })
  const completed = Effect.map(
    Ledger.use((ledger) => ledger.totals(pipeline)),
    tableRecords,
  )

  const before = yield* completed
  const target = yield* readTarget(session, pipeline)
  if (!target) return skipped("the pipeline has loaded no table from files")
  const name = printable(target.name)
  if (!target.countable) return skipped(`${name} is not a table that this pipeline created and alone appends to`)
  const rows = yield* Effect.catchIf(
    countRows(session, target),
    ({ code }) => code === "DATABASE_REFUSED",
    () => Effect.succeed(null),
  )
  if (rows === null) return skipped(`this role may not read ${name}`)
  if ((yield* completed) !== before) return skipped("a load is adding rows right now")

  const expected = before - target.baseline
  if (rows === expected)
    return { pipeline, outcome: "matches", remark: `${name} has ${counted(rows, "row")}, as the ledger says.` }
  const found = rows === undefined ? "has been dropped or replaced" : `has ${counted(rows, "row")}`
  return { pipeline, outcome: "differs", remark: `${name} ${found}, but the ledger says ${figure(expected)}.` }
})
