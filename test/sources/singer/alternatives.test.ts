import { expect, it } from "vitest"
import { sqlTypeOf } from "../../../infra/protocols/singer/types.ts"
import { record, schema, singerTarget } from "./target.ts"

const anyOf = (...all) => ({ anyOf: all.map((one) => (typeof one === "string" ? { type: one } : one)) })
const formatted = (format) => ({ type: "string", format })
const strings = { type: "array", items: { type: "string" } }
const bare = { add_record_metadata: false }

it.for([
  [anyOf("null", strings), "text[]"],
  [anyOf("string", strings), "jsonb"],
  [anyOf("integer", "number"), "numeric"],
  [anyOf("integer", anyOf("null", "object")), "jsonb"],
  [anyOf("integer", {}), "text"],
  [anyOf("integer", { const: null }), "bigint"],
  [anyOf(formatted("date"), formatted("date-time")), "timestamp without time zone"],
  [anyOf(formatted("date-time"), { type: ["string", "null"] }), "text"],
  [anyOf(formatted("x-singer.decimal"), "integer"), "numeric"],
  [{ type: ["integer", "boolean"] }, "text"],
])("%j gets a column of %s", ([property, type]) => expect(sqlTypeOf(property, false)).toBe(type))

it("the values of every alternative load", async () => {
  const { run, rows } = await singerTarget()
  const t = schema("t", { n: "integer", v: anyOf(strings, "string", "null"), w: anyOf("integer", "string") })
  const values = [{ v: ["a"], w: 1 }, { v: "bc", w: "bc" }, { v: null }]
  await run([t, ...values.map((some, n) => record("t", { n, ...some }))], bare)
  expect(await rows()).toEqual(['0,["a"],1', '1,"bc",bc', "2,,"])
})

it("a column that holds one alternative stays as it is until a value of another comes", async () => {
  const { run, rows, query, columns } = await singerTarget()
  const moment = anyOf(formatted("date-time"), "string")
  const t = schema("t", { n: anyOf("integer", "string"), at: moment, tz: moment, v: anyOf(strings, "string") })
  await query("create table t (n bigint, at timestamp, tz timestamptz, v text[]); create view w as table t")
  const [before, at] = [await columns(), "2024-01-01T01:00:00+01:00"]
  const { error } = await run([t, record("t", { n: 1, at, tz: at, v: ["a"] })], bare)
  expect([error, await columns()]).toEqual([undefined, before])
  await query("drop view w")
  const { said } = await run([t, record("t", { n: "007", at: "soon", v: "b" })], bare)
  expect(await rows("select n, at, v from t order by 1")).toEqual(['007,soon,"b"', '1,2024-01-01T00:00:00,["a"]'])
  expect(said).toMatch(/"n" of public.t from bigint to text/)
})
