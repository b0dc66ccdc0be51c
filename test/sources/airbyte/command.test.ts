import { Readable } from "node:stream"
import { describe, expect, test } from "vitest"
import { clientOn, itOnServer as it, serverDatabase } from "../../support/databases.ts"
import { freePort } from "../../support/postgres-server.js"
import { bin, configOf, countsOf, fileOf, node, record, sharedState, state, stream, write, writer } from "./harness.ts"

const t = stream("t", { n: "integer", text: "string" })

const airbyte = async (...args) => {
  const { code, lines, stderr } = await node([bin, "airbyte", ...args]).done
  return { code, messages: lines.map((line) => JSON.parse(line)), stderr }
}

const failure = (failure_type, words) => ({
  type: "TRACE",
  trace: {
    type: "ERROR",
    emitted_at: expect.any(Number),
    error: { failure_type, message: expect.stringContaining(words) },
  },
})

test("spec and --spec print one SPEC", async () => {
  const [plain, flagged] = await Promise.all([airbyte("spec"), airbyte("--spec")])
  expect(flagged).toEqual(plain)
  const spec = {
    supportsIncremental: true,
    supported_destination_sync_modes: ["overwrite", "append", "append_dedup"],
    connectionSpecification: { properties: { password: { airbyte_secret: true } } },
  }
  expect(plain).toMatchObject({ code: 0, messages: [{ type: "SPEC", spec }] })
})

it("check exits 0 either way, leaves nothing behind, and never shows a password", async () => {
  const { db, query } = await serverDatabase()
  const configs = [{ ...configOf(db), schema: "new" }, { ...configOf(db), password: "hunter2" }, `{"password":hunter2}`]
  const results = await Promise.all(configs.map((config) => airbyte("check", "--config", fileOf(config))))
  const answer = (connectionStatus) => ({ code: 0, messages: [{ type: "CONNECTION_STATUS", connectionStatus }] })
  expect(results).toMatchObject([
    answer({ status: "SUCCEEDED" }),
    answer({ status: "FAILED", message: expect.stringContaining("password authentication failed") }),
    answer({ status: "FAILED", message: expect.stringContaining("not valid JSON") }),
  ])
  expect(JSON.stringify(results)).not.toContain("hunter2")
  expect(await query("select nspname from pg_namespace where nspname = 'new'")).toEqual([])
})

describe("write", () => {
  test("traces a wrong command as a config error, and a server that is down as a transient one", async () => {
    const config = fileOf({ host: "127.0.0.1", port: await freePort() })
    const results = await Promise.all([
      airbyte("--write", "--config", config),
      airbyte("write", "--config", config, "--catalog", fileOf({ streams: [t] })),
    ])
    expect(results).toMatchObject([
      { code: 2, messages: [failure("config_error", "--catalog")] },
      { code: 75, messages: [failure("transient_error", "Cannot reach")] },
    ])
  })

  it("exits on a write that can never succeed, though stdin stays open", async () => {
    const { db, query } = await serverDatabase()
    await query("create table t (n bigint constraint positive check (n > 0))")
    const { child, done } = writer(db, [t])
    child.stdin.write(`${record("t", { n: -1 })}\n${state("t", 1)}\n`)
    const { code, lines } = await done
    expect([code, lines.map((line) => JSON.parse(line))]).toEqual([1, [failure("system_error", "positive")]])
  })

  it("echoes 100,000 states in order, in a heap of 96 MB, and nothing else", async () => {
    const { db } = await serverDatabase()
    const { child, done } = writer(db, [t], [], { nodeFlags: ["--max-old-space-size=96"] })
    const positions = Array.from({ length: 100_000 }, (_, n) => n)
    child.stdin.end([record("t", { n: 1 }), ...positions.map((n) => state("t", n))].join("\n"))
    const { code, lines } = await done
    expect([code, lines.length]).toEqual([0, 100_000])
    expect(lines.findIndex((line, n) => JSON.parse(line).state.stream.stream_state !== n)).toBe(-1)
  })

  it("reads no more than its budget of 200 rows of 2 MB while the table is locked, and then loads them all", async () => {
    const { db, query } = await serverDatabase()
    await write(db, [t], [])
    const client = await clientOn(db)
    await client.query("begin; lock table t in share mode")
    const row = Buffer.from(`${record("t", { text: "x".repeat(2e6) })}\n${state("t", 0)}\n`)
    let sent = 0
    function* rows() {
      for (; sent < 200; sent++) yield row
    }
    const { child, done } = writer(db, [t])
    Readable.from(rows(), { highWaterMark: 1 }).pipe(child.stdin)
    let seen
    const hasStalled = () => seen === (seen = sent) && sent > 5
    await expect.poll(hasStalled, { interval: 500, timeout: 30_000 }).toBe(true)
    expect(sent).toBeLessThan(30)
    await client.query("commit")
    expect(await done).toMatchObject({ code: 0, lines: { length: 200 } })
    expect(await query("select count(*), sum(octet_length(text)) from t")).toEqual([["200", "400000000"]])
  })

  it("loads 500 streams of 10 rows over a bounded number of connections", async () => {
    const { db, query } = await serverDatabase()
    const names = Array.from({ length: 500 }, (_, index) => `s${index}`)
    const { child, done } = writer(
      db,
      names.map((name) => stream(name, { n: "integer" })),
    )
    const records = Array.from({ length: 5000 }, (_, n) => record(names[n % 500], { n }))
    child.stdin.end([...records, sharedState({ data: 1 })].join("\n"))
    const { code, lines } = await done
    expect([code, countsOf(lines)]).toEqual([0, [5000]])
    const [[sessions]] = await query("select sessions from pg_stat_database where datname = current_database()")
    expect(Number(sessions)).toBeLessThan(30)
    const counts = names.map((name) => `select count(*) from ${name}`).join(" union ")
    expect(await query(counts)).toEqual([["10"]])
  })
})
