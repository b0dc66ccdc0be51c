import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { LedgerError, messageOf } from "../../domain/errors.ts"
import { asSentence, printable, quoted } from "../../domain/text.ts"
import { fieldOf, sqlState } from "../database/errors.ts"
import type { Session } from "../database/session.ts"

/** A row that Postgres would not take. */
export interface Refusal {
  readonly row: number
  /** The column at fault, if Postgres names one while it reads the row. */
  readonly column: string | undefined
  /** Why, given that column's value if it is known. */
  reason(value?: string): string
}

/** Writes the rows from `from` up to `to`, all or none. */
export type WriteRange = (from: number, to: number) => Effect.Effect<unknown, LedgerError>

/**
 * Bad values, broken constraints, a trigger's exception, and a row or key that is too large. A sequence that has run
 * out is in the class of bad values, but no fault of the row's.
 */
const isRowsFault = (error: LedgerError): boolean =>
  /^(22(?!00H)|23|27|44|P0001|54000|54001)/.test(sqlState(error) ?? "")

/** A policy that is missing would refuse every row, so this is no reason to reject one. Nor is it a fault of the login. */
const withPolicyNamed = (error: LedgerError): LedgerError => {
  if (sqlState(error) !== "42501" || fieldOf(error, "routine") !== "ExecWithCheckOptions") return error
  const message = `A policy of the table keeps a row out. Postgres says: ${asSentence(messageOf(error.cause))} Change the policy or the role, or leave the record out, and run the load again.`
  return new LedgerError("DATABASE_ERROR", message, {}, { cause: error.cause })
}

const refusalOf = (row: number, error: LedgerError): Refusal => {
  const [, column, shown] = /^COPY .*, line \d+, column (.+?)(?:: "(.*)")?$/m.exec(fieldOf(error, "where") ?? "") ?? []
  const named = column ?? fieldOf(error, "column")
  const said = [messageOf(error.cause), fieldOf(error, "detail")].flatMap((text) =>
    text ? [printable(text.slice(0, 300)).replace(/\.$/, "")] : [],
  )
  return {
    row,
    column,
    reason: (value = shown) =>
      `${named === undefined ? "" : `column ${quoted(named)}: `}Postgres refuses ${value === undefined ? "the row" : quoted(value)}: ${said.join(". ")}`,
  }
}

export interface Search {
  /** It gives up once it has found more than this many. */
  readonly limit: number
  /** Whether deferred constraints must hold already. They need not where other tables' rows are still to come. */
  readonly isLast: boolean
}

/**
 * Writes every row that the database accepts, and finds the others by halving, in order: of two rows with one key,
 * the first stays.
 */
export const findRefusals = Effect.fnUntraced(function* (
  session: Session,
  range: readonly [from: number, to: number],
  write: WriteRange,
  { limit, isLast }: Search,
): Effect.fn.Return<ReadonlyArray<Refusal>, LedgerError> {
  const refusals: Array<Refusal> = []
  const ranges = range[0] < range[1] ? [range] : []
  for (let next = ranges.pop(); next && refusals.length <= limit; next = ranges.pop()) {
    const [from, to] = next
    yield* session.query(sql`savepoint rows`)
    const refusal = yield* write(from, to).pipe(
      Effect.andThen(
        session.query(sql.raw(`${isLast || limit > 0 ? "set constraints all immediate; " : ""}release savepoint rows`)),
      ),
      Effect.as(undefined),
      Effect.catchIf(isRowsFault, Effect.succeed),
      Effect.mapError(withPolicyNamed),
    )
    if (!refusal) continue
    yield* session.query(sql`rollback to savepoint rows; release savepoint rows`)
    const middle = Math.floor((from + to) / 2)
    if (to - from === 1) refusals.push(refusalOf(from, refusal))
    else ranges.push([middle, to], [from, middle])
  }
  return refusals
})
