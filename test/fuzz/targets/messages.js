import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { decodeCatalog } from "../../../build/infra/protocols/airbyte/catalog.js"
import { ConfigChanges } from "../../../build/infra/protocols/airbyte/control.js"
import { merged, valuesOf } from "../../../build/infra/protocols/airbyte/merge-config.js"
import { airbyteProtocol } from "../../../build/infra/protocols/airbyte/messages.js"
import { airbyteTables } from "../../../build/infra/protocols/airbyte/policy.js"
import { resumptionOf } from "../../../build/infra/protocols/airbyte/resume.js"
import { Secrets } from "../../../build/infra/protocols/airbyte/secrets.js"
import { readDocument } from "../../../build/infra/protocols/document.js"
import { itemsOf } from "../../../build/infra/protocols/inbox.js"
import { readSingerConfig } from "../../../build/infra/protocols/singer/config.js"
import { SingerMessages } from "../../../build/infra/protocols/singer/messages.js"
import { singerTables } from "../../../build/infra/protocols/singer/policy.js"
import { stepsOf } from "../../../build/src/pipeline/gather.js"
import { catalog, samples } from "../inputs.js"
import { expectEncoded, objectsIn } from "../rows.js"
import { spoil, spoiltFile } from "../spoil.js"

const say = () => {}

const inTwo = (bytes, { between }) => {
  const cut = between(0, bytes.length)
  return [bytes.subarray(0, cut), bytes.subarray(cut)]
}

/** Takes messages as far as the bytes that would go to Postgres. A program may print between them, and a pipe may not. */
const read = async (bytes, dice, protocol, policy) => {
  const input = (async function* () {
    yield* inTwo(bytes, dice)
  })()
  if (dice.chance(0.7)) Object.assign(input, { onPrint: say })
  const layouts = new Map()
  for await (const { batches } of stepsOf(itemsOf(input, protocol), { rows: 100, bytes: 2 ** 16, afterMs: 1000 })) {
    for (const [stream, own] of batches) {
      if (!layouts.has(stream))
        layouts.set(stream, await Effect.runPromise(policy.layoutOf({ stream, sample: { batches: own } })))
      objectsIn(own)
      expectEncoded(layouts.get(stream), own, dice)
    }
  }
}

const singerConfig = readSingerConfig([])

export const singer = (dice) =>
  read(spoil(dice.oneOf(...samples.singer), dice), dice, new SingerMessages(), singerTables(singerConfig))

const readAirbyte = (bytes, dice, streams) =>
  read(bytes, dice, airbyteProtocol(streams, { endIsProof: true, say }), airbyteTables(streams, {}))

const streams = decodeCatalog(catalog)

export const airbyte = (dice) => readAirbyte(spoil(dice.oneOf(...samples.airbyte), dice), dice, streams)

export const airbyteCatalog = (dice, folder) => {
  const document = readDocument("catalog", spoiltFile(JSON.stringify(catalog), dice, folder))
  return readAirbyte(Buffer.from(samples.airbyte[0]), dice, decodeCatalog(document))
}

const config = '{\n  "token": "first one",\n  "more": { "id": 12345678901234567890 }\n}\n'
const control = JSON.stringify({
  type: "CONTROL",
  control: { type: "CONNECTOR_CONFIG", connectorConfig: { config: { token: "next", scopes: ["a"], more: { n: 1 } } } },
})

/** A source's new config must be merged into the old one as JavaScript would merge them. */
export const airbyteControl = (dice) => {
  const changes = new ConfigChanges((change) => {
    const result = JSON.parse(merged(Buffer.from(config), valuesOf(change)).toString())
    assert.deepEqual(result, { ...JSON.parse(config), ...JSON.parse(change.toString()) })
    new Secrets().learn(result, { isUpdate: true })
  })
  for (const block of [...inTwo(spoil(control, dice), dice), undefined]) changes.see(block)
}

const stateOf = (name, namespace) => ({ stream_descriptor: { name, namespace }, stream_state: { id: 1 } })
const states = [
  { type: "GLOBAL", global: { shared_state: { lsn: 1 }, stream_states: [stateOf("s"), stateOf("t", "n")] } },
  { type: "LEGACY", data: { bookmarks: { s: { id: 1 }, t: { id: 2 } } } },
  {
    type: "LEGACY",
    data: { streams: [{ stream_name: "s" }, { stream_name: "t", stream_namespace: "n", cursor: "1" }] },
  },
]

/** A pipeline's cursor may be any text, since another source may have had the pipeline before. */
export const airbyteState = (dice) => {
  const sharedCursor = String(spoil(JSON.stringify(dice.oneOf(...states)), dice))
  resumptionOf({ sharedCursor, cursors: [] }, streams, streams.slice(dice.between(1, 2)))
}
