import assert from "node:assert/strict"
import { isUtf8 } from "node:buffer"
import { objectAt } from "../../build/infra/formats/values/to-objects.js"
import { bytesIn, encodeAll } from "../../build/infra/tables/copy/encode.js"
import { writtenRows } from "../../build/infra/tables/write-blocks.js"

/** Whatever came in, COPY must get text without NUL, in rows that all have the same fields. */
const expectRows = (data, fields) => {
  assert(!data.includes(0) && !data.includes("\r"), "COPY would refuse the rows' bytes.")
  const widths = new Set(
    data
      .toString("latin1")
      .split("\n")
      .slice(0, -1)
      .map((row) => row.split("\t").length),
  )
  assert(
    widths.size <= 1 && (!fields || widths.size === 0 || widths.has(fields)),
    "A value has run into its neighbour.",
  )
}

/** In binary, each row is a count of values, and each value a length and its bytes. */
const expectBinaryRows = (data, fields) => {
  let at = 0
  while (at < data.length) {
    assert.equal(data.readInt16BE(at), fields, "A row has another number of values than its table.")
    at += 2
    for (let field = 0; field < fields; field++) at += 4 + Math.max(0, data.readInt32BE(at))
  }
  assert.equal(at, data.length, "A value is longer than it says.")
}

/** Text from Postgres `isUnchecked`: its server has checked that it is UTF-8, and the target's does so again. */
export const expectEncoded = (layout, batches, dice, { isUnchecked } = {}) => {
  for (const block of encodeAll(layout, batches, { asText: dice.oneOf(true, false) })) {
    const { batch, bad, buffer, columns, trailers, isBinary } = block
    assert.equal(writtenRows(block).length + bad.length, batch.length, "A record is neither a row nor bad.")
    const expectAll = isBinary ? expectBinaryRows : expectRows
    const data = buffer.data.subarray(0, bytesIn(block))
    assert(isBinary || isUnchecked || isUtf8(data), "The rows are not UTF-8.")
    expectAll(data, columns.length + trailers.length)
  }
}

/** The rows as a transform gets them. A bad record is null. */
export const objectsIn = (batches) =>
  batches.flatMap((batch) =>
    Array.from({ length: batch.length }, (_, row) => (batch.isLive(row) ? objectAt(batch, row) : null)),
  )
