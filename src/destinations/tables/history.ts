import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../../domain/answers.ts"
import { printable } from "../../../domain/text.ts"
import type { Session } from "../../../infra/database/session.ts"
import type { Step } from "../../../infra/tables/policy.ts"
import { readTable, type Table } from "../../../infra/tables/read-table.ts"
import type { TableName } from "../../../infra/tables/table-name.ts"
import { isEmpty, isTruncated, readTargets, type Target, type TargetKey } from "../../../infra/tables/target.ts"
import { type Failure, LoadError } from "../../kit.ts"
import { type Plan, recordsInTable, replacementOf, tableOf } from "./plan.ts"

/** What earlier runs left of one stream, in the ledger and in the database. */
export interface History {
  readonly stream: string
  readonly key: TargetKey
  readonly name: TableName
  readonly table: Table | undefined
  /** The pipeline's record of the stream's table, whichever that was. */
  readonly known: Target | undefined
  /** The same, if it is of this very table. */
  readonly target: Target | undefined
  readonly isEmpty: boolean
  /** The records that the pipeline has put in it in its life. */
  readonly lifetime: number
}

/** A table that the role may not read is taken to have some. */
export const hasNoRows = (session: Session, name: TableName, table: Table | undefined): Step<boolean> =>
  Effect.catchIf(
    !table ? Effect.succeed(true) : table.hasPolicies ? isTruncated(session, table) : isEmpty(session, name, table),
    (error) => error.code === "DATABASE_REFUSED",
    () => Effect.succeed(false),
  )

export const historyOf = Effect.fnUntraced(function* (
  plan: Plan,
  stream: string,
  totals: ReadonlyArray<OutputTotal>,
): Effect.fn.Return<History, Failure> {
  const { session, run } = plan.load
  const key = { pipeline: run.pipeline, stream: plan.source.hasOneStream ? "" : stream }
  const name = yield* tableOf(plan, stream)
  const table = yield* readTable(session, name)
  const lifetime = recordsInTable(totals, key.stream)
  const needsLook = !plan.policy.followsSource || lifetime > 0 || replacementOf(plan, stream) !== undefined
  const isBare = needsLook && (yield* hasNoRows(session, name, table))
  const [known] =
    plan.policy.followsSource && !plan.policy.mirrors && !isBare
      ? []
      : yield* readTargets(session, key.pipeline, key.stream)
  return {
    stream,
    key,
    name,
    table,
    known,
    target: table && known?.oid === table.oid ? known : undefined,
    isEmpty: isBare,
    lifetime,
  }
})

/** The streams whose tables lack what was loaded. A restart notes that, so that they are not missed again. */
export const emptyTablesOf = (plan: Plan, totals: ReadonlyArray<OutputTotal>): Step<ReadonlyArray<History>> =>
  Effect.map(
    Effect.forEach(new Set(totals.map(({ stream }) => stream)), (stream) =>
      // The source may know the stream no more.
      Effect.catchIf(
        historyOf(plan, stream, totals),
        (error) => error instanceof LoadError,
        () => Effect.undefined,
      ),
    ),
    (histories) => histories.flatMap((history) => (history?.isEmpty ? history : [])),
  )

export const emptiedByCrash = ({ label }: TableName): string =>
  `${label} is an unlogged table, and a crash of the server has emptied it since`

/** Why the table no longer holds what the pipeline loaded, if it does not. */
export const lossOf = ({ name, table, known, target, isEmpty, lifetime }: History): string | undefined => {
  if (known && known.name !== name.sql) return `it went into ${printable(known.name)}, not into ${name.label}`
  if (known?.hadTable && !target) return `${name.label} has been ${table ? "replaced" : "dropped"} since`
  if (target?.hasCrashed && table?.isUnlogged) return emptiedByCrash(name)
  return target && isEmpty && lifetime > target.baseline && !table?.diverts
    ? `${name.label} has been emptied since`
    : undefined
}
