import { join } from "node:path"
import { Readable } from "node:stream"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { expect, it } from "vitest"
import { jsonLines, objectStages, openObjectStore } from "../../src/destinations.ts"
import {
  accumulateStage,
  checkpointStage,
  ledgerLayer,
  loadFiles,
  mapStage,
  runHost,
  runLoader,
  startHosts,
} from "../../src/effect.ts"
import { airbyteSource, singerSource } from "../../src/sources.ts"
import { loadledger } from "../support/command-line.ts"
import { freshDatabase, scratchFolder } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"

/** Runs an effect, which must succeed, and gives its warnings. */
const warningsOf = async (effect, db) => {
  const warnings = []
  const logger = Logger.make(({ logLevel, message }) => logLevel === "Warn" && warnings.push(...message))
  const layers = [ledgerLayer({ db: db ?? (await freshDatabase()).db }), Logger.layer([logger])]
  await Effect.runPromise(Effect.provide(Effect.scoped(effect), layers))
  return warnings
}

const nothing = () => Effect.void
const sink = (more) => mapStage({ name: "sink", reaches: "complete", partitions: 2, map: nothing, ...more })
const flow = { pipeline: "p", stages: sink(), source: nothing }
const silence = () => ({ input: Readable.from([]), echo: nothing })
const catalog = { streams: [{ stream: { name: "t", json_schema: {} }, destination_sync_mode: "append" }] }

it("loadFiles names its unknown options in one warning, and loads", async () => {
  const { db, file, rows } = await workspace()
  const load = loadFiles({
    inputs: [file("in.csv", "n\n1\n")],
    table: "t",
    maxError: 5,
    colour: "red",
    json: undefined,
  })
  expect(await warningsOf(load, db)).toEqual([
    'loadFiles has no option "maxError", and ignores it. Did you mean "maxErrors"? loadFiles has no option "colour", and ignores it. Remove it.',
  ])
  expect(await rows()).toEqual(["1"])
})

it.for([
  { call: "runLoader", right: "budgetBytes", effect: () => runLoader({ ...flow, budget_bytes: 1 }) },
  { call: "startHosts", right: "takeover", effect: () => startHosts({ ...flow, hosts: ["a"], takeOver: true }) },
  {
    call: "runHost",
    right: "queueSize",
    effect: () =>
      Effect.andThen(
        startHosts({ ...flow, hosts: ["a"] }),
        runHost({ ...flow, run: 1, host: "a", streams: ["s"], queueSzie: 1 }),
      ),
  },
  {
    call: 'The stage "sink"',
    right: "route",
    effect: () => runLoader({ ...flow, stages: sink({ routes: "stream" }) }),
  },
  {
    call: 'The stage "gather"',
    right: "cleanUp",
    effect: () => {
      const steps = { start: nothing, accept: nothing, finish: nothing, cleanup: nothing }
      return runLoader({ ...flow, stages: accumulateStage({ name: "gather", reaches: "complete", ...steps }) })
    },
  },
  {
    call: 'The stage "whole"',
    right: "recovers",
    effect: () => runLoader({ ...flow, stages: checkpointStage({ name: "whole", apply: nothing, recover: true }) }),
  },
  {
    call: "singerSource",
    right: "batchRows",
    effect: () => runLoader({ ...flow, ...singerSource({ ...silence(), batchRow: 1 }) }),
  },
  {
    call: "airbyteSource",
    right: "gatherMs",
    effect: () => runLoader({ ...flow, ...airbyteSource({ ...silence(), catalog, endIsProof: true, gatherMS: 1 }) }),
  },
  {
    call: "objectStages",
    right: "uploaders",
    effect: () =>
      Effect.flatMap(openObjectStore(scratchFolder()), (store) =>
        objectStages({ store, format: jsonLines(), uploader: 1 }),
      ),
  },
])("$call warns once, and suggests $right", async ({ call, right, effect }) => {
  expect(await warningsOf(effect())).toEqual([
    expect.stringMatching(`^${call} has no option "\\w+", and ignores it. Did you mean "${right}"\\?$`),
  ])
})

it("the fields of a stage that is an instance of a class are its own business", async () => {
  class Counter {
    name = "count"
    reaches = "complete"
    seen = 0
    map = nothing
  }
  expect(await warningsOf(runLoader({ ...flow, stages: mapStage(new Counter()) }))).toEqual([])
})

it.for([[], ["--mode", "overwrite"], ["--partition-by", "n", "--to", "objects"]].map((flags) => ({ flags })))(
  "the command never warns of its own flags: $flags",
  async ({ flags }) => {
    const { db, file, folder } = await workspace()
    file("in.csv", "n\n1\n")
    const own = ["--db", db, "--json", "--null", "x", "--type", "n=integer", "--fail-after", "5m"]
    expect(await loadledger(["load", join(folder, "in.csv"), "--table", "t", ...own, ...flags])).toMatchObject({
      code: 0,
      stderr: expect.not.stringContaining("has no option"),
    })
  },
)
