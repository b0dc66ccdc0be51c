import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { checkout } from "../support/checkout.js"
import { startProgram } from "../support/command-line.ts"
import { scratchFolder } from "../support/databases.ts"

/** The manual of this checkout, or of a release in another folder. */
export const manualIn = (root = checkout) => {
  const read = (path) => readFileSync(join(root, path), "utf8")
  const namesIn = (folder) => (existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [])
  const filesIn = (folder, extension) =>
    namesIn(folder).flatMap((name) => (name.endsWith(extension) ? `${folder}/${name}` : []))
  const pages = ["README.md", ...filesIn("docs", ".md"), ...filesIn("docs/guides", ".md")]

  /** A block without a language right after an example is what the example prints. */
  const examplesIn = (language) =>
    pages.flatMap((page) =>
      [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\`(?:\\n\\n\`\`\`\\n(.*?)\`\`\`)?`, "gs"))].map(
        ([, code, printed], index) => ({ page, index, code, printed, name: `${page.replace(/\W/g, "-")}-${index}` }),
      ),
    )

  const exampleFiles = Object.fromEntries(
    filesIn("docs/examples", ".ts").map((path) => [path.split("/").at(-1), read(path)]),
  )
  return { read, pages, examplesIn, exampleFiles }
}

const opened = 'import { openLedger } from "loadledger"\nconst ledger = await openLedger()\n'

/** What an excerpt takes for granted. */
export const surroundings = {
  "README.md 0": [
    `const api = {
      async *issues({ after }: { after?: string }) { if (!after) yield { items: [{ id: 1 }], lastId: "1" } },
    }\n`,
  ],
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

/** Examples as whole programs, by the names of their files. */
export const programsOf = (examples, around = surroundings) =>
  Object.fromEntries(
    examples.map(({ page, index, name, code }) => {
      const [before = "", after = ""] = around[`${page} ${index}`] ?? []
      return [`${name}.ts`, before + code + after]
    }),
  )

/** Runs a program with a project's commands, in a folder of its own that has the sample file. */
export const runWith = (project, env, program, ...args) => {
  const cwd = scratchFolder()
  copyFileSync(join(checkout, "docs/examples/orders.csv"), join(cwd, "orders.csv"))
  const PATH = `${join(project, "node_modules/.bin")}:${process.env.PATH}`
  const { child, ended } = startProgram(program, args, { cwd, env: { EXPORT_TO: "exported", PATH, ...env } })
  child.stdin.end()
  return ended
}
