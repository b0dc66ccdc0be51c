import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { type LedgerError, messageOf } from "../../../domain/errors.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { fieldOf, sqlState } from "../../postgres/errors.ts"
import type { Session } from "../../postgres/session.ts"

/** A row that Postgres would not take. */
export interface Refusal {
  readonly row: number
  readonly reason: string
}

/** Writes the rows from `from` up to `to`, all or none. */
export type WriteRange = (from: number, to: number) => Effect.Effect<unknown, LedgerError>

/** Bad values, broken constraints, a trigger's exception, and a row or key that is too large. */
const isRowsFault = (error: LedgerError): boolean => /^(22|23|27|44|P0001|54000|54001)/.test(sqlState(error) ?? "")

const reasonOf = (error: LedgerError): string => {
  const [, column = fieldOf(error, "column"), value] =
    /^COPY .*, line \d+, column (.+?): "(.*)"$/ms.exec(fieldOf(error, "where") ?? "") ?? []
  const said = [messageOf(error.cause), fieldOf(error, "detail")].flatMap((text) =>
    text ? [printable(text.slice(0, 300)).replace(/\.$/, "")] : [],
  )
  const what = value === undefined ? "the row" : quoted(value)
  return `${column === undefined ? "" : `column ${quoted(column)}: `}Postgres refuses ${what}: ${said.join(". ")}`
}

/**
 * Writes every row that the database accepts, and finds the others by halving, in order: of two rows with one key,
 * the first stays. It gives up once it has found more than `limit`.
 */
export const sift = Effect.fnUntraced(function* (
  session: Session,
  range: readonly [from: number, to: number],
  write: WriteRange,
  limit: number,
): Effect.fn.Return<ReadonlyArray<Refusal>, LedgerError> {
  const refusals: Array<Refusal> = []
  const ranges = range[0] < range[1] ? [range] : []
  for (let next = ranges.pop(); next && refusals.length <= limit; next = ranges.pop()) {
    const [from, to] = next
    yield* session.query(sql`savepoint sift`)
    const refusal = yield* write(from, to).pipe(
      Effect.andThen(session.query(sql`set constraints all immediate; release savepoint sift`)),
      Effect.as(undefined),
      Effect.catchIf(isRowsFault, Effect.succeed),
    )
    if (!refusal) continue
    yield* session.query(sql`rollback to savepoint sift; release savepoint sift`)
    const middle = Math.floor((from + to) / 2)
    if (to - from === 1) refusals.push({ row: from, reason: reasonOf(refusal) })
    else ranges.push([middle, to], [from, middle])
  }
  return refusals
})
