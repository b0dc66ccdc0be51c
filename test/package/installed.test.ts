import { copyFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, describe, expect, it } from "vitest"
import { copyOfCheckout } from "../support/checkout.js"
import { startProgram } from "../support/command-line.ts"
import { freshDatabase } from "../support/databases.ts"
import {
  compile,
  compiled,
  execute,
  gitUrlOf,
  projectWith,
  sharedFolder,
  succeed,
  tarballOf,
  withNode,
} from "./consumer.ts"
import { manualIn, programsOf } from "./manual.ts"

const { read, examplesIn, exampleFiles } = manualIn()

/** Installs the package for the tests of a `describe`, and adds those that hold however it was installed. */
const installedFrom = (specifierOf) => {
  const folder = sharedFolder()
  const project = join(folder, "project")
  beforeAll(async () => projectWith(project, await specifierOf(copyOfCheckout(folder))), 480_000)
  const run = (env, program, ...args) =>
    startProgram(program, args, { cwd: project, env: { HOME: folder, ...env } }).ended
  const node = (script, db) => run({ DATABASE_URL: db }, process.execPath, script)

  it("the README's command loads the sample into a new embedded database, and says what the README shows", async () => {
    const [, command, shown] = /```\n\$ (npx loadledger load .*?)\n(.*?)```/s.exec(read("README.md"))
    copyFileSync(join(project, "node_modules/loadledger/docs/examples/orders.csv"), join(project, "orders.csv"))
    const { code, stdout, stderr } = await run(
      { npm_config_offline: "true", npm_config_update_notifier: "false" },
      "sh",
      "-c",
      command,
    )
    // The folder and the time differ, and the line of progress is for a terminal.
    const linesOf = (text) => text.replace(/ in [/\d].*|^\d+%.*\n/gm, "").split("\n")
    expect([code, ...linesOf(stderr + stdout)]).toEqual([0, ...linesOf(shown)])
  })

  it("the README's programs compile and run, and a second run of each adds no row", async () => {
    const examples = examplesIn("ts").filter(({ page }) => page === "README.md")
    expect(await compile(project, programsOf(examples), withNode)).toEqual(compiled)
    for (const { name } of examples) {
      const { db, query } = await freshDatabase()
      for (let time = 1; time <= 2; time++) expect(await node(`${name}.js`, db)).toMatchObject({ code: 0 })
      expect(await query("select status, records_complete > 0 from loadledger.runs order by run")).toEqual([
        ["finished", "t"],
        ["finished", "f"],
      ])
    }
  })

  return { project, node }
}

describe("installed from a git URL", () => void installedFrom(gitUrlOf))

describe("installed from npm pack", () => {
  const { project, node } = installedFrom(tarballOf)

  it("the package and its dependencies take at most 175 MB", async () => {
    const kilobytes = Number.parseInt(await succeed(project, "du", "-sk", "node_modules"), 10)
    expect(kilobytes / 1024).toBeLessThanOrEqual(175)
  })

  it("without Temporal's packages, its commands say what to install", async () => {
    const [command, db] = [join(project, "node_modules/.bin/loadledger"), "postgres://127.0.0.1:1/none"]
    expect(await execute(project, command, ["worker", "--temporal", "--db", db])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("npm install @temporalio/activity"),
    })
  })

  it("the Promise example compiles with the package's own types checked, and its second run resumes", async () => {
    const { db } = await freshDatabase()
    const files = { "promises.ts": exampleFiles["promises.ts"] }
    expect(await compile(project, files, { skipLibCheck: false })).toEqual(compiled)
    expect((await node("promises.js", db)).stdout).toContain("insert[TOTAL](COMPLETE): 990 records (done: true")
    expect((await node("promises.js", db)).stdout).toContain("Page 2 is safe to acknowledge.")
  })

  it("the loader example compiles and writes 1,000 orders, and its second run adds none", async () => {
    const { db } = await freshDatabase()
    expect(await compile(project, { "loader.ts": exampleFiles["loader.ts"] }, withNode)).toEqual(compiled)
    expect((await node("loader.js", db)).stdout).toContain("write[TOTAL](COMPLETE): 1000 records")
    expect(await node("loader.js", db)).toMatchObject({ code: 0 })
    const lines = readFileSync(join(project, "orders.jsonl"), "utf8").trimEnd().split("\n")
    expect([lines.length, new Set(lines).size]).toEqual([1000, 1000])
  })

  it("a misspelt task does not compile", async () => {
    const { stdout } = await compile(project, {
      "end.ts": exampleFiles["promises.ts"].replace('run.task("insert", 0).end', 'run.task("isnert", 0).end'),
      "plan.ts": exampleFiles["promises.ts"].replace('after: "format"', 'after: "fromat"'),
    })
    expect(stdout.match(/error TS.*/g)).toEqual([
      expect.stringContaining('"isnert"'),
      expect.stringContaining('"fromat"'),
    ])
  })

  it("types are inferred along stages, and a transform gets the rows of streams of different shapes", async () => {
    const streams = `
      import { openLedger } from "loadledger"
      import { postgresTables } from "loadledger/destinations"
      await (await openLedger()).load({
        pipeline: "p",
        source: async function* ({ cursor }) {
          yield { stream: "issues", rows: [{ id: 1 }], cursor: cursor("issues") }
          yield { stream: "comments", rows: [{ id: 2, body: "text" }], operation: "delete" }
        },
        transform: (row) => ({ id: row.id.toFixed() }),
        into: postgresTables(),
      })`
    const files = { "streams.ts": streams, "inference.ts": read("test/package/inference.ts") }
    expect(await compile(project, files, withNode)).toEqual(compiled)
  })
})
