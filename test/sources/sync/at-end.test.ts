import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { describe, expect, it } from "vitest"
import { dataError } from "../../../domain/load-error.ts"
import { accumulateStage, branch, ledgerLayer, mapStage, runLoader } from "../../../src/effect.ts"
import { airbyteSource, recordsOf, singerSource } from "../../../src/sources.ts"
import { freshDatabase, ledgerOn } from "../../support/databases.ts"

const catalog = { streams: [{ stream: { name: "t", json_schema: {} }, destination_sync_mode: "append" }] }

describe.for([
  {
    protocol: "Singer",
    sourceOf: singerSource,
    first: '{"type":"SCHEMA","stream":"t","schema":{"properties":{}}}\n',
    record: (n) => ({ type: "RECORD", stream: "t", record: { n } }),
    state: (value) => ({ type: "STATE", value }),
  },
  {
    protocol: "Airbyte",
    sourceOf: (options) => airbyteSource({ ...options, catalog, endIsProof: true }),
    first: "",
    record: (n) => ({ type: "RECORD", record: { stream: "t", emitted_at: 0, data: { n } } }),
    state: (value) => ({
      type: "STATE",
      state: { type: "STREAM", stream: { stream_descriptor: { name: "t" }, stream_state: value } },
    }),
  },
])("$protocol messages before a stage that flushes at the end", ({ sourceOf, first, record, state }) => {
  /** Sends a record and a state of 1 KB for each page. */
  const sync = async (pages, { ending = () => {}, around = (stage) => stage } = {}) => {
    const { db } = await freshDatabase()
    const [written, echoed] = [[], []]
    async function* input() {
      yield Buffer.from(first)
      for (let n = 0; n < pages; n++)
        yield Buffer.from(`${JSON.stringify(record(n))}\n${JSON.stringify(state({ n, padding: "x".repeat(1000) }))}\n`)
      ending()
    }
    const echo = (lines) => Effect.sync(() => lines.forEach((line) => echoed.push(Number(/"n":(\d+)/.exec(line)[1]))))
    const atEnd = accumulateStage({
      name: "write",
      reaches: "complete",
      flush: "at-end",
      start: () => Effect.succeed([]),
      accept: (records, { items }) => Effect.succeed([...records, ...items.flatMap(recordsOf)]),
      finish: (records) => Effect.sync(() => records.forEach((json) => written.push(JSON.parse(json).n))),
    })
    const loading = runLoader({
      pipeline: "p",
      stages: around(atEnd),
      ...sourceOf({ input: input(), echo, batchRows: 100 }),
    }).pipe(
      Effect.match({ onSuccess: () => undefined, onFailure: ({ message }) => message }),
      Effect.provide([ledgerLayer({ db }), Logger.layer([])]),
    )
    const error = await Effect.runPromise(loading)
    const [{ status }] = await (await ledgerOn(db)).runs()
    return { written, echoed, error, status }
  }
  const all = Array.from({ length: 6000 }, (_, n) => n)

  it("6 MB of states are all echoed, in order", async () => {
    expect(await sync(6000)).toEqual({ written: all, echoed: all, error: undefined, status: "finished" })
  })

  it("so they are if the stage is one way of a branch", async () => {
    const around = (stage) => branch(mapStage({ name: "other", reaches: "complete", map: () => Effect.void }), stage)
    expect(await sync(6000, { around })).toMatchObject({ echoed: all, status: "finished" })
  })

  it("a source that fails after 3 states fails the run, with nothing written or echoed", async () => {
    const ending = () => {
      throw dataError("The pipe broke.")
    }
    expect(await sync(3, { ending })).toEqual({
      written: [],
      echoed: [],
      error: expect.stringContaining("The pipe broke"),
      status: "failed",
    })
  })
})
