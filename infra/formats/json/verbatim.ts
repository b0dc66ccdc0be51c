import { LF } from "../../../domain/rows/ascii.ts"
import { type BadRecord, Operation, type RowBatch } from "../../../domain/rows/row-batch.ts"

/** A batch's good records, a line each. */
export interface Lines {
  readonly bytes: Uint8Array
  readonly rows: number
  readonly bad: ReadonlyArray<BadRecord>
}

const lineEnd = Buffer.of(LF)

/** In valid JSON a line end is always between tokens, so it can go, and the indentation with it. */
export const onOneLine = (record: Buffer): Buffer =>
  record.includes(LF) || record.includes("\r")
    ? Buffer.from(record.toString("latin1").replace(/[\r\n][\r\n\t ]*/g, ""), "latin1")
    : record

/** Keeps the bytes of JSON records. Good lines that follow each other are copied as one. */
export const verbatim = (batch: RowBatch): Lines => {
  const { data, bounds } = batch.storage
  const parts: Array<Buffer> = []
  const bad: Array<BadRecord> = []
  let [from, to, rows] = [0, 0, 0]
  const cutAt = (start: number): void => {
    if (to > from) parts.push(data.subarray(from, to))
    from = to = start
  }

  for (let row = 0; row < batch.length; row++) {
    if (batch.operation(row) === Operation.bad) bad.push(batch.badRecord(row))
    if (!batch.isLive(row)) continue
    rows++
    if (batch.schema.syntax === "values" || batch.schema.shaped) {
      parts.push(onOneLine(Buffer.from(batch.object(row))), lineEnd)
      continue
    }
    const start = bounds[2 * batch.cellOf(row)] ?? 0
    const end = bounds[2 * batch.cellOf(row) + 1] ?? 0
    if (start !== to) cutAt(start)
    const isOneLine = row + 1 < batch.length && batch.position(row + 1) === batch.position(row) + 1
    if (isOneLine && data[end] === LF) to = end + 1
    else {
      cutAt(end)
      parts.push(onOneLine(data.subarray(start, end)), lineEnd)
    }
  }
  cutAt(0)
  return { bytes: Buffer.concat(parts), rows, bad }
}
