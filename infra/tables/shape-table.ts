import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import { dataError, type LoadError, usageError } from "../../domain/load-error.ts"
import { Kind, times } from "../../domain/rows/kinds.ts"
import { printable, quoted } from "../../domain/text.ts"
import { fieldOf, sqlState } from "../database/errors.ts"
import type { Session } from "../database/session.ts"
import type { Column, ColumnType } from "./column.ts"
import { lockName, noteColumns, noteCreated, noteTable } from "./known-tables.ts"
import { quoteName } from "./names.ts"
import type { SchemaRule, Shape, TablePolicy } from "./policy.ts"
import { readTable, type Table } from "./read-table.ts"
import { identifyByRow } from "./replica-identity.ts"
import type { TableName } from "./table-name.ts"

/** What a table should be like. */
export interface Design extends Omit<Shape, "merge">, Pick<TablePolicy, "retype"> {
  readonly name: TableName
  /** Whether the table's rows have just been deleted, so that no value stands in the way of a new type. */
  readonly isEmptied?: boolean | undefined
  /** The stream that it is made for. */
  readonly owner?: string | undefined
  readonly rule?: SchemaRule | undefined
  /** Hears each change to a type that was declared. */
  readonly say?: ((line: string) => void) | undefined
}

export const definitionOf = ({ name, type, default: fallback, generated }: Column): string => {
  const column = `${quoteName(name)} ${type.sql}`
  if (fallback === undefined) return column
  return generated === "stored" ? `${column} generated always as (${fallback}) stored` : `${column} default ${fallback}`
}

/**
 * A column's value as another type. It goes by way of text, so that Postgres refuses a number that it would otherwise
 * round, and a time gets the T that it was most likely written with. A cast to a bounded text type would cut the value,
 * so that is left to the assignment.
 */
export const converted = ({ name, type: from, isUntyped }: Column, to: ColumnType): string => {
  const value = quoteName(name)
  if (from.sql === to.sql) return value
  if (isUntyped) return `null::${to.sql}`
  if (to.kind === Kind.json) return from.base === "json" ? `${value}::jsonb` : `to_jsonb(${value})`
  if (to.sql === "jsonb[]")
    return `case when ${value} is not null then array(select to_jsonb(element) from unnest(${value}) element) end`
  const isJsonLike = from.kind & (Kind.json | times) || (from.isArray && !to.isArray)
  const text = isJsonLike
    ? `(to_json(${value}) #>> '{}')`
    : `${from.base === "numeric" && to.bits ? `trim_scale(${value})` : value}::text`
  return to.kind === Kind.text ? text : `${text}::${to.sql}`
}

interface Retyping {
  readonly present: Column
  readonly type: ColumnType
  readonly isInferred: boolean
}

const changesOf = (
  design: Design,
  table: Table,
): { added: ReadonlyArray<Column>; retyped: ReadonlyArray<Retyping> } => {
  const byName = new Map(table.columns.map((column) => [column.name, column]))
  return {
    added: design.columns.filter(({ name }) => !byName.has(name)),
    retyped: design.columns.flatMap((wanted) => {
      const present = byName.get(wanted.name)
      if (!present || wanted.isUntyped || present.type.sql === wanted.type.sql) return []
      const type = present.isUntyped ? wanted.type : design.retype(present, wanted, design.isEmptied ?? false)
      return type.sql === present.type.sql ? [] : [{ present, type, isInferred: wanted.inferred }]
    }),
  }
}

/** The statement that gives a table its design, if it needs one. */
export const statementFor = (design: Design, table: Table | undefined): string | undefined => {
  const { name, columns, primaryKey = [], isEmptied } = design
  if (!table) {
    const lines = [
      ...columns.map((column) => `${definitionOf(column)}${column.notNull ? " not null" : ""}`),
      ...(primaryKey.length > 0 ? [`primary key (${primaryKey.map(quoteName).join(", ")})`] : []),
    ]
    return `create table ${name.sql} (\n  ${lines.join(",\n  ")}\n)`
  }
  const { added, retyped } = changesOf(design, table)
  // A generated column must go before those that it is computed from.
  const dropped = table.columns
    .filter((column) => design.dropped?.includes(column.name) && (design.rule ?? "evolve") === "evolve")
    .sort((a, b) => Number(b.generated === "stored") - Number(a.generated === "stored"))
  const changes = [
    ...dropped.map((column) => `drop column ${quoteName(column.name)}`),
    ...retyped.map(
      ({ present, type }) =>
        `alter column ${quoteName(present.name)} type ${type.sql} using ${isEmptied ? "null" : converted(present, type)}`,
    ),
    ...added.map((column) => `add column ${definitionOf(column)}`),
  ]
  return changes.length > 0 ? `alter table ${name.sql}\n  ${changes.join(",\n  ")}` : undefined
}

/** The columns that have been without a type, as they are wanted now that they have values. */
const settledBy = ({ columns }: Design, table: Table | undefined): ReadonlyArray<Column> => {
  const untyped = new Set(table?.columns.flatMap(({ name, isUntyped }) => (isUntyped ? name : [])))
  return columns.filter(({ name, isUntyped }) => !isUntyped && untyped.has(name))
}

export const hasDesign = (design: Design, table: Table | undefined): boolean =>
  statementFor(design, table) === undefined && settledBy(design, table).length === 0

/** Someone else may have put values in a column that has had none from a load. It is then text like any other. */
const checkUntyped = Effect.fnUntraced(function* (session: Session, design: Design, table: Table) {
  const filled = new Set<string>()
  for (const { name } of settledBy(design, table).filter(({ type }) => type.sql !== "text")) {
    const look = `lock table ${design.name.sql}; select 1 from ${design.name.sql} where ${quoteName(name)} <> '' limit 1`
    if (table.hasPolicies || (yield* session.query(sql.raw(look))).length > 0) filled.add(name)
  }
  const columns = table.columns.map((column) => (filled.has(column.name) ? { ...column, isUntyped: false } : column))
  return { ...table, columns }
})

/** Why the user's rule forbids these changes, if it does. */
const breachOf = (
  { name, rule }: Design,
  added: ReadonlyArray<Column>,
  retyped: ReadonlyArray<Retyping>,
): LoadError | undefined => {
  const [column] = rule === "freeze" ? added : []
  const retyping = retyped.find(({ present }) => rule === "freeze" || (rule === "add-columns" && !present.isUntyped))
  const change = column
    ? `a column ${quoted(column.name)}`
    : retyping && `${quoted(retyping.present.name)} changed ${fromTo(retyping)}`
  return change === undefined
    ? undefined
    : usageError(
        `The input needs ${change} in ${name.label}, which --schema ${rule} forbids. Alter the table, or allow it.`,
      )
}

/** The lock lasts until the commit, and would hold up every other load that makes a table there. So it looks first. */
const ensureSchema = Effect.fnUntraced(function* (session: Session, schema: string) {
  const look = session.query(sql`select 1 from pg_namespace where nspname = ${schema}`)
  if ((yield* look).length > 0) return
  yield* session.query(sql`select pg_advisory_xact_lock(hashtextextended(${`loadledger schema ${schema}`}, 0))`)
  if ((yield* look).length === 0) yield* session.query(sql`create schema ${sql.id(schema)}`)
})

const fromTo = ({ present, type }: Retyping): string => `from ${printable(present.type.sql)} to ${type.sql}`

/** A view or an old value may stand in the way of a new type. */
const obstacleTo = ({ label }: TableName, retyped: ReadonlyArray<Retyping>, error: LedgerError): LoadError => {
  const declared = retyped.filter(({ isInferred }) => !isInferred)
  const obstacle = printable(fieldOf(error, "detail") ?? error.message).replace(/\.$/, "")
  if (declared.length === 0)
    return dataError(
      `A column of ${quoted(label)} has to widen, but cannot: ${obstacle}. Remove that and run again, or correct the value.`,
    )
  const changes = declared.map((one) => `Column ${quoted(one.present.name)} of ${label} cannot change ${fromTo(one)}.`)
  return usageError(`${changes.join(" ")} ${error.message} Correct that, or refresh the stream and remove its records.`)
}

/** Creates a table, or adds, retypes and drops columns, in the caller's transaction. Returns the table as it was. */
export const shapeTable = Effect.fnUntraced(function* (
  session: Session,
  design: Design,
): Effect.fn.Return<Table | undefined, LedgerError | LoadError> {
  const { name, columns, primaryKey = [], index = [] } = design
  const found = yield* readTable(session, name)
  if (hasDesign(design, found)) return found
  // Another loader may be making the same change.
  yield* lockName(session, name.sql)
  const read = yield* readTable(session, name)
  const before = read && (yield* checkUntyped(session, design, read))
  const settled = settledBy(design, read)
  if (settled.length > 0) yield* noteColumns(session, yield* noteTable(session, name.sql), settled)
  const statement = statementFor(design, before)
  if (statement === undefined) return before
  const { added, retyped } = before ? changesOf(design, before) : { added: columns, retyped: [] }
  const breach = before && breachOf(design, added, retyped)
  if (breach) return yield* Effect.fail(breach)
  if (!before) yield* ensureSchema(session, name.schema)
  yield* Effect.catchIf(
    session.query(sql.raw(statement)),
    (error) => retyped.length > 0 && /^(22|0A|42804)/.test(sqlState(error) ?? ""),
    (error) => Effect.fail(obstacleTo(name, retyped, error)),
  )
  for (const one of retyped)
    if (!one.isInferred) design.say?.(`Changing ${quoted(one.present.name)} of ${name.label} ${fromTo(one)}.`)
  // A publication may come at any time, and nobody can be waiting for a table that is not yet committed.
  if (!before && primaryKey.length === 0) yield* identifyByRow(session, name)
  // A stream without a schema has its table before it has its key.
  if ((before?.created ?? true) && added.some((column) => index.includes(column.name)))
    yield* session.query(sql.raw(`create index on ${name.sql} (${index.map(quoteName).join(", ")})`))
  const id = yield* before ? noteTable(session, name.sql) : noteCreated(session, name, design.owner)
  yield* noteColumns(session, id, added)
  return before
})
