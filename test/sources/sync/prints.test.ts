import { describe, expect, it } from "vitest"
import { isPrint } from "../../../infra/protocols/prints.ts"
import { airbyteConnector, singerTap } from "../../../src/sources.ts"
import { itOnServer } from "../../support/databases.ts"
import { pipelineSpace } from "../../support/pipelines.ts"
import { attemptWrite, record, stream } from "../airbyte/harness.ts"

const lineOf = (text) => ({ data: Buffer.from(text), start: 0, end: Buffer.byteLength(text), number: 1 })
const streams = [stream("t", { id: "integer" })]

it.for([
  "DeprecationWarning: old call",
  "[INFO] 3 of {total} pages",
  "{'page': 2, 'rows': [{'id': 1}]}",
  'é got {"ok":true} and {"type":"user"}',
  '{"level":"info","msg":"a logger\'s own JSON"}',
  "42",
])("%s is only a print", (text) => expect(isPrint(lineOf(text))).toBe(true))

it("no part of a message is a print, whatever is printed around it", () => {
  for (const message of [record("t", { id: 1 }), '{"record":{"id":1},"stream":"t","\\u0074ype":"record"}']) {
    const heads = Array.from(message, (_, at) => message.slice(0, at + 1))
    const tails = Array.from(message.slice(0, -3), (_, at) => message.slice(at))
    const lines = [
      ...heads,
      ...heads.map((head) => `50% ${head}`),
      ...tails,
      `${message} done`,
      JSON.stringify(message),
    ]
    expect(lines.filter((line) => isPrint(lineOf(line)))).toEqual([])
  }
})

describe.for([
  {
    protocol: "Airbyte",
    sourceOf: (command, options) => airbyteConnector(command, { ...options, catalog: { streams } }),
    first: "",
    recordOf: (id) => record("t", { id }),
  },
  {
    protocol: "Singer",
    sourceOf: singerTap,
    first: '{"type":"SCHEMA","stream":"public-t","schema":{"properties":{"id":{"type":"integer"}}}}',
    recordOf: (id) => `{"type":"RECORD","stream":"public-t","record":{"id":${id}}}`,
  },
])("a $protocol source that we run", ({ sourceOf, first, recordOf }) => {
  itOnServer("has its prints logged, but fails on a message behind one, and on nothing but prints", async () => {
    const { load, file, tally } = await pipelineSpace()
    const logged = []
    const run = (...lines) => {
      const path = file("out", Buffer.from(lines.join("\n"), "latin1"))
      return load(sourceOf(["sh", "-c", `cat ${path}`], { onLog: (line) => logged.push(line) }), { rereads: "append" })
    }
    await run(first, recordOf(1), "DeprecationWarning: old call", "café in Latin-1", recordOf(2))
    expect(logged).toEqual(["DeprecationWarning: old call", "caf\ufffd in Latin-1"])
    await expect(run(first, `50%${recordOf(3)}`)).rejects.toThrow("Line 2 of the input")
    await expect(run(first, recordOf(3).slice(0, 30))).rejects.toThrow("Line 2 of the input")
    await expect(run("usage: source [options]")).rejects.toThrow("not one message")
    expect(await tally()).toBe("2,2,2")
  })
})

itOnServer("in a pipe a print fails, since nothing shows that the input is a source's at all", async () => {
  const { db } = await pipelineSpace()
  expect((await attemptWrite(db, streams, ["id,name"])).error).toContain("is not a JSON object")
})
