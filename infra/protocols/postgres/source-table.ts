import { quoteName } from "../../tables/names.ts"
import { partsOf } from "../../tables/table-name.ts"

/** A type by its name, which has its schema unless it is built in, and its modifier. */
export type TypeName = readonly [name: string, modifier: number]

export interface SourceColumn {
  readonly number: number
  readonly name: string
  readonly typeId: number
  readonly type: TypeName
  /** The type under any domains. */
  readonly base: TypeName
  /** By their ids: the labels of each enum in its type, and the types of each composite's attributes. */
  readonly labels: Readonly<Record<string, string>>
  /** The expression of a generated column, whose values Postgres does not send. */
  readonly generated: string | null
  /** Of a generated column that works on text: the database's locale, or `own` if another collation counts. */
  readonly locale: string | null
  /** Whether it was added with a default, which rows have without having been written. */
  readonly hasMissing: boolean
  /** Changes whenever the column is altered. */
  readonly stamp: string
}

/** Postgres's letters: the primary key by default, nothing, the full row, or an index. */
export type Identity = "d" | "n" | "f" | "i"

/** A table that holds rows: a plain table itself, or a partition. */
export interface Leaf {
  readonly id: number
  /** Changes when the rows are written anew, or truncated. */
  readonly file: number
  /** Changes when it, or a partition that it is in, is detached and attached again. */
  readonly attachment: string
  readonly identity: Identity
  readonly isLogged: boolean
  /** Of a partition: whether it has never had a row. */
  readonly isUnused: boolean
}

/** A table or a view of the source, as its catalog has it. */
export interface SourceTable {
  readonly id: number
  readonly schema: string
  readonly name: string
  /** As in `pg_class`: `r` is a plain table, and `p` a partitioned one. */
  readonly kind: string
  readonly columns: ReadonlyArray<SourceColumn>
  readonly primaryKey: {
    readonly id: number
    readonly columns: ReadonlyArray<string>
    readonly isDeferrable: boolean
  } | null
  readonly identity: Identity
  readonly identityIndex: ReadonlyArray<string> | null
  readonly leaves: ReadonlyArray<Leaf>
  /** The partitioned tables that it is part of. */
  readonly ancestors: ReadonlyArray<number>
  readonly hasPolicies: boolean
  readonly isReadable: boolean
  /** False if it has been rewritten or replaced since the transaction's snapshot, which then shows none of its rows. */
  readonly isCurrent: boolean
  /** Its entry in the publication. It gets another if it is taken out and put back. */
  readonly membership: number | null
}

type Named = Pick<SourceTable, "schema" | "name">

export const qualified = ({ schema, name }: Named): string => `${quoteName(schema)}.${quoteName(name)}`

/** Tables that inherit from a plain one are tables of their own. */
export const ownRowsOf = (table: Named & Pick<SourceTable, "kind">): string =>
  `${table.kind === "r" ? "only " : ""}${qualified(table)}`

const part = (name: string): string => (/[."]/.test(name) ? quoteName(name) : name)

/** A table's stream has its name, with its schema unless that is `public`. */
export const streamOf = ({ schema, name }: Named): string =>
  schema === "public" ? part(name) : `${part(schema)}.${part(name)}`

export const tableOfStream = (stream: string): Named => {
  const { schemas, names } = partsOf(stream)
  return { schema: schemas[0] ?? "public", name: names[0] ?? "" }
}

/** The columns whose values the source sends. */
export const sentColumns = ({ columns }: SourceTable): ReadonlyArray<SourceColumn> =>
  columns.filter(({ generated }) => generated === null)

/** The columns by which a change finds its row. Without any, it is the whole row. A deferrable key may be held twice. */
export const identityKey = ({ identity, identityIndex, primaryKey }: SourceTable): ReadonlyArray<string> =>
  (identity === "i" ? identityIndex : primaryKey?.isDeferrable ? null : primaryKey?.columns) ?? []
