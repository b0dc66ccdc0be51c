import { gzipSync } from "node:zlib"
import { expect, it } from "vitest"
import { activate, record, schema, singerTarget, state } from "./target.ts"

const keyed = schema("t", { id: "integer", v: "string" }, ["id"])
const keyless = schema("t", { id: "integer" })
const ids = (numbers, more) => numbers.map((id) => record("t", { id }, more))
const live = "select id from t where _sdc_deleted_at is null order by id"

it.for([1, 1000])("input order decides between records of one key, in batches of %i", async (size) => {
  const { run, rows } = await singerTarget()
  const at = { time_extracted: "2024-01-01T00:00:00Z" }
  const change = (id, v, more) => record("t", { id, v, ...more }, at)
  const gone = { _sdc_deleted_at: at.time_extracted }
  await run(
    [keyed, change(1, "a"), change(2, "a", gone), change(1, "b"), state(1), change(1, "c", gone), change(2, "b")],
    { batch_size_rows: size },
  )
  expect(await rows("select id, v, _sdc_deleted_at from t order by id")).toEqual(["1,c,2024-01-01 00:00:00", "2,b,"])
})

it.for(["before", "after"])("a version that is activated %s its records leaves only them", async (when) => {
  const { run, rows } = await singerTarget()
  await run([keyed, ...ids([1, 2], { version: 1 }), ...ids([3]), record("t", { id: 4 }, { version: 1 })])
  const records = ids([1, 2], { version: 2 })
  const messages = when === "before" ? [activate("t", 2), ...records] : [...records, activate("t", 2)]
  await run([keyed, ...messages], { hard_delete: true, batch_size_rows: 1 })
  expect(await rows("select id from t order by id")).toEqual(["1", "2"])
})

it("a soft delete is stamped once, and a row that comes back lives again", async () => {
  const { run, rows } = await singerTarget()
  await run([keyed, activate("t", 1), ...ids([1, 2, 3])])
  await run([keyed, activate("t", 2), ...ids([1])])
  expect(await rows(live)).toEqual(["1"])
  const stamp = await rows("select _sdc_deleted_at from t where id = 3")
  await run([keyed, activate("t", 3), ...ids([2]), activate("absent", 3)])
  expect([await rows(live), await rows("select _sdc_deleted_at from t where id = 3")]).toEqual([["2"], stamp])
})

it("a version takes no effect when the input fails, or when the config turns that off", async () => {
  const { run, rows } = await singerTarget()
  await run([keyed, ...ids([1, 2, 3], { version: 1 })])
  const next = [keyed, activate("t", 2), ...ids([1], { version: 2 }), state(1)]
  expect((await run([...next, "{"])).error).toMatch(/not valid JSON/)
  await run(next, { activate_version: false })
  expect((await run(next, { add_record_metadata: false })).said).toMatch(/ACTIVATE_VERSION is ignored/)
  expect(await rows(live)).toEqual(["1", "2", "3"])
})

it("an overwrite replaces the rows at the end, and until then echoes nothing", async () => {
  const { run, rows, query, count } = await singerTarget()
  const overwrite = { load_method: "overwrite", batch_size_rows: 1 }
  await run([keyless, ...ids([1, 2, 3])])
  await query("create view v as select id from t")
  expect(await run([keyless, ...ids([4]), state(1), "{"], overwrite)).toMatchObject({
    error: expect.stringMatching(/JSON/),
    echoed: [],
  })
  expect(await rows("table v order by 1")).toEqual(["1", "2", "3"])
  expect((await run([keyless, ...ids([5]), state(1), ...ids([6]), state(2)], overwrite)).echoed).toEqual(["2"])
  expect(await rows("table v order by 1")).toEqual(["5", "6"])
  await run([keyless], overwrite)
  expect([await count(), await count("pg_tables where tablename like 'next\\_%'")]).toEqual([0, 0])
})

it("an overwrite keeps the values of every schema that its stream had", async () => {
  const { run, rows } = await singerTarget()
  const [first, second] = [schema("t", { a: "string", b: "integer" }), schema("t", { a: "integer" })]
  await run([first, record("t", { a: "x", b: 1 }), second, record("t", { a: 2 })], { load_method: "overwrite" })
  expect(await rows("select a, b from t order by a")).toEqual(["2,", "x,1"])
})

it("two streams cannot overwrite one table", async () => {
  const { run } = await singerTarget()
  const { error } = await run(
    ["a-t", "b-t"].map((name) => schema(name, { n: "integer" })),
    { load_method: "overwrite" },
  )
  expect(error).toMatch(/"a-t" and "b-t" would both overwrite public.t/)
})

const batch = (manifest, encoding = { format: "jsonl" }) => ({ type: "BATCH", stream: "t", encoding, manifest })

it("a BATCH loads its files in order, compressed or not", async () => {
  const { run, rows, file } = await singerTarget()
  const zipped = file("a b.json.gz", gzipSync('{"id":1,"v":"old"}\n{"id":2,"v":"b"}\n'))
  const plain = file("c.json", '{"id":1,"v":"new"}')
  const gzip = { format: "jsonl", compression: "gzip" }
  const { echoed } = await run([
    keyed,
    batch([`file://${encodeURI(zipped)}`], gzip),
    batch([`file://${plain}`]),
    state(1),
  ])
  expect([echoed, await rows("select id, v from t order by id")]).toEqual([["1"], ["1,new", "2,b"]])
})

it("a BATCH that cannot be read fails by name, and loads nothing", async () => {
  const { run, file, count } = await singerTarget()
  await run([keyed])
  for (const [message, why] of [
    [batch([], { format: "parquet" }), /the format "parquet"/],
    [batch([], { format: "jsonl", compression: "zstd" }), /the compression "zstd"/],
    [batch(["s3://bucket/a"]), /the storage "s3:\/\/"/],
    [batch([`${file("a", "")}.gone`]), /Cannot read .*a.gone/],
    [batch([file("cut", gzipSync('{"id":1}\n').subarray(0, -4))]), /damaged or cut off/],
    [batch([file("list", '{"id":1}\n[2]\n')]), /Line 2 of .*list is not a JSON object/],
  ])
    expect((await run([keyed, message, state(1)])).error).toMatch(why)
  expect(await count()).toBe(0)
})
