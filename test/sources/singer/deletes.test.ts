import { expect, it } from "vitest"
import { record, schema, singerTarget, state } from "./target.ts"

const tags = { type: ["array", "null"], items: { type: "string" } }
const t = schema("t", { id: "integer", city: "string", n: "integer", tags }, ["id"])
const put = (id, values) => record("t", { id, ...values })
const gone = (id, values, day = 2) => put(id, { ...values, _sdc_deleted_at: `2024-01-0${day}T00:00:00Z` })
const all = "select id, city, n, tags, extract(day from _sdc_deleted_at) from t order by id"

const oslo = { city: "Oslo", n: 1, tags: ["a", "b"] }
const histories = [
  [[put(1, oslo), gone(1)], "1,Oslo,1,{a,b},2"],
  [[gone(2), put(2, { city: "Rome" })], "2,Rome,,,"],
  [[put(3, oslo), gone(3, { n: 2, tags: [] }), gone(3, { tags: ["c"] }, 3), gone(3, {}, 4)], "3,Oslo,2,{c},4"],
  [[gone(4)], "4,,,,2"],
  [[put(5, oslo), gone(5, { city: null }), gone(5, {}, 3)], "5,,1,{a,b},3"],
  [[put(6, oslo), gone(6, { n: 9 }), put(6, { city: "Rome" }), gone(6, {}, 3)], "6,Rome,,,3"],
  [[put(7, oslo), put(7, { n: 2, _sdc_deleted_at: null })], "7,,2,,"],
]
const [records, expected] = [histories.flatMap(([some]) => some), histories.map(([, row]) => row)]

it.for([
  { how: "in one batch", settings: {}, messages: [...records, state(1)] },
  { how: "staged in small batches", settings: { batch_size_rows: 2 }, messages: records },
  { how: "in an overwrite", settings: { load_method: "overwrite", batch_size_rows: 3 }, messages: records },
])("only a delete keeps the columns that it leaves out, $how", async ({ settings, messages }) => {
  const { open, rows } = await singerTarget()
  const { send, end } = open(settings)
  send(t, ...messages)
  expect((await end()).error).toBeUndefined()
  expect(await rows(all)).toEqual(expected)
})

it("a delete keeps what earlier runs loaded, also in a table without an index", async () => {
  const { run, rows, query } = await singerTarget()
  await query("create table t (id bigint)")
  await run([t, ...histories.map(([[first]]) => first)])
  await run([t, ...histories.flatMap(([some]) => some.slice(1))])
  expect(await rows(all)).toEqual(expected)
})

it("without metadata a delete still blanks nothing, and a notice says that it is not marked", async () => {
  const { run, rows } = await singerTarget()
  const { said } = await run([t, put(1, oslo), gone(1)], { add_record_metadata: false })
  expect([await rows(), said]).toEqual([["1,Oslo,1,{a,b}"], expect.stringMatching(/rows are not marked/)])
})
