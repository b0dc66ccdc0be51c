import { type Column, columnType, typeOfKind, widened } from "../../destinations/postgres/column.ts"
import type { StreamTable } from "../../destinations/postgres/stream-table.ts"
import type { TableName } from "../../destinations/postgres/table-name.ts"
import { commonKind, Kind } from "../../records/kinds.ts"
import type { AirbyteStream, Path } from "./catalog.ts"
import { type Dedup, mergeByKey, type Place } from "./dedup.ts"
import { columnNamer } from "./names.ts"
import { metadataColumns, shapeTable } from "./shape.ts"

/** A stream, with its table as the run found it. */
export interface Placement {
  readonly stream: AirbyteStream
  readonly table: TableName
  readonly existing: ReadonlyArray<Column>
}

const deletedAtField = "_ab_cdc_deleted_at"

/** Which column each of a stream's fields goes to. Without a schema it grows with the records. */
export class Layout {
  readonly #placement: Placement
  readonly #removesRows: boolean
  readonly #nameOf: (field: string) => string
  readonly #columns = new Map<string, Column>()
  #target: StreamTable | undefined

  constructor(placement: Placement, removesRows: boolean) {
    const { stream, existing } = placement
    this.#placement = placement
    this.#removesRows = removesRows
    this.#nameOf = columnNamer(existing)
    for (const [field, type] of stream.types)
      this.#columns.set(field, { field, name: this.#nameOf(field), type: columnType(type), inferred: false })
    for (const column of stream.types.size === 0 ? existing : [])
      if (column.field !== undefined) this.#columns.set(column.field, column)
  }

  /** By field, in the order of the rows. */
  get columns(): ReadonlyMap<string, Column> {
    return this.#columns
  }

  /** The same object until the columns change. */
  get target(): StreamTable {
    this.#target ??= this.#describe()
    return this.#target
  }

  /** Adds and widens columns for the kinds of value that each field has had. A key needs one even with no values. */
  accommodate(found: ReadonlyMap<string, number>): void {
    for (const [field, kinds] of found) this.#accommodate(field, kinds)
    for (const [field = ""] of this.#placement.stream.dedup?.key ?? [])
      if (!this.#columns.has(field)) this.#accommodate(field, Kind.text)
  }

  #accommodate(field: string, kinds: number): void {
    const name = this.#nameOf(field)
    const known = this.#columns.get(field)
    const column = known ??
      this.#placement.existing.find((existing) => existing.name === name) ?? {
        field,
        name,
        type: typeOfKind(commonKind(kinds)),
        inferred: true,
      }
    const type = column.inferred ? widened(column.type, kinds) : column.type
    if (known?.type.sql === type.sql) return
    this.#columns.set(field, { ...column, type })
    this.#target = undefined
  }

  #placesOf(paths: ReadonlyArray<Path>): ReadonlyArray<Place> {
    return paths.flatMap(([field = "", ...inside]) => {
      const column = this.#columns.get(field)
      return column ? [{ column: column.name, inside }] : []
    })
  }

  #describe(): StreamTable {
    const { table, stream } = this.#placement
    const columns = [...this.#columns.values()]
    const dedup: Dedup | undefined = stream.dedup && {
      key: this.#placesOf(stream.dedup.key),
      cursor: stream.dedup.cursor && this.#placesOf([stream.dedup.cursor])[0],
      deletedAt: this.#removesRows ? this.#columns.get(deletedAtField)?.name : undefined,
    }
    // A JSON value may be too large for an index.
    const index = (dedup?.key ?? []).flatMap(({ column }) =>
      columns.filter(({ name, type }) => name === column && type.kind !== Kind.json),
    )
    return {
      table,
      columns: [...columns, ...metadataColumns],
      shape: (session, into) => shapeTable(session, into, columns, { index, stream: stream.id }),
      merge: dedup && mergeByKey(dedup),
      replaces: stream.replaces,
    }
  }
}
