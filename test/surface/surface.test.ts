import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { db } from "../../infra/postgres/session.ts"
import { migrations } from "../../migrations/index.ts"
import { makeProgram } from "../../src/cli/program.ts"
import { endpoints } from "../../src/web/endpoints.ts"
import { checkout } from "../support/checkout.js"
import { freshDatabase, ledgerOn } from "../support/databases.ts"
import { publicTypes } from "./public-types.ts"

// A released line of these snapshots may never go or change its meaning. See docs/architecture.md.

const { exports, dependencies } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"))
const lines = (all) => `${all.join("\n")}\n`

it("the public types are as released", async () => {
  const entries = Object.entries(exports).filter(([, path]) => path.endsWith(".js"))
  const declarations = entries.map(([entry, path]) => [entry, join(checkout, path.replace(/js$/, "d.ts"))])
  await expect(publicTypes(Object.fromEntries(declarations))).toMatchFileSnapshot("snapshots/types.txt")
})

it("the commands and their flags are as released", async () => {
  const choices = ({ argChoices }) => (argChoices ? ` (${argChoices.join(", ")})` : "")
  const all = makeProgram().commands.flatMap((command) => [
    ...command.registeredArguments.map(
      (argument) => `${command.name()} ${argument.name()}${argument.required ? "" : "?"}${choices(argument)}`,
    ),
    ...command.options.map((option) => `${command.name()} ${option.flags}${choices(option)}`),
  ])
  await expect(lines(all)).toMatchFileSnapshot("snapshots/flags.txt")
})

it("the routes are as released", async () => {
  const all = [...endpoints].map(
    ([name, { required, optional }]) => `/api/${name} ${[...required, ...optional.map((one) => `${one}?`)].join(" ")}`,
  )
  await expect(lines(all)).toMatchFileSnapshot("snapshots/routes.txt")
})

it("the views' columns are as released", async () => {
  const database = await freshDatabase()
  await (await ledgerOn(database.db)).close()
  const columns = await database.query(`
    select table_name, column_name, data_type from information_schema.columns join information_schema.views using (table_schema, table_name)
    where table_schema = 'loadledger' order by table_name collate "C", ordinal_position`)
  await expect(lines(columns.map((column) => column.join(" ")))).toMatchFileSnapshot("snapshots/views.txt")
})

it("no released migration has changed, nor has the embedded database's engine", async () => {
  const hashes = migrations.map(
    (step, index) => `${index + 1} ${createHash("sha256").update(step.compile(db).sql).digest("hex")}`,
  )
  await expect(lines([...hashes, `pglite ${dependencies["@electric-sql/pglite"]}`])).toMatchFileSnapshot(
    "snapshots/storage.txt",
  )
})
