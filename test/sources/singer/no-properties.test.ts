import { expect, it } from "vitest"
import { rawRecord, record, schema, singerTarget } from "./target.ts"

const open = (json, key = []) => ({ type: "SCHEMA", stream: "t", schema: json, key_properties: key })
const keyed = open({ type: "object" }, ["_id"])
const bare = { add_record_metadata: false }

it("a schema with no properties gets its columns from the records", async () => {
  const { run, rows } = await singerTarget()
  const empty = open({ type: "object", properties: {}, additionalProperties: true })
  const { said } = await run([empty, record("t", { _id: "k1", city: "Oslo", _sdc_sequence: "x" })])
  expect([said, await rows("select _id, city, _sdc_sequence > 0 from t")]).toEqual(["", ["k1,Oslo,t"]])
})

it("its columns are added and widened from batch to batch and run to run, and a record replaces its row", async () => {
  const { run, rows, columns, count } = await singerTarget()
  await run([keyed], bare)
  expect(await count("pg_tables where tablename = 't'")).toBe(0)
  const first = [
    { _id: 1, n: 1, j: { a: 1 }, s: "2024-01-01" },
    { _id: 2, n: 2, s: "x", never: null },
  ]
  await run([keyed, ...first.map((values) => record("t", values))], { ...bare, batch_size_rows: 1 })
  expect(await columns()).toEqual({ _id: "bigint", n: "bigint", j: "jsonb", s: "text" })
  await run([keyed, rawRecord("t", '{"_id":2,"n":NaN}'), record("t", { _id: "k", j: "x", b: true })], bare)
  expect(await columns()).toEqual({ _id: "text", n: "numeric", j: "text", s: "text", b: "boolean" })
  expect(await rows()).toEqual(['1,1,{"a": 1},2024-01-01,', "2,NaN,,,", "k,,x,,t"])
  expect(await count("pg_constraint where conname = 't_pkey'")).toBe(1)
  expect((await run([keyed, record("t", { n: 1 })], bare)).error).toMatch(/no value for its key "_id"/)
})

it("such a stream carries on with columns that a schema declared, and takes deletes and overwrites", async () => {
  const { run, rows, count } = await singerTarget()
  const declared = schema("t", { _id: "integer", j: "object", s: "string" }, ["_id"])
  await run([
    declared,
    ...[1, 2].map((_id) => record("t", { _id, j: {}, s: "a" })),
    keyed,
    record("t", { _id: 1, j: "x", s: null }),
    record("t", { _id: 2, _sdc_deleted_at: "2024-01-01" }),
  ])
  expect(await rows("select _id, j, s from t order by 1")).toEqual(['1,"x",', "2,{},a"])
  const overwrite = { load_method: "overwrite", batch_size_rows: 1 }
  await run([keyed, record("t", { _id: 3, n: 1 }), record("t", { _id: 4, n: "x" })], overwrite)
  expect(await rows("select _id, n from t order by 1")).toEqual(["3,1", "4,x"])
  expect([(await run([keyed], overwrite)).error, await count()]).toEqual([undefined, 0])
})
