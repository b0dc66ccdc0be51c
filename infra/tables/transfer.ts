import * as Effect from "effect/Effect"
import { sql } from "kysely"
import pg from "pg"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../database/session.ts"
import type { Column } from "./column.ts"
import type { Held } from "./hold-table.ts"
import { nameList, quoteName } from "./names.ts"
import type { Table } from "./read-table.ts"
import { converted } from "./shape-table.ts"

/** Rows on their way from a table of ours into the target. */
export interface Transfer {
  /** A table with the columns and the trailers, and perhaps a WHERE clause. */
  readonly from: string
  /** With the types that they have there. */
  readonly columns: ReadonlyArray<Column>
  readonly isNumbered: boolean
  /** Whether some rows delete their key. */
  readonly hasDeletes: boolean
  /** Whether some rows leave columns as they are. Those have a list in `#nulls`. */
  readonly hasPartials: boolean
  /** Whether some rows name, in `#was`, the rows that they take the place of. */
  readonly hasMoves: boolean
}

/** The rows, with each value as the type of its column in the target. */
export const rowsOf = ({ from, columns, hasDeletes, hasPartials, hasMoves }: Transfer, into: Table): string => {
  const types = new Map(into.columns.map(({ name, type }) => [name, type]))
  const values = columns.map(
    (column) => `${converted(column, types.get(column.name) ?? column.type)} as ${quoteName(column.name)}`,
  )
  const trailers = [
    "#row",
    ...(hasDeletes ? ["#gone"] : []),
    ...(hasPartials ? ["#nulls"] : []),
    ...(hasMoves ? ["#was"] : []),
  ].filter((name) => columns.every((own) => own.name !== name))
  return `(select ${[...values, ...trailers.map(quoteName)].join(", ")} from ${from}) new`
}

export const insertInto = ({ name }: Held, { columns }: Transfer): string =>
  columns.length === 0
    ? `insert into ${name.sql} select`
    : `insert into ${name.sql} (${nameList(columns)}) overriding system value select ${nameList(columns)}`

/** Row-level security hides from UPDATE and DELETE what it forbids, and they would pass over it without a word. */
export const refusingIf = ({ name, hasPolicies }: Held, condition: string, action: string): ReadonlyArray<string> => {
  const message = pg.escapeLiteral(`row-level security does not let this role ${action} a row of ${name.label}`)
  const block = `begin if ${condition} then raise insufficient_privilege using message = ${message}; end if; end`
  return hasPolicies ? [`do ${pg.escapeLiteral(block)}`] : []
}

/** Whether a partial row has a value for a column, or lists it among its nulls. IS NOT NULL would look inside a composite. */
export const isGiven = (row: string, name: string, listing: ReadonlyArray<unknown>): string =>
  `num_nonnulls(${row}.${quoteName(name)}) = 1 or ${row}."#nulls" @> ${pg.escapeLiteral(JSON.stringify(listing))}`

export type Signs = Pick<Transfer, "hasDeletes" | "hasPartials" | "hasMoves">

export const noSigns: Signs = { hasDeletes: false, hasPartials: false, hasMoves: false }

/** What the trailers of some rows say. */
export const signsIn = (session: Session, from: string): Stored<Signs & { readonly hasRows: boolean }> =>
  Effect.map(
    session.query(
      sql.raw<Signs & { hasRows: boolean }>(`
        select count(*) > 0 as "hasRows", bool_or("#gone") is true as "hasDeletes", count("#nulls") > 0 as "hasPartials",
          count("#was") > 0 as "hasMoves" from ${from}`),
    ),
    ([row]) => row ?? { ...noSigns, hasRows: false },
  )
