import { counted, quoted } from "../../../domain/text.ts"
import type { TableRows } from "../../destinations/postgres/stream-table.ts"
import { dataError } from "../../load-error.ts"
import { Cells, Form } from "../../records/cells.ts"
import { JsonReader } from "../../records/json-reader.ts"
import { Kind, kindOf } from "../../records/kinds.ts"
import type { RecordBatch } from "../protocol.ts"
import type { AirbyteStream } from "./catalog.ts"
import { Layout, type Placement } from "./layout.ts"
import type { RecordMeta } from "./messages.ts"
import { RowWriter } from "./rows.ts"

type Batch = RecordBatch<AirbyteStream, RecordMeta>

const cells = new Cells()
const maxNamed = 20

/** A reader whose first fields are these, in this order. */
const readerOf = (fields: Iterable<string>): JsonReader => {
  const reader = new JsonReader()
  const object = Buffer.from(`{${Array.from(fields, (field) => `${JSON.stringify(field)}:0`).join()}}`)
  reader.read(object, 0, object.length, cells)
  return reader
}

/** Turns one stream's records into rows, and keeps count of what did not arrive as it was sent. */
export class StreamEncoder {
  readonly #stream: AirbyteStream
  readonly #layout: Layout
  #reader: JsonReader
  readonly #undeclared = new Set<string>()
  #counts = { dropped: 0, nulled: 0, cleaned: 0 }

  constructor(placement: Placement, removesRows: boolean) {
    this.#stream = placement.stream
    this.#layout = new Layout(placement, removesRows)
    this.#reader = readerOf(this.#layout.columns.keys())
  }

  encode(batch: Batch): TableRows {
    if (this.#stream.types.size === 0 && batch.ends.length > 0) this.#survey(batch)
    const slots = Array.from(this.#layout.columns, ([field, column], cell) => ({ cell, field, column }))
    const writer = new RowWriter(this.#stream, slots, batch.data, batch.ends.length)
    this.#each(batch, (bytes, meta) => {
      writer.write(cells, bytes, meta)
      const { fields } = this.#reader
      for (let cell = slots.length; cell < fields.length; cell++) {
        if ((cells.forms[cell] ?? Form.absent) <= Form.null) continue
        this.#counts.dropped++
        if (this.#undeclared.size <= maxNamed) this.#undeclared.add(fields[cell] ?? "")
      }
    })
    this.#counts.nulled += writer.nulled
    this.#counts.cleaned += writer.cleaned
    return { target: this.#layout.target, ...writer.rows }
  }

  /** One line for each way in which values were changed since the last call. */
  takeWarnings(): ReadonlyArray<string> {
    const { dropped, nulled, cleaned } = this.#counts
    this.#counts = { dropped: 0, nulled: 0, cleaned: 0 }
    const names = [...this.#undeclared].map((field, index) => (index < maxNamed ? quoted(field) : "and more"))
    return [
      dropped > 0 && `dropped ${counted(dropped, "value")} of fields that its schema lacks: ${names.join(", ")}`,
      nulled > 0 && `stored NULL for ${counted(nulled, "value")} that did not fit. _airbyte_meta says which`,
      cleaned > 0 && `removed NUL, or replaced half a surrogate pair, in ${counted(cleaned, "value")}`,
    ].flatMap((what) => (what ? [`Stream ${quoted(this.#stream.id)}: ${what}.`] : []))
  }

  /** A string stays text, even if it looks like a date: nothing says that the next one will. */
  #survey(batch: Batch): void {
    const found = new Map<string, number>()
    this.#each(batch, () =>
      this.#reader.fields.forEach((field, cell) => {
        const form = cells.forms[cell] ?? Form.absent
        if (form <= Form.null) return
        const kind =
          form === Form.string ? Kind.text : kindOf(form, batch.data, cells.starts[cell] ?? 0, cells.ends[cell] ?? 0)
        found.set(field, (found.get(field) ?? 0) | kind)
      }),
    )
    this.#layout.accommodate(found)
    this.#reader = readerOf(this.#layout.columns.keys())
  }

  /** Reads each record into `cells`. */
  #each({ data, ends, meta }: Batch, use: (bytes: number, meta: RecordMeta) => void): void {
    meta.forEach((about, index) => {
      const start = ends[index - 1] ?? 0
      const end = ends[index] ?? 0
      if (this.#reader.read(data, start, end, cells) !== undefined) {
        // The undeclared fields of earlier records may have filled the reader.
        this.#reader = readerOf(this.#layout.columns.keys())
        const flaw = this.#reader.read(data, start, end, cells)
        if (flaw !== undefined) throw dataError(`A record of ${quoted(this.#stream.id)} cannot be loaded: ${flaw}.`)
      }
      use(end - start, about)
    })
  }
}
