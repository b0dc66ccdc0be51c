import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { beforeAll, describe, expect, it } from "vitest"
import { server, serverDatabase } from "../../support/databases.ts"
import { bin, configOf, countsOf, fileOf, node, overwrite, stream, writer } from "./harness.ts"

const folder = join(import.meta.dirname, "faros")
const npm = (...args) => promisify(execFile)("npm", args, { cwd: folder })

const builds = (settings) => [stream("builds", { id: "integer" }, { cursor_field: ["id"], ...settings })]

const read = (config, streams) => [
  join(folder, "source.cjs"),
  "read",
  "--config",
  fileOf(config),
  "--catalog",
  fileOf({ streams }),
]

const figures = (query) => query("select count(*), count(distinct id), max(id) from builds")

describe.skipIf(!server)("a source on the Faros CDK", () => {
  beforeAll(() => npm("ls").catch(() => npm("ci", "--ignore-scripts")))

  const pipe = async (db, config, streams, flags) => {
    const [source, destination] = [node(read(config, streams)), writer(db, streams, flags)]
    source.child.stdout.pipe(destination.child.stdin)
    return { source: await source.done, destination: await destination.done }
  }

  it("piped into write has its 25 records loaded and every state echoed", async () => {
    const { db, query } = await serverDatabase()
    const { source, destination } = await pipe(db, { builds: 25 }, builds())
    expect(destination.code).toBe(0)
    expect(destination.lines).toHaveLength(source.lines.filter((line) => JSON.parse(line).type === "STATE").length)
    expect(countsOf(destination.lines).filter(Boolean)).toEqual([10, 10, 5])
    expect(await figures(query)).toEqual([["25", "25", "25"]])
  })

  it.each(["check", "setup"])("that fails in its %s and exits 0 does not empty a table", async (fails) => {
    const { db, query } = await serverDatabase()
    await query("create table builds as select 1::bigint as id")
    const { source, destination } = await pipe(db, { builds: 25, fails }, builds(overwrite), ["--trust-eof"])
    expect([source.code, destination.code]).toEqual([0, 1])
    expect(JSON.parse(destination.lines.at(-1)).trace.error.message).toContain("The token has expired")
    expect(await figures(query)).toEqual([["1", "1", "1"]])
  })

  it.each([
    ["legacy", {}],
    ["per-stream", { WORKER_JOB_ID: "1" }],
  ])("run by sync goes on from its %s state", async (_, env) => {
    const { db, query } = await serverDatabase()
    const sync = [bin, "sync", "--pipeline", "builds", "--config", fileOf(configOf(db)), "--", process.execPath]
    for (const count of [25, 32])
      expect(await node([...sync, ...read({ builds: count }, builds())], env).done).toMatchObject({ code: 0 })
    expect(await figures(query)).toEqual([["32", "32", "32"]])
  })
})
