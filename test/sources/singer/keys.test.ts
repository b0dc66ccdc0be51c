import { expect, it } from "vitest"
import { record, schema, singerTarget } from "./target.ts"

const keyed = (key, properties = { o: "integer", l: "integer", v: "string" }) => schema("t", properties, key)
const line = (o, l, v) => record("t", { o, l, v })
const all = "select o, l, v from t order by 1, 2, 3"

it.for([
  ["wider", ["o"], ["o", "l"], /add primary key \("o", "l"\);/, ["1,1,a", "1,2,c", "2,1,b"]],
  ["narrower", ["o", "l"], ["o"], /add primary key \("o"\);/, ["1,2,c", "2,1,b"]],
  ["another, which rows share", ["o"], ["l"], /"t_pkey"; The table then has no/, ["1,1,a", "1,2,c", "2,1,b"]],
  ["none", ["o"], [], /has no key, .*"t_pkey"; Or drop/, ["1,1,a", "1,2,c", "2,1,b"]],
])(
  "a new key that is %s is refused, and loads after the statement that is advised",
  async ([, old, key, advice, after]) => {
    const { run, query, rows } = await singerTarget()
    await run([keyed(old), line(1, 1, "a"), line(2, 1, "b")])
    const next = [keyed(key), line(1, 2, "c")]
    const { error } = await run(next)
    expect(error).toContain(`public.t has the key ("${old.join('", "')}")`)
    expect(error).toMatch(advice)
    await query(/alter table .*?;/.exec(error)[0])
    expect([(await run(next)).error, await rows(all)]).toEqual([undefined, after])
  },
)

it("the advice works where the new key's column is not there yet, and so does dropping the table", async () => {
  const { run, query, rows } = await singerTarget()
  const first = [keyed(["o"], { o: "integer", v: "string" }), record("t", { o: 1, v: "a" })]
  const next = [keyed(["o", "l"]), line(1, 2, "b")]
  await run(first)
  await query(/alter table .*?;/.exec((await run(next)).error)[0])
  await run(next)
  expect(await rows(all)).toEqual(["1,2,b", "1,,a"])
  await query("drop table t")
  await run(next)
  expect(await rows(all)).toEqual(["1,2,b"])
})

it("a key that changes within a run is refused, unless only its order does", async () => {
  const { run } = await singerTarget()
  const { error } = await run([keyed(["o", "l"]), line(1, 1), keyed(["l", "o"]), line(1, 2), keyed(["o"]), line(1, 3)])
  expect(error).toMatch(/changes from the key \("o", "l"\) to the key \("o"\) in the middle/)
})

it("a primary key of the user's own design is no change of key", async () => {
  const { run, query, count } = await singerTarget()
  await query(`create table a (id serial primary key);
    create table b (o bigint unique, l bigint primary key);
    create table c (o bigint, l bigint, primary key (o, l)) partition by list (l);
    create table rest partition of c default;
    create table d (o bigint primary key)`)
  const streams = Object.entries({ a: ["o"], b: ["o"], c: ["o"], d: [] })
  const { error } = await run(
    streams.flatMap(([stream, key]) => [keyed(key), line(1, 1)].map((one) => ({ ...one, stream }))),
  )
  expect([error, await count("a, b, c, d")]).toEqual([undefined, 1])
})
