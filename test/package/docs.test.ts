import { existsSync } from "node:fs"
import { join } from "node:path"
import { beforeAll, expect, it } from "vitest"
import { ownServer } from "../faults/servers.ts"
import { checkout } from "../support/checkout.js"
import { freshDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { compile, compiled, linkCheckout, sharedFolder, withNode } from "./consumer.ts"
import { manualIn, programsOf, runWith } from "./manual.ts"

const { read, pages, examplesIn, exampleFiles } = manualIn()
const project = linkCheckout(sharedFolder())

let compiling
beforeAll(async () => {
  const files = {
    ...programsOf(examplesIn("ts")),
    ...exampleFiles,
    "transactions.ts": read("test/package/transactions.ts"),
  }
  compiling = await compile(project, files, withNode)
})

it("the examples compile, and the type of a transaction admits what works and nothing else", () =>
  expect(compiling).toEqual(compiled))

const openShop = async () => {
  const shop = await ownServer({ settings: { wal_level: "logical" } })
  await shop.query(
    "create table orders (id int primary key); create schema sales; create table sales.t (id int primary key)",
  )
  return shop.url
}

itOnServer.for(examplesIn("ts"))("example $index of $page runs", async ({ name, code, printed }) => {
  const env = {
    DATABASE_URL: (await freshDatabase()).db,
    ...(code.includes("SHOP_URL") && { SHOP_URL: await openShop() }),
  }
  const { code: exitCode, stdout, stderr } = await runWith(project, env, process.execPath, join(project, `${name}.js`))
  expect(exitCode, stdout + stderr).toBe(0)
  expect(stdout).toBe(printed ?? stdout)
})

it("the example queries run", async () => {
  const { db, query } = await freshDatabase()
  await (await ledgerOn(db)).close()
  for (const { code } of examplesIn("sql").filter((example) => example.code.startsWith("select")))
    expect(await query(code)).toEqual([])
})

itOnServer("the job engine's script runs", async () => {
  const { db, query } = await freshDatabase()
  const { code } = examplesIn("sh").find(({ page }) => page === "docs/hosts.md")
  expect(await runWith(project, { DATABASE_URL: db }, "sh", "-ec", code)).toMatchObject({ code: 0 })
  expect(await query("select records_complete from loadledger.runs")).toEqual([["100"]])
})

it("every link between the pages leads somewhere", () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    )
  for (const page of pages) {
    for (const [link, path, anchor] of read(page)
      .replace(/```.*?```/gs, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(page, "..", path) : page
      expect(anchor ? anchorsOf(target).includes(anchor) : read(target) !== "", `${page}: ${link}`).toBe(true)
    }
  }
})

it("every path that the architecture names exists", () => {
  const named = [...read("docs/architecture.md").matchAll(/`((?:domain|infra|migrations|src|test)\/[^` ]+)`/g)]
  expect(named.map(([, path]) => path).filter((path) => !existsSync(join(checkout, path)))).toEqual([])
})

it("the runtime's manual shows the example file", () => {
  expect(examplesIn("ts").find(({ page }) => page === "docs/runtime.md").code).toBe(read("docs/examples/loader.ts"))
})
