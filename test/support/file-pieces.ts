import { Form } from "../../domain/rows/cells.ts"
import { sniff } from "../../infra/formats/dialect.ts"
import { scan } from "../../infra/formats/field-reader.ts"
import { piecesOf } from "../../infra/storage/input/pieces.ts"

/** A file that arrives in blocks of the given size. */
export const inBlocks = (bytes, size) => {
  async function* blocks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
  }
  return { name: "data", peek: () => ({ blocks: blocks(), packing: { encoding: "utf-8", rawBytes: 0 } }) }
}

/** The pieces of a file, each with its rows as texts, their lines and its bookmark. No database is involved. */
export const readPieces = async (file, limits, from, options = {}) => {
  const dialect = await sniff(file, options)
  const pieces = []
  for await (const piece of piecesOf("data", file.peek(), dialect, () => limits, from)) {
    const rows = scan(piece, dialect.reader, dialect.reader, { source: "data", unit: "line" }).flatMap((batch) =>
      Array.from({ length: batch.length }, (_, row) =>
        batch.fields.map((_, field) => (batch.form(row, field) === Form.null ? null : batch.text(row, field))),
      ),
    )
    pieces.push({ rows, lines: piece.spans.map(({ line }) => line), bookmark: piece.bookmark })
  }
  return pieces
}
