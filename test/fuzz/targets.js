import assert from "node:assert/strict"
import { isUtf8 } from "node:buffer"
import { statSync, writeFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import * as Effect from "effect/Effect"
import { decodeCatalog } from "../../dist/infra/protocols/airbyte/catalog.js"
import { airbyteProtocol } from "../../dist/infra/protocols/airbyte/messages.js"
import { airbyteTables } from "../../dist/infra/protocols/airbyte/policy.js"
import { itemsOf } from "../../dist/infra/protocols/inbox.js"
import { readSingerConfig } from "../../dist/infra/protocols/singer/config.js"
import { SingerMessages } from "../../dist/infra/protocols/singer/messages.js"
import { singerTables } from "../../dist/infra/protocols/singer/policy.js"
import { fileReader } from "../../dist/infra/storage/input/file-reader.js"
import { localFile } from "../../dist/infra/storage/input/local-file.js"
import { textFile } from "../../dist/infra/storage/input/text-file.js"
import { bytesIn, encodeAll } from "../../dist/infra/tables/copy/encode.js"
import { InferredLayout } from "../../dist/infra/tables/inferred/layout.js"
import { writtenRows } from "../../dist/infra/tables/write-blocks.js"
import { stepsOf } from "../../dist/src/pipeline/gather.js"
import { properties } from "./inputs.js"

const say = () => {}

/** Whatever came in, COPY must get text without NUL, in rows that all have the same fields. */
const expectRows = (data, fields) => {
  assert(isUtf8(data) && !data.includes(0) && !data.includes("\r"), "COPY would refuse the rows' bytes.")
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

const expectEncoded = (layout, batches, dice) => {
  for (const block of encodeAll(layout, batches, { asText: dice.oneOf(true, false) })) {
    const { batch, bad, buffer, columns, trailers, isBinary } = block
    assert.equal(writtenRows(block).length + bad.length, batch.length, "A record is neither a row nor bad.")
    const expectAll = isBinary ? expectBinaryRows : expectRows
    expectAll(buffer.data.subarray(0, bytesIn(block)), columns.length + trailers.length)
  }
}

const packed = (bytes, { oneOf }) =>
  oneOf(
    ...Array.from({ length: 8 }, () => () => bytes),
    () => gzipSync(bytes),
    () => Buffer.from(`\ufeff${bytes.toString()}`, "utf16le"),
  )()

const files = async (bytes, dice, path) => {
  const content = packed(bytes, dice)
  writeFileSync(path, content)
  const file = textFile(localFile(path, path, statSync(path)), {}, new AbortController().signal)
  const [notation, limits] = [{ nulls: [] }, { rows: dice.oneOf(1, 1000), bytes: 2 ** 16 }]
  const reader = fileReader([{ file }], { stream: "t", notation, limits, say })
  const rules = { table: "t", unknownFields: "add", types: new Map(), key: [], notation, say }
  const layout = new InferredLayout([], await reader.sample(), rules)
  for await (const { batches } of reader.stretches()) expectEncoded(layout, batches, dice)
}

const messages = async (bytes, dice, protocol, policy) => {
  const cut = dice.between(0, bytes.length)
  const input = (async function* () {
    yield* [bytes.subarray(0, cut), bytes.subarray(cut)]
  })()
  const layouts = new Map()
  for await (const { batches } of stepsOf(itemsOf(input, protocol), { rows: 100, bytes: 2 ** 16, afterMs: 1000 })) {
    for (const [stream, own] of batches) {
      if (!layouts.has(stream))
        layouts.set(stream, await Effect.runPromise(policy.layoutOf({ stream, sample: { batches: own } })))
      expectEncoded(layouts.get(stream), own, dice)
    }
  }
}

const singerConfig = readSingerConfig([])
const streams = decodeCatalog({
  streams: [
    { stream: { name: "s", json_schema: { properties } }, sync_mode: "incremental", destination_sync_mode: "append" },
  ],
})

/** Each takes bytes as far as the rows that would go to Postgres. */
export const targets = {
  files,
  singer: (bytes, dice) => messages(bytes, dice, new SingerMessages(), singerTables(singerConfig)),
  airbyte: (bytes, dice) =>
    messages(bytes, dice, airbyteProtocol(streams, { endIsProof: true, say }), airbyteTables(streams, {})),
}
