import { usageError } from "../../../domain/load-error.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { type Column, declaredColumn } from "../../tables/column.ts"
import { existingColumns, GrowingColumns } from "../../tables/growing-columns.ts"
import type { Merge } from "../../tables/merge.ts"
import type { Binding, Changed, Found, Layout, Shape, Slot } from "../../tables/policy.ts"
import type { Place } from "../../tables/ranking.ts"
import type { AirbyteStream, Path } from "./catalog.ts"
import { metadataColumns, metadataSlots } from "./metadata.ts"
import { columnNamer, metadata } from "./names.ts"
import { coerce } from "./values.ts"

const deletedAtField = "_ab_cdc_deleted_at"
const mostNamed = 20

const dedupOf = (stream: AirbyteStream, { mode, key }: Found): AirbyteStream["dedup"] => {
  const unknown = key?.find((field) => stream.types.size > 0 && !stream.types.has(field))
  if (unknown !== undefined)
    throw usageError(`--key names ${quoted(unknown)}, which the stream ${quoted(stream.id)} lacks.`)
  if (key) return { key: key.map((field) => [field]), cursor: stream.dedup?.cursor }
  return mode === "append" ? undefined : stream.dedup
}

/** Which column each of a stream's fields goes to. Without a schema they grow with the records. */
export class AirbyteLayout implements Layout {
  readonly #stream: AirbyteStream
  readonly #dedup: AirbyteStream["dedup"]
  readonly #removesRows: boolean
  readonly #growing: GrowingColumns | undefined
  /** By field. */
  readonly #columns: ReadonlyMap<string, Column>
  readonly #undeclared = new Set<string>()
  #dropped = 0

  constructor(stream: AirbyteStream, found: Found, removesRows: boolean) {
    this.#stream = stream
    this.#dedup = dedupOf(stream, found)
    this.#removesRows = removesRows
    const existing = existingColumns(found)
    const nameOf = columnNamer(existing)
    this.#growing = stream.types.size === 0 ? new GrowingColumns(existing, nameOf) : undefined
    this.#columns =
      this.#growing?.byField ??
      new Map(Array.from(stream.types, ([field, type]) => [field, { ...declaredColumn(nameOf(field), type), field }]))
  }

  get shape(): Shape {
    const columns = [...this.#columns.values()]
    const merge = this.#merge()
    // A JSON value may be too large for an index.
    const index = (merge?.key ?? []).flatMap(({ column }) =>
      columns.filter(({ name, type }) => name === column && type.kind !== Kind.json).map(({ name }) => name),
    )
    return { columns: [...metadataColumns, ...columns], merge, index }
  }

  bind(batches: ReadonlyArray<RowBatch>): ReadonlyArray<Binding> {
    this.#growing?.grow(batches, this.#dedup?.key.map(([field = ""]) => field) ?? [])
    const { shape } = this
    return batches.map((batch) => {
      const fields = new Map(batch.fields.map((name, field) => [name, field]))
      const slots = Array.from(this.#columns, ([name, column]): Slot => {
        // As NULL, a key would merge its record with others.
        const isKey = this.#dedup?.key.some(([first]) => first === name)
        return { column, field: fields.get(name), onMisfit: isKey ? undefined : "null" }
      })
      this.#noteDropped(batch)
      return {
        shape,
        slots: [...slots, ...metadataSlots(this.#stream)],
        fit: coerce,
        explain: ({ column }, written) =>
          `the key ${quoted(column.field ?? column.name)} of ${quoted(this.#stream.id)} is ${quoted(written)}, which ${column.type.sql} cannot hold. As NULL it would merge with other records. Correct its type in the catalog`,
      }
    })
  }

  remarks({ nulled, cleaned }: Changed): ReadonlyArray<string> {
    const names = [...this.#undeclared].map((field, index) => (index < mostNamed ? quoted(field) : "and more"))
    return [
      this.#dropped > 0 &&
        `dropped ${counted(this.#dropped, "value")} of fields that its schema lacks: ${names.join(", ")}`,
      nulled > 0 && `stored NULL for ${counted(nulled, "value")} that did not fit. _airbyte_meta says which`,
      cleaned > 0 && `removed NUL, or replaced half a surrogate pair, in ${counted(cleaned, "value")}`,
    ].flatMap((what) => (what ? [`Stream ${quoted(this.#stream.id)}: ${what}.`] : []))
  }

  #noteDropped(batch: RowBatch): void {
    for (const [field, name] of batch.fields.entries()) {
      const values = this.#columns.has(name) ? 0 : batch.count((row) => batch.form(row, field) > Form.null)
      this.#dropped += values
      if (values > 0 && this.#undeclared.size <= mostNamed) this.#undeclared.add(name)
    }
  }

  #placesOf(paths: ReadonlyArray<Path>): ReadonlyArray<Place> {
    return paths.flatMap(([field = "", ...inside]) => {
      const column = this.#columns.get(field)
      return column ? [{ column: column.name, inside }] : []
    })
  }

  /** The highest cursor wins, then the latest extraction, and then the newcomer. */
  #merge(): Merge | undefined {
    const dedup = this.#dedup
    const key = this.#placesOf(dedup?.key ?? [])
    if (!dedup || key.length === 0) return undefined
    return {
      key,
      newestBy: [...this.#placesOf(dedup.cursor ? [dedup.cursor] : []), { column: metadata.extractedAt }],
      deletedAt: this.#removesRows ? this.#columns.get(deletedAtField)?.name : undefined,
      nullsMatch: true,
    }
  }
}
