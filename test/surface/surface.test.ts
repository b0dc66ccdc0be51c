import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { bucketOf } from "../../domain/rows/buckets.ts"
import { db } from "../../infra/database/session.ts"
import { migrations } from "../../migrations/index.ts"
import { methods } from "../../src/calls/methods.ts"
import { exitCodes } from "../../src/cli/exit-codes.ts"
import { makeProgram } from "../../src/cli/program.ts"
import { Ledger, ledgerLayer } from "../../src/effect.ts"
import { makeApp } from "../../src/web/app.ts"
import { parametersOf } from "../../src/web/call-route.ts"
import { endpoints } from "../../src/web/endpoints.ts"
import { makeMetrics } from "../../src/web/metrics.ts"
import { checkout } from "../support/checkout.js"
import { loadledger } from "../support/command-line.ts"
import { freshDatabase, ledgerOn, scratchFolder } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"
import { publicTypes } from "./public-types.ts"

// A released line of these snapshots may never go or change its meaning. See docs/architecture.md.

const { exports, dependencies } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"))
const entries = Object.entries(exports)
  .map(([entry, path]) => [entry, path.default ?? path])
  .filter(([, path]) => path.endsWith(".js"))
const lines = (all) => `${all.join("\n")}\n`

it("the public types are as released", async () => {
  const declarations = entries.map(([entry, path]) => [entry, join(checkout, path.replace(/js$/, "d.ts"))])
  await expect(publicTypes(Object.fromEntries(declarations))).toMatchFileSnapshot("snapshots/types.txt")
})

it("the values that are exported, the exit codes and the hash of keys are as released", async () => {
  const modules = await Promise.all(entries.map(([, path]) => import(join(checkout, path))))
  const all = [
    ...entries.flatMap(([entry], index) =>
      Object.keys(modules[index])
        .sort()
        .map((name) => `${entry} ${name}`),
    ),
    ...Object.entries(exitCodes).map(([name, code]) => `exit ${name} ${code}`),
    ...["", "a", "customer-42", "Zürich", "😀"].map((key) => `bucket "${key}" ${bucketOf(key)}`),
  ]
  await expect(lines(all)).toMatchFileSnapshot("snapshots/values.txt")
})

it("the keys of what commands print as JSON, and the metrics with their labels, are as released", async () => {
  const { db, file, load, query } = await workspace()
  await load(file("in.csv", "n\n1\n"))
  await load(file("bad.csv", "n\n1\ntoo,long\n"), { table: "u", lineage: true, maxErrors: 1 })
  await query("insert into loadledger.slot values ('t', 'slot', 0, 0, 0, 0)")
  const keysOf = (value, path) => {
    if (Array.isArray(value)) return value.flatMap((item) => keysOf(item, `${path}[]`))
    if (!value || typeof value !== "object") return []
    return Object.entries(value).flatMap(([key, inner]) => [`${path}.${key}`, ...keysOf(inner, `${path}.${key}`)])
  }
  const all = []
  for (const [name, ...more] of [
    ...["status", "batches", "report", "explain", "checkpoints", "cursor", "skew", "verify", "prune", "rebuild"].map(
      (one) => [one, "t"],
    ),
    ["pin", "t", "launch"],
    ["load", file("more.csv", "n\n2\n"), "--table", "t"],
    ["load", file("most.csv", "n,m\n3,3\n"), "--table", "t", "--dry-run"],
    ["events", "t", "--type", "RunFinished"],
    ["rejects", "u", "--export", join(scratchFolder(), "fix.csv")],
    ["undo", "u", "--run", "1", "--yes"],
    ["unpin", "t", "launch"],
    ["migrate"],
  ]) {
    const result = JSON.parse((await loadledger([name, ...more, "--db", db, "--json"])).stdout)
    expect(result.error?.message).toBeUndefined()
    all.push(...keysOf(result, name))
  }

  const opening = Ledger.use((ledger) => ledger.startRun("open", { tasks: { insert: { reaches: "complete" } } }))
  const text = await Effect.runPromise(Effect.provide(Effect.andThen(opening, makeMetrics()), ledgerLayer({ db })))
  const series = text.split("\n").filter((line) => /^(# TYPE|loadledger_)/.test(line))
  all.push(...series.map((line) => line.replace(/="[^"]*"/g, "").replace(/\} .*/, "}")))
  await expect(lines([...new Set(all)])).toMatchFileSnapshot("snapshots/output.txt")
})

it("the commands and their flags are as released", async () => {
  const choices = ({ argChoices }) => (argChoices ? ` (${argChoices.join(", ")})` : "")
  const byName = makeProgram().commands.toSorted((one, other) => one.name().localeCompare(other.name()))
  const all = byName.flatMap((command) => [
    ...command.registeredArguments.map(
      (argument) =>
        `${command.name()} ${argument.name()}${argument.variadic ? "..." : ""}${argument.required ? "" : "?"}${choices(argument)}`,
    ),
    ...command.options
      .map((option) => `${command.name()} ${option.flags}${option.mandatory ? "!" : ""}${choices(option)}`)
      .sort(),
  ])
  await expect(lines(all)).toMatchFileSnapshot("snapshots/flags.txt")
})

it("the routes are as released", async () => {
  const calls = new Map(methods.map((method) => [`call/${method}`, parametersOf(method)]))
  // A parameter that a route gains has a line of its own, so that the released line stays as it is.
  const releasedWithStream = ["events", "transitions", "batches", "progress"]
  const all = [...endpoints, ...calls].flatMap(([name, { required, optional }]) => {
    const gained = ["label", "search", ...(releasedWithStream.includes(name) ? [] : ["stream"])]
    const first = optional.filter((one) => !gained.includes(one)).map((one) => `${one}?`)
    const later = optional.filter((one) => gained.includes(one)).map((one) => `/api/${name} ${one}?`)
    return [`/api/${name} ${[...required, ...first].join(" ")}`, ...later]
  })
  const { routes } = await Effect.runPromise(
    Effect.provide(makeApp([], true), ledgerLayer({ db: (await freshDatabase()).db })),
  )
  const others = routes.filter(({ method, path }) => method === "GET" && !endpoints.has(path.replace("/api/", "")))
  all.push(...others.map(({ path }) => path).filter((path) => !/^\/(page\/|ending)/.test(path)))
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
