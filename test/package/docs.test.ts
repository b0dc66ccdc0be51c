import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { ownServer } from "../faults/servers.ts"
import { checkout } from "../support/checkout.js"
import { bin, startProgram } from "../support/command-line.ts"
import { freshDatabase, itOnServer, ledgerOn, scratchFolder } from "../support/databases.ts"
import { compile } from "./consumer.ts"

const read = (path) => readFileSync(join(checkout, path), "utf8")
const pagesIn = (folder) =>
  readdirSync(join(checkout, folder)).flatMap((name) => (name.endsWith(".md") ? `${folder}/${name}` : []))
const pages = ["README.md", ...pagesIn("docs"), ...pagesIn("docs/guides")]

/** A block without a language right after an example is what the example prints. */
const examplesIn = (language) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\`(?:\\n\\n\`\`\`\\n(.*?)\`\`\`)?`, "gs"))].map(
      ([, code, printed], index) => ({ page, index, code, printed }),
    ),
  )

const opened = 'import { openLedger } from "loadledger"\nconst ledger = await openLedger()\n'

/** What an excerpt takes for granted. */
const surroundings = {
  "README.md 0": [
    `const api = {
      async *issues({ after }: { after?: string }) { if (!after) yield { items: [{ id: 1 }], lastId: "1" } },
    }\n`,
  ],
  "docs/pipeline.md 2": ['import "./log-source.js"\n'],
  "docs/commit.md 0": [
    `${opened}import { Kysely, PostgresDialect } from "kysely"
    import pg from "pg"
    const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL })
    await pool.query("create table orders (id integer)")
    const db = new Kysely<{ orders: { id: number } }>({ dialect: new PostgresDialect({ pool }) })
    const [run, rows, from, cursor] = [await ledger.startRun("p"), [{ id: 1 }], undefined, "1"]\n`,
    "await Promise.all([db.destroy(), ledger.close()])",
  ],
  "docs/views.md 0": [opened, "await ledger.close()"],
  "docs/api.md 1": [
    `${opened}import pg from "pg"
    const client = await new pg.Client(process.env.DATABASE_URL).connect()
    await client.query("create table orders (id integer)")
    const run = await ledger.startRun("p", { streams: ["s"], tasks: { insert: { reaches: "complete" } } })
    const [ids, batch, tally] = [[1, 2], "b", await run.read("s", 2)]\n`,
    "await Promise.all([client.end(), ledger.close()])",
  ],
}

/** A folder in which `loadledger` is the built checkout, as a package and as a command. */
const projectFolder = () => {
  const project = scratchFolder()
  mkdirSync(join(project, "node_modules"))
  symlinkSync(checkout, join(project, "node_modules/loadledger"))
  for (const name of [
    "effect",
    "pg",
    "@types",
    "kysely",
    "drizzle-orm",
    "postgres",
    "knex",
    "@opentelemetry",
    "@temporalio",
  ])
    symlinkSync(join(checkout, "node_modules", name), join(project, "node_modules", name))
  writeFileSync(join(project, "loadledger"), `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`, { mode: 0o755 })
  writeFileSync(join(project, "package.json"), '{ "type": "module" }')
  for (const name of ["orders.csv", "log-source.ts"]) writeFileSync(join(project, name), read(`docs/examples/${name}`))
  return project
}

const runIn = (project, db, program, ...args) => {
  const env = { DATABASE_URL: db, EXPORT_TO: "exported", PATH: `${project}:${process.env.PATH}` }
  const { child, ended } = startProgram(program, args, { cwd: project, env })
  child.stdin.end()
  return ended
}

const openShop = async () => {
  const shop = await ownServer({ settings: { wal_level: "logical" } })
  await shop.query(
    "create table orders (id int primary key); create schema sales; create table sales.t (id int primary key)",
  )
  return shop.url
}

itOnServer.for(examplesIn("ts"))(
  "example $index of $page compiles and runs",
  async ({ page, index, code, printed }) => {
    const [project, { db }] = [projectFolder(), await freshDatabase()]
    const shop = code.includes("SHOP_URL") ? [`process.env.SHOP_URL = ${JSON.stringify(await openShop())}\n`] : []
    const [before = "", after = ""] = surroundings[`${page} ${index}`] ?? shop
    expect(
      await compile(project, "example.ts", before + code + after, { types: ["node"], skipLibCheck: true }),
    ).toMatchObject({ code: 0, stdout: "" })
    const { code: exitCode, stdout, stderr } = await runIn(project, db, process.execPath, "example.js")
    expect(exitCode, stdout + stderr).toBe(0)
    expect(stdout).toBe(printed ?? stdout)
  },
)

it("the type of a transaction admits what works, and nothing else", async () => {
  const text = read("test/package/transactions.ts")
  expect(
    await compile(projectFolder(), "transactions.ts", text, { types: ["node"], skipLibCheck: true }),
  ).toMatchObject({ code: 0, stdout: "" })
})

it("the worker's example compiles, with the type of its slices", async () => {
  const [project, options] = [projectFolder(), { types: ["node"], skipLibCheck: true }]
  expect(await compile(project, "worker.ts", read("docs/examples/days-worker.ts"), options)).toMatchObject({
    stdout: "",
  })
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
  expect(await runIn(projectFolder(), db, "sh", "-ec", code)).toMatchObject({ code: 0 })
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
