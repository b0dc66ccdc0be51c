import assert from "node:assert/strict"
import { isUtf8 } from "node:buffer"
import { writeFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import * as Effect from "effect/Effect"
import { Layout } from "../../dist/infra/destinations/postgres/layout.js"
import { decodeCatalog } from "../../dist/infra/protocols/airbyte/catalog.js"
import { StreamEncoder } from "../../dist/infra/protocols/airbyte/encoder.js"
import { airbyteProtocol } from "../../dist/infra/protocols/airbyte/messages.js"
import { placeStreams } from "../../dist/infra/protocols/airbyte/placement.js"
import { readSingerConfig } from "../../dist/infra/protocols/singer/config.js"
import { SingerFormat } from "../../dist/infra/protocols/singer/format.js"
import { SingerMessages } from "../../dist/infra/protocols/singer/messages.js"
import { stepsOf } from "../../dist/infra/protocols/steps.js"
import { survey } from "../../dist/infra/records/survey.js"
import { fileSource } from "../../dist/infra/sources/file-source.js"
import { textFile } from "../../dist/infra/sources/text-file.js"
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

const packed = (bytes, { oneOf }) =>
  oneOf(
    ...Array.from({ length: 8 }, () => () => bytes),
    () => gzipSync(bytes),
    () => Buffer.from(`\ufeff${bytes.toString()}`, "utf16le"),
  )()

const files = async (bytes, dice, path) => {
  const content = packed(bytes, dice)
  writeFileSync(path, content)
  const file = textFile({ name: path, path, sizeBytes: content.length }, undefined, new AbortController().signal)
  const source = fileSource([{ file, standing: { status: "new" } }], {
    limits: { rows: dice.oneOf(1, 1000), bytes: 2 ** 16 },
    say,
  })
  const [sample, notation] = [await source.sample(), { nulls: [] }]
  const layout = new Layout([], sample, survey(sample, notation), {
    table: "t",
    unknownFields: "add",
    types: new Map(),
    key: [],
    notation,
    say,
  })
  for await (const { pieces } of source.chunks()) {
    for (const piece of pieces) {
      const { data, columns, spans, bad } = layout.encode(piece, { trailers: 0, firstRow: 0 })
      assert.equal(spans.length + bad.length, piece.spans.length, "A record is neither a row nor bad.")
      expectRows(data, columns.length)
    }
  }
}

const messages = async (bytes, dice, protocol, rowsOf) => {
  const cut = dice.between(0, bytes.length)
  const input = (async function* () {
    yield* [bytes.subarray(0, cut), bytes.subarray(cut)]
  })()
  for await (const { batches } of stepsOf(input, protocol, { rows: 100, bytes: 2 ** 16, afterMs: 1000 }))
    for (const batch of batches) expectRows(rowsOf(batch).data)
}

const singerConfig = readSingerConfig([])
const streams = decodeCatalog({
  streams: [
    { stream: { name: "s", json_schema: { properties } }, sync_mode: "incremental", destination_sync_mode: "append" },
  ],
})
const [placed] = Effect.runSync(placeStreams({ query: () => Effect.succeed([]) }, streams, "public"))

/** Each takes bytes as far as the rows that would go to Postgres. */
export const targets = {
  files,
  singer: (bytes, dice) => {
    const format = new SingerFormat(singerConfig, say)
    return messages(bytes, dice, new SingerMessages(), (batch) => format.rowsOf(batch))
  },
  airbyte: (bytes, dice) => {
    const encoder = new StreamEncoder(placed, true)
    return messages(bytes, dice, airbyteProtocol(streams, { endIsProof: true, say }), (batch) => encoder.encode(batch))
  },
}
