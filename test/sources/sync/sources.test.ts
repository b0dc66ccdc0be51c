import { Readable } from "node:stream"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { ledgerLayer, mapStage, runLoader } from "../../../src/effect.ts"
import { airbyteSource, recordsOf, singerSource } from "../../../src/sources.ts"
import { freshDatabase } from "../../support/databases.ts"

const catalog = { streams: [{ stream: { name: "t", json_schema: {} }, destination_sync_mode: "append" }] }
const json = '{"n":9007199254740993}'

it.for([
  {
    protocol: "Singer",
    sourceOf: singerSource,
    first: '{"type":"SCHEMA","stream":"t","schema":{"properties":{}}}\n',
    record: `{"type":"RECORD","stream":"t","record":${json}}\n`,
    state: '{"type":"STATE","value":{"at":1.50}}\n',
  },
  {
    protocol: "Airbyte",
    sourceOf: (options) => airbyteSource({ ...options, catalog, endIsProof: true }),
    first: "",
    record: `{"type":"RECORD","record":{"stream":"t","emitted_at":0,"data":${json}}}\n`,
    state: '{"type":"STATE","state":{"data":{"at":1.50}}}\n',
  },
])("$protocol messages feed a user's own stage, and the state is echoed after it", async (given) => {
  const { db } = await freshDatabase()
  const seen = []
  const note = (texts) => Effect.sync(() => void seen.push(...texts))
  const input = Readable.from([Buffer.from(given.first + given.record + given.record + given.state)])
  const stages = mapStage({ name: "keep", reaches: "complete", map: ({ items }) => note(items.flatMap(recordsOf)) })
  const report = await runLoader({ pipeline: "p", stages, ...given.sourceOf({ input, echo: note }) }).pipe(
    Effect.flatMap((run) => run.report()),
    Effect.provide(ledgerLayer({ db })),
    Effect.runPromise,
  )
  expect(seen).toEqual([json, json, expect.stringContaining('{"at":1.50}')])
  expect(report).toContain("keep[TOTAL](COMPLETE): 2 records")
})
