import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest"
import { checkout, copyOfCheckout } from "../support/checkout.js"
import { freshDatabase } from "../support/databases.ts"
import { compile, execute, gitUrlOf, projectWith, tarballOf } from "./consumer.ts"

const example = (name) => readFileSync(join(checkout, "docs/examples", name), "utf8")
const compiled = { code: 0, stdout: "", stderr: "" }
const withEffect = { types: ["node"], skipLibCheck: true }

describe.for([
  { origin: "npm pack", specifierOf: tarballOf },
  { origin: "a git URL", specifierOf: gitUrlOf },
])("installed from $origin", ({ specifierOf }) => {
  let folder
  let project
  beforeAll(async () => {
    folder = mkdtempSync(join(inject("scratch"), "package-"))
    project = await projectWith(folder, await specifierOf(copyOfCheckout(folder)))
  }, 480_000)
  afterAll(() => rmSync(folder, { recursive: true, force: true }))

  const node = (script, db) => execute(project, process.execPath, [script], { LOADLEDGER_DB: db })

  it("the command loads the sample's 200 rows", async () => {
    const { db, query } = await freshDatabase()
    const sample = "node_modules/loadledger/docs/examples/orders.csv"
    const command = join(project, "node_modules/.bin/loadledger")
    expect(await execute(project, command, ["load", sample, "--table", "orders", "--db", db])).toMatchObject({
      code: 0,
    })
    expect(await query("select count(*), min(id), max(id) from orders")).toEqual([["200", "1001", "1200"]])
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
    expect(await compile(project, "promises.ts", example("promises.ts"), { skipLibCheck: false })).toEqual(compiled)
    expect((await node("promises.js", db)).stdout).toContain("insert[TOTAL](COMPLETE): 990 records (done: true")
    expect((await node("promises.js", db)).stdout).toContain("Page 2 is safe to acknowledge.")
  })

  it("the loader example compiles and writes 1,000 orders, and its second run adds none", async () => {
    const { db } = await freshDatabase()
    expect(await compile(project, "loader.ts", example("loader.ts"), withEffect)).toEqual(compiled)
    expect((await node("loader.js", db)).stdout).toContain("write[TOTAL](COMPLETE): 1000 records")
    expect(await node("loader.js", db)).toMatchObject({ code: 0 })
    const lines = readFileSync(join(project, "orders.jsonl"), "utf8").trimEnd().split("\n")
    expect([lines.length, new Set(lines).size]).toEqual([1000, 1000])
  })

  it.for([
    ['run.task("insert", 0).end', 'run.task("isnert", 0).end'],
    ['after: "format"', 'after: "fromat"'],
  ])("a misspelt task in %s does not compile", async ([right, wrong]) => {
    const { stdout } = await compile(project, "typo.ts", example("promises.ts").replace(right, wrong))
    expect(stdout.match(/error TS.*/g)).toEqual([expect.stringMatching(/"(isnert|fromat)"/)])
  })

  it("a source may have streams of different shapes, and a transform gets the rows of any", async () => {
    const text = `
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
    expect(await compile(project, "streams.ts", text, withEffect)).toEqual(compiled)
  })

  it("the types of items, errors and services are inferred along the stages", async () => {
    const text = readFileSync(new URL("inference.ts", import.meta.url), "utf8")
    expect(await compile(project, "inference.ts", text, withEffect)).toEqual(compiled)
  })
})
