import type * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../domain/load-error.ts"
import type { Notation } from "../../domain/rows/notation.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import type { Mode } from "../../domain/rows/row-schema.ts"
import type { Session } from "../database/session.ts"
import type { Column, ColumnType } from "./column.ts"
import type { Misfit } from "./copy/values.ts"
import type { Merge } from "./merge.ts"
import type { Table } from "./read-table.ts"
import type { TableName } from "./table-name.ts"

export type Step<A = unknown> = Effect.Effect<A, LedgerError | LoadError>

export const schemaRules = ["evolve", "add-columns", "freeze"] as const

/** What rows may do to a table that exists: add and widen columns, only add them, or neither. */
export type SchemaRule = (typeof schemaRules)[number]

/** What a stream's table must be like for some rows, and how they meet the rows that are there. */
export interface Shape {
  readonly columns: ReadonlyArray<Column>
  /** Without one, rows are appended. */
  readonly merge?: Merge | undefined
  /** These two are for a table that has to be created. */
  readonly primaryKey?: ReadonlyArray<string> | undefined
  readonly index?: ReadonlyArray<string> | undefined
  /** The columns that earlier rows have values in, so that it is too late to add one. */
  readonly needed?: ReadonlyArray<string> | undefined
  /** The columns that it is to lose. Only rows that replace all the others may ask for that. */
  readonly dropped?: ReadonlyArray<string> | undefined
  /** Why the table must not get these rows, if it must not. It is asked again when the table's triggers or rules change. */
  readonly obstacle?: ((name: TableName, table: Table) => string | undefined) | undefined
}

/** A value that was stored as NULL, and why. */
export interface Nulled {
  readonly field: string
  readonly why: string
}

/** A column, and what fills it. */
export interface Slot {
  readonly column: Column
  /** Members of the envelope count down from -1. */
  readonly field?: number | undefined
  /** For rows that have no value in the field. */
  readonly constant?: string | undefined
  /** Whether it gets the row's line or number in its source. */
  readonly isPosition?: boolean | undefined
  /** Whether the constant's last eight hex digits count the rows of a batch. */
  readonly counts?: boolean | undefined
  /** Makes the value for a row that has the field, or that had values stored as NULL. Such a slot comes last. */
  readonly report?: ((own: string | undefined, nulled: ReadonlyArray<Nulled>) => string) | undefined
  /** Whether a row is bad without a value. */
  readonly isRequired?: boolean | undefined
  /** What becomes of a value that does not fit. By default its record is bad. */
  readonly onMisfit?: "widen" | "null" | undefined
}

/** How one batch's fields meet the table. */
export interface Binding {
  readonly shape: Shape
  readonly slots: ReadonlyArray<Slot>
  /** Where values are written in other than the standard way. */
  readonly notation?: Notation | undefined
  /** What is wrong with a row as a whole, if anything is. */
  readonly check?: ((row: number) => string | undefined) | undefined
  /** In an upsert: whether a row that its source wants put deletes its key instead. */
  readonly deletes?: ((row: number) => boolean) | undefined
  /** In an upsert: whether a row keeps what its key's row has in the columns whose fields it leaves out. */
  readonly isPartial?: ((row: number) => boolean) | undefined
  /** In an upsert: the key that a row has had so far, as a JSON object of texts, if it gets another. */
  readonly was?: ((row: number) => string | undefined) | undefined
  /** A value as Postgres is to read it. It gets values that are not null, with their escapes undone. */
  fit(form: number, text: string, column: Column): string | null | Misfit
  /** Why a record with a misfit is bad. */
  explain(slot: Slot, written: string, misfit: Misfit): string
}

/** A value, and where it was seen. */
export interface Example {
  readonly text: string
  readonly place: string
}

/** By column: the kinds of the values that it is too narrow for, and the first of them. */
export type Misfits = ReadonlyMap<string, { readonly kinds: number; readonly first: Example }>

/** The values of a stream that were not stored as they came. */
export interface Changed {
  /** They lost a NUL or half a surrogate pair. */
  readonly cleaned: number
  readonly nulled: number
}

/** The columns of one stream. It meets the batches in input order, and throws a `LoadError` where it cannot go on. */
export interface Layout {
  /** As the batches so far need it. */
  readonly shape: Shape
  /** The column that rows are dealt to partitions by, if they are. */
  readonly partitionBy?: string | undefined
  /** Grows to take some batches, which it then binds. */
  bind(batches: ReadonlyArray<RowBatch>): ReadonlyArray<Binding>
  /** For a layout whose slots may widen. */
  widen?(misfits: Misfits, batches: ReadonlyArray<RowBatch>): void
  /** What to tell the user at the end. */
  remarks(changed: Changed): ReadonlyArray<string>
}

/** The first records of a source, from its very start, so that every run guesses the same from them. */
export interface Sample {
  readonly batches: ReadonlyArray<RowBatch>
}

/** A stream's table as a run finds it, with what the user has asked for. */
export interface Found {
  readonly stream: string
  readonly name: TableName
  readonly table: Table | undefined
  readonly isEmpty: boolean
  /** The staging table of an overwrite that goes on. */
  readonly staged: Table | undefined
  /** These outrank what the source declares. */
  readonly mode: Mode | undefined
  readonly key: ReadonlyArray<string> | undefined
  readonly sample: Sample
}

/** That a stream's rows replace its table's at the clean end of input. */
export interface Replacement {
  /** In digits. With one, a retry carries on with the rows that a failed attempt had acknowledged. */
  readonly generation?: string | undefined
}

/**
 * How a source wants its tables: their names, their columns and types, and what becomes of a value that does not fit.
 * The Postgres destination does all the writing. A session is for looking things up.
 */
export interface TablePolicy {
  /** The names of the tasks that encode, stage and publish. */
  readonly tasks: readonly [encode: string, stage: string, publish: string]
  /** Whether the source decides by itself where each stream resumes. It is never told to start over. */
  readonly followsSource: boolean
  /**
   * For tables that are copies of the source's, and so take no option that changes rows or how they meet. `settings` are
   * those of Postgres that their transactions need, such as how to read the source's text.
   */
  readonly mirrors?: { readonly mode: Mode; readonly settings: Readonly<Record<string, string>> } | undefined
  tableOf(stream: string, session: Session): Step<TableName>
  replacementOf(stream: string): Replacement | undefined
  layoutOf(found: Found, session: Session): Step<Layout>
  /** The type to give a column that rows want otherwise. `isEmptied` says that it holds no values. */
  retype(present: Column, wanted: Column, isEmptied: boolean): ColumnType
  /**
   * For a source that is told of its cursors' release while a replacement is still hidden: the column that has each row's
   * generation, and one that tells any two rows apart.
   */
  readonly generations?: { readonly column: string; readonly rowId: string } | undefined
  /** The column that has each row's version, and the one that notes its deletion, if it is not deleted for good. */
  readonly versions?: { readonly column: string; readonly deletedAt: string | undefined } | undefined
}
