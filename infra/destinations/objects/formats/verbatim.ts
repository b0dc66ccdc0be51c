import { LF } from "../../../records/ascii.ts"
import { Cells, cellReader, type Piece } from "../../../records/cells.ts"
import { type BadRecord, badRecord } from "../../postgres/encode.ts"

/** A piece's good records, a line each. */
export interface Lines {
  readonly bytes: Uint8Array
  readonly rows: number
  readonly bad: ReadonlyArray<BadRecord>
}

const cells = new Cells()
const lineEnd = Buffer.of(LF)

/** In valid JSON a line end is always between tokens, so it can go, and the indentation with it. */
const onOneLine = (record: Buffer): Buffer =>
  Buffer.from(record.toString("latin1").replace(/[\r\n][\r\n\t ]*/g, ""), "latin1")

/** Checks JSON records, and keeps their bytes. Good lines that follow each other are not even copied. */
export const verbatim = (piece: Piece): Lines => {
  const { data, spans } = piece
  const read = cellReader(piece, cells)
  const parts: Array<Buffer> = []
  const bad: Array<BadRecord> = []
  let [from, to] = [0, 0]
  const cutAt = (start: number): void => {
    if (to > from) parts.push(data.subarray(from, to))
    from = to = start
  }

  for (const span of spans) {
    const flaw = read(span)
    if (flaw !== undefined) {
      bad.push(badRecord(piece, span, flaw))
      continue
    }
    if (span.start !== to) cutAt(span.start)
    if (span.lastLine === span.line && data[span.end] === LF) to = span.end + 1
    else {
      cutAt(span.end)
      const record = data.subarray(span.start, span.end)
      parts.push(span.lastLine === span.line ? record : onOneLine(record), lineEnd)
    }
  }
  cutAt(0)
  return {
    bytes: parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts),
    rows: spans.length - bad.length,
    bad,
  }
}
