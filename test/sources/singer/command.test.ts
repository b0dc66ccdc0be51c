import { expect, it } from "vitest"
import { loadledger, start } from "../../support/command-line.ts"
import { itOnServer, serverDatabase } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { linesOf, record, schema, singerTarget, state } from "./target.ts"

const t = schema("t", { n: "integer" })
const input = linesOf([t, record("t", { n: 1 }), state({ at: "\u2028" })])

it("stdout holds the states alone, and report, cursor and verify know the pipeline", async () => {
  const { db, file, count } = await singerTarget()
  const args = ["singer", "--db", db, "--pipeline", "p", "--input", file("in", input)]
  expect(await loadledger(args)).toMatchObject({ code: 0, stdout: '{"at":"\u2028"}\n' })
  expect(await count("melty.t")).toBe(1)
  expect((await loadledger(["report", "p", "--db", db])).stdout).toContain("publish[TOTAL](COMPLETE): 1 record")
  expect(JSON.parse((await loadledger(["cursor", "p", "--db", db])).stdout)).toEqual({ at: "\u2028" })
  expect(await loadledger(["verify", "p", "--db", db])).toMatchObject({ code: 0 })
})

itOnServer("prune clears the pipeline of a bare pipe that has ended or was killed, and leaves its rows", async () => {
  const { db, count } = await singerTarget(serverDatabase)
  await loadledger(["singer", "--db", db], { input })
  const killed = start(["singer", "--db", db])
  killed.child.stdin.write(input)
  await until(() => count("melty.t")).toBe(2)
  await killed.signal("SIGKILL")
  expect((await loadledger(["prune", "--db", db])).stdout).toContain("Kept: nothing.")
  expect([await count("loadledger.runs"), await count("melty.t")]).toEqual([0, 2])
})

itOnServer("settings, a URL or the environment name the server, and pipes side by side do not meet", async () => {
  const { db, file, count } = await singerTarget(serverDatabase)
  const { hostname: host, port, username: user, password, pathname } = new URL(db)
  const settings = file("a.json", JSON.stringify({ host, port, user, password, database: pathname.slice(1) }))
  const url = db.replace(/^\w+/, "postgresql+psycopg")
  const env = { TARGET_POSTGRES_SQLALCHEMY_URL: url, TARGET_POSTGRES_HARD_DELETE: "true" }
  const results = await Promise.all([
    loadledger(["singer", "--config", settings], { input }),
    loadledger(["singer", "--config", "ENV"], { input, env }),
  ])
  expect(results).toMatchObject([{ code: 0 }, { code: 0 }])
  expect([await count("melty.t"), await count("loadledger.runs where run = 1")]).toEqual([2, 2])
})

it("a write that fails ends the process while stdin stays open", async () => {
  const { db, query } = await singerTarget()
  await query("create schema melty; create table melty.t (n bigint check (n > 1))")
  const { child, ended } = start(["singer", "--db", db])
  child.stdin.write(input)
  expect(await ended).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("t_n_check") })
})

it.for([
  ['{"password": "hunter2"', /not valid JSON/],
  ['{"password": ["hunter2"]}', /wrong at password/],
  ['{"password": "hunter2"}', /host is missing/],
  ['{"sqlalchemy_url": "mysql://u:hunter2@127.0.0.1/d"}', /not a postgresql:\/\/ URL/],
  ['{"ssh_tunnel": {"enable": true, "private_key": "hunter2"}}', /ssh_tunnel is not supported/],
])("the config %s is refused, and its secret is not shown", async ([text, why]) => {
  const { db, file } = await singerTarget()
  const { code, stderr } = await loadledger(["singer", "--config", file("c.json", text), "--db", db])
  expect([code, stderr]).toEqual([2, expect.stringMatching(why)])
  expect(stderr).not.toContain("hunter2")
})

it("--about and --version need no database", async () => {
  const about = JSON.parse((await loadledger(["singer", "--about", "--format", "json"])).stdout)
  expect(about.settings.properties.password).toEqual({ type: ["string", "null"], secret: true })
  expect((await loadledger(["singer", "--version"])).stdout).toBe(`${about.version}\n`)
})

itOnServer("a config that demands TLS does not fall back to a plain connection", async () => {
  const { db, file } = await singerTarget(serverDatabase)
  const config = file("c.json", JSON.stringify({ sqlalchemy_url: `${db}?sslmode=require` }))
  const { code, stdout, stderr } = await loadledger(["singer", "--config", config], { input })
  expect([code === 0, stdout, stderr]).toEqual([false, "", expect.stringContaining("does not support SSL")])
})
