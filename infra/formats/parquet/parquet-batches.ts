import { Cells, Form, isQuotedInJson } from "../../../domain/rows/cells.ts"
import { Operation, type Origin, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { printable } from "../../../domain/text.ts"
import { takeTurns } from "../../event-loop.ts"
import { CellOutput } from "./cells/cell-output.ts"
import type { RowGroupReader } from "./row-group-reader.ts"

/** A row group that has not been looked at yet. */
export interface Unread {
  readonly rows: number
  open(): Promise<RowGroupReader>
}

const maxRows = 4096
const maxBytes = 2 ** 18

/** Gathers the rows of row groups until they are enough for a batch. */
class Gathering {
  readonly builder: RowBuilder
  readonly #cells = new Cells()
  readonly #out = new CellOutput()
  /** Cells take memory too, even those that are null. */
  readonly #maxRows: number
  #rows = 0

  constructor(schema: RowSchema, origin: Origin) {
    this.builder = new RowBuilder(schema, origin)
    this.#maxRows = Math.min(maxRows, Math.ceil(maxBytes / 4 / schema.fields.length))
  }

  get isFull(): boolean {
    return this.#rows >= this.#maxRows || this.#out.length >= maxBytes
  }

  add(group: RowGroupReader, position: number): void {
    const out = this.#out
    const reason = group.write(out, this.#cells)
    this.#rows++
    if (reason === undefined) return this.builder.add(out.data, out.rowStart, out.length, this.#cells, position)
    const record = Buffer.from(this.#record())
    for (const field of this.builder.schema.fields.keys()) this.#cells.setNumber(field, Form.absent, 0)
    this.builder.add(record, 0, record.length, this.#cells, position, Operation.bad)
    this.builder.blame(reason)
  }

  pass(group: RowGroupReader): void {
    group.write(this.#out, this.#cells)
    this.#out.length = this.#out.rowStart
  }

  take(): ReadonlyArray<RowBatch> {
    const batches = this.builder.take()
    this.#rows = this.#out.length = 0
    return batches
  }

  #record(): string {
    const members = this.builder.schema.fields.map((name, field) => {
      const form = this.#cells.forms[field] ?? Form.null
      const text = this.#cells.text(this.#out.data, field)
      const isQuoted = isQuotedInJson(form) || (form === Form.number && !/\d/.test(text))
      return `${JSON.stringify(name)}:${form === Form.null ? "null" : isQuoted ? JSON.stringify(text) : text}`
    })
    return `{${members.join(",")}}`
  }
}

export async function* batchesOf(
  groups: ReadonlyArray<Unread>,
  schema: RowSchema,
  origin: Origin,
  after: number,
  say: (line: string) => void,
): AsyncGenerator<RowBatch, void, undefined> {
  const gathering = new Gathering(schema, origin)
  let position = 0
  let hasSpilled = false
  try {
    for (const unread of groups) {
      const last = position + unread.rows
      if (last <= Math.max(position, after)) {
        position = last
        continue
      }
      const group = await unread.open()
      try {
        while (position < last) {
          if (!group.isReady) await group.prepare()
          if (group.hasSpilled && !hasSpilled) {
            hasSpilled = true
            say(
              `${printable(origin.source)} has more pages side by side than fit in memory, so some of its columns go through a temporary file.`,
            )
          }
          if (++position > after) gathering.add(group, position)
          else {
            gathering.pass(group)
            if (position % maxRows === 0) await takeTurns()
          }
          if (gathering.isFull) yield* gathering.take()
        }
      } finally {
        await group.close()
      }
    }
    yield* position > after ? gathering.take() : [gathering.builder.none()]
  } finally {
    gathering.builder.close()
  }
}
