import { expect, it } from "vitest"
import { rawRecord, schema, singerTarget } from "./target.ts"

const arrayOf = (type) => ({ type: "array", items: { type } })
const t = schema("t", {
  id: "integer",
  v: "number",
  o: "object",
  a: arrayOf("number"),
  s: "string",
  j: { type: ["number", "object"] },
})
const json = (id, word) =>
  `{"id": ${id}, "s": "\\"${word}\\\\", "v": ${word}, "o": {"${word}": [${word}, "NaN"]}, "a": [1,${word}], "j": ${word}}`
const row = (id, word, version) => `${id},${word},{"${word}": [null, "NaN"]},{1,${word}},"${word}\\,,${version}`

it("NaN and the infinities are kept as numbers, and become null inside JSON, also in a BATCH", async () => {
  const { run, rows, file } = await singerTarget()
  const { error, said, echoed } = await run([
    t,
    rawRecord("t", json(0, "NaN")),
    `{"record": ${json(1, "Infinity")}, "extra": NaN, "version": 7, "stream": "t", "type": "RECORD"}`,
    { type: "BATCH", stream: "t", encoding: { format: "jsonl" }, manifest: [file("b", `${json(2, "-Infinity")}\n`)] },
    '{"type": "SCHEMA", "stream": "u", "schema": {"properties": {"n": {"type": "integer", "maximum": Infinity}}}}',
    '{"type": "STATE", "value": {"at": -Infinity}}',
  ])
  expect([error, echoed]).toEqual([undefined, ['{"at": -Infinity}']])
  expect(await rows("select id, v, o, a, s, j, _sdc_table_version from t order by 1")).toEqual([
    row(0, "NaN", ""),
    row(1, "Infinity", 7),
    row(2, "-Infinity", ""),
  ])
  expect(said).toMatch(/^"t" had NaN or Infinity 12 times[^\n]*$/)
})

it("nothing else that is not JSON gets in with them", async () => {
  const { run } = await singerTarget()
  for (const [text, why] of [
    ...['{"v":1NaN}', '{"v":-NaN}', '{"v":nan}', "{NaN:1}"].map((text) => [text, /not valid JSON/]),
    ['{"id":NaN}', /"id" is "NaN", which is not a number/],
    ['{"v":"NaN","o":{"x":NaN}}', /its schema says "number or null"/],
  ])
    expect((await run([t, rawRecord("t", text)])).error).toMatch(why)
})

it("a file of JSON lines still may not have them", async () => {
  const { load, file } = await singerTarget()
  await expect(load(file("a.jsonl", '{"v":1}\n{"v":NaN}\n'))).rejects.toThrow(/not valid JSON/)
})
