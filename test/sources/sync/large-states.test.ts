import { expect } from "vitest"
import { airbyteConnector, singerTap } from "../../../src/sources.ts"
import { itOnServer as it } from "../../support/databases.ts"
import { pipelineSpace } from "../../support/pipelines.ts"
import { record, state, stream } from "../airbyte/harness.ts"

// The third would hide the second from the ledger, if they shared a checkpoint.
const positions = ["a".repeat(2 ** 20), "b".repeat(16 * 2 ** 20 + 1), "c"]
const refusal = /^A (state|cursor) can have at most 16 MiB, and this one has 16,777,\d+ bytes\. .{1,100}$/

const printing = (file, lines) => ["sh", "-c", `cat ${file("out", lines.join("\n"))}`]

const tapLines = [
  '{"type":"SCHEMA","stream":"public-t","schema":{"properties":{"id":{"type":"integer"}}}}',
  ...positions.flatMap((value, id) => [
    JSON.stringify({ type: "RECORD", stream: "public-t", record: { id } }),
    JSON.stringify({ type: "STATE", value }),
  ]),
]

const sources = {
  "a tap": (file) => singerTap(printing(file, tapLines)),
  "a connector": (file) => {
    const lines = positions.flatMap((position, id) => [record("t", { id }), state("t", position)])
    return airbyteConnector(printing(file, lines), { catalog: { streams: [stream("t", { id: "integer" })] } })
  },
  pages: () => () => positions.map((cursor, id) => ({ stream: "t", rows: [{ id }], cursor })),
}

for (const [name, sourceOf] of Object.entries(sources))
  it(`a position of more than 16 MiB from ${name} is refused, and the one before it is kept with its row`, async () => {
    const { load, file, tally, ledger } = await pipelineSpace()
    await expect(load(sourceOf(file))).rejects.toThrow(refusal)
    expect(await tally()).toBe("1,1,0")
    expect(JSON.stringify(await ledger.resumePoint("p")).includes(positions[0])).toBe(true)
  })

it("a tap's overwrite is refused at such a state, before it replaces anything", async () => {
  const { load, file, tally, query } = await pipelineSpace()
  await query("create table t as select 7::bigint as id")
  const tap = singerTap(printing(file, tapLines), { config: { load_method: "overwrite" } })
  await expect(load(tap)).rejects.toThrow(refusal)
  expect(await tally()).toBe("1,1,7")
})
