import { describe, expect } from "vitest"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { singerOver } from "../../../src/sources/singer.ts"
import { itOnServer as it, serverDatabase } from "../../support/databases.ts"
import { loadMessages } from "../../support/messages.ts"
import { activate, linesOf, record, schema, state } from "../singer/target.ts"

const broken = '{"type":"RECORD","str'
const of = (stream, ...ids) => [schema(stream, { id: "integer" }, ["id"]), ...ids.map((id) => record(stream, { id }))]

const setUp = async () => {
  const { db, query } = await serverDatabase()
  const sync = (messages, { settings, ...options } = {}) => {
    const config = readSingerConfig([{ default_target_schema: "public", hard_delete: true, ...settings }])
    const input = ReadableStream.from([Buffer.from(linesOf(messages))])
    const sourceOver = (channel) => singerOver(channel, config)
    return loadMessages(db, sourceOver, input, { pipeline: "p", runsSource: true, gatherMs: 10, ...options }).done
  }
  return { sync, query, ids: async (table = "t") => (await query(`select id from ${table} order by id`)).join() }
}

it("a version takes effect at the end of the run that finishes its load, and only then", async () => {
  const { sync, ids } = await setUp()
  await sync([activate("t", 1), ...of("t", 1, 2, 3), state(1)])
  await sync([activate("t", 2), ...of("t", 1), state(2), broken])
  expect(await ids()).toBe("1,2,3")
  await sync([...of("t"), record("t", { id: 2 }, { version: 2 }), state(3)])
  expect(await ids()).toBe("1,2")
  await sync([...of("t"), record("t", { id: 4 }, { version: 1 }), state(4)])
  expect(await ids()).toBe("1,2,4")
})

it("a version stays pending through a run that does not send its stream", async () => {
  const { sync, ids } = await setUp()
  await sync([...of("t", 1, 2), state(1), activate("t", 2), state(2), broken])
  const { said } = await sync([...of("other", 1), state(3)])
  expect([said, await ids()]).toEqual([[expect.stringContaining("stays pending")], "1,2"])
  await sync(of("t", 2))
  expect(await ids()).toBe("2")
})

it("a message of an unknown type is named, since it may be a record that is misspelt", async () => {
  const { said } = await (await setUp()).sync([...of("t"), { ...record("t", { id: 1 }), type: "RECORD " }])
  expect(said).toEqual(['Messages of the unknown type "RECORD " were ignored.'])
})

it("a restart forgets a version that has not taken effect", async () => {
  const { sync, ids } = await setUp()
  await sync([...of("t", 1), state(1), activate("t", 2), state(2), broken])
  await sync(of("t", 2), { restart: true })
  expect(await ids()).toBe("1,2")
})

describe("a tap that resumes", () => {
  const next = [...of("t", 2), state(2)]

  it.each([
    ["dropped", "drop table t"],
    ["renamed", "alter table t rename to u"],
    ["now in another schema", "select", { default_target_schema: "other" }],
  ])("is refused every time if its table is %s", async (_, change, settings) => {
    const { sync, query } = await setUp()
    await sync([...of("t", 1), state(1)])
    await query(change)
    for (const outcome of [await sync(next, { settings }), await sync(next, { settings })])
      expect(outcome).toMatchObject({ error: expect.stringContaining("--restart"), echoed: [], state: "1" })
  })

  it("goes on from a restart that failed before it came to that table", async () => {
    const { sync, query, ids } = await setUp()
    await sync([...of("a", 1), ...of("t", 1), state(1)])
    await query("drop table t")
    await sync([...of("a", 1), state(0), broken], { restart: true })
    expect([(await sync([...of("t", 1, 2), state(2)])).error, await ids()]).toEqual([undefined, "1,2"])
    await query("drop table t")
    expect((await sync(next)).error).toContain("--restart")
  })

  it("only warns of a table that has been emptied", async () => {
    const { sync, query, ids } = await setUp()
    await sync([...of("t", 1), state(1)])
    await query("truncate t")
    expect([(await sync(next)).said, await ids()]).toEqual([[expect.stringContaining("public.t is empty")], "2"])
  })
})
