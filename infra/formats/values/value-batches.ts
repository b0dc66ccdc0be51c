import { Operation, type Origin, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { ObjectReader, type Original } from "./from-objects.ts"

/** Makes batches of one stream from plain objects. Their keys are added to the schema's fields as they appear. */
export class ValueBatches {
  readonly schema: RowSchema
  readonly #reader: ObjectReader
  #builder: RowBuilder
  #rows = 0

  /** `about` may name fields that are known beforehand. */
  constructor(about: Pick<RowSchema, "stream"> & Partial<RowSchema>) {
    const fields = [...(about.fields ?? [])]
    this.schema = { ...about, fields, syntax: "values", hasHeader: false }
    this.#reader = new ObjectReader(fields, about.wasCsv)
    this.#builder = new RowBuilder(this.schema, { source: about.stream, unit: "row" })
  }

  /** Adds the stream's next row. `undefined` is a filtered one, and one that no table could hold is a bad one. */
  add(row: unknown, operation: number = Operation.put): void {
    this.#reader.read(this.#builder, row, ++this.#rows, operation)
  }

  /** Says where the next rows come from. All earlier ones must have been taken. */
  from(origin: Origin): void {
    if (origin === this.#builder.origin) return
    this.#builder.close()
    this.#builder = new RowBuilder(this.schema, origin)
  }

  /** Adds what a row of another batch has become. A bad one stays as it is. */
  addInPlaceOf(original: Original, row: unknown): void {
    const { batch } = original
    const [position, operation] = [batch.position(original.row), batch.operation(original.row)]
    if (operation !== Operation.bad) return this.#reader.read(this.#builder, row, position, operation, original)
    const { raw, reason } = batch.badRecord(original.row)
    this.#reader.readBad(this.#builder, raw, position, reason)
  }

  /** The rows that were added since the last call. If there are none, a batch that says that the stream is there. */
  take(): ReadonlyArray<RowBatch> {
    const batches = this.#builder.take()
    return batches.length > 0 ? batches : [this.#builder.none()]
  }
}
