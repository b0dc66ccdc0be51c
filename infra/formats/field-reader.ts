import { isAscii, isUtf8 } from "node:buffer"
import { Cells } from "../../domain/rows/cells.ts"
import type { PooledBuffer } from "../../domain/rows/pooled-buffer.ts"
import { Operation, type Origin, type RowBatch } from "../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../domain/rows/row-builder.ts"
import type { RowSchema } from "../../domain/rows/row-schema.ts"
import { notUtf8, notUtf8Alone } from "./not-utf8.ts"
import type { Span } from "./split.ts"

/** Finds the fields in the records of one file. */
export interface FieldReader
  extends Pick<RowSchema, "fields" | "syntax" | "hasHeader" | "unnamed" | "repeats" | "allowsDecimalComma"> {
  /** Fills `cells` from one record, or says what is wrong with it. */
  read(data: Buffer, start: number, end: number, cells: Cells): string | undefined
}

/** Consecutive records of one file, not yet parsed. */
export interface Piece {
  readonly data: Buffer
  /** Holds `data` until the next piece is asked for. */
  readonly buffer: PooledBuffer | undefined
  readonly spans: ReadonlyArray<Span>
}

const cells = new Cells()

/** A few records of another encoding pass for UTF-8 by chance, so it takes most of those that are not ASCII. */
const isMostlyUtf8 = (data: Buffer, spans: ReadonlyArray<Span>): boolean => {
  const records = spans.map(({ start, end }) => data.subarray(start, end)).filter((record) => !isAscii(record))
  return 2 * records.filter((record) => isUtf8(record)).length > records.length
}

/** Finds the cells of a piece's records. There is always a batch, even for none. */
export const scan = (
  { data, buffer, spans }: Piece,
  reader: FieldReader,
  schema: RowSchema,
  origin: Origin,
): ReadonlyArray<RowBatch> => {
  const builder = new RowBuilder(schema, origin, { data, buffer, records: spans.length })
  const allValid = isUtf8(data.subarray(spans[0]?.start, spans.at(-1)?.end))
  const isMixed = !allValid && isMostlyUtf8(data, spans)
  for (const { start, end, line } of spans) {
    const flaw =
      allValid || isUtf8(data.subarray(start, end))
        ? reader.read(data, start, end, cells)
        : `it ${isMixed ? notUtf8Alone : notUtf8(data.subarray(start, end))}`
    builder.add(data, start, end, cells, line, flaw === undefined ? Operation.put : Operation.bad)
    if (flaw !== undefined) builder.blame(flaw)
  }
  builder.close()
  return spans.length > 0 ? builder.take() : [builder.none()]
}
