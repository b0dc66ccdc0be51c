import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { planRun } from "../../domain/decide/task-tree.ts"
import { withLabel } from "../../domain/messages/labels.ts"
import { makeProgram } from "../../src/cli/program.ts"
import { postgresTables } from "../../src/destinations.ts"
import { ledgerLayer, runLoader, startHosts } from "../../src/effect.ts"
import { sink } from "../runtime/harness.ts"
import { loadledger } from "../support/command-line.ts"
import { itOnServer, ledgerOn } from "../support/databases.ts"
import { routesOn } from "../support/in-process-app.ts"
import { workspace } from "../support/loads.ts"
import { expectVerified, openRun, refusal } from "../support/runs.ts"
import { nasty } from "../web/serving.ts"

const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, "😀".repeat(255)]))

it.for([
  [many(33), "at most 32 labels, and these are 33"],
  [{ "a b": "c" }, '"a b" cannot be the key'],
  [{ ["k".repeat(64)]: "c" }, "cannot be the key"],
  [JSON.parse('{ "__proto__": "c" }'), "cannot be the key"],
  [{ a: 1 }, '"a" is not a string'],
  [{ a: undefined }, '"a" is not a string'],
  [{ a: "" }, '"a" is empty'],
  [{ a: "x".repeat(256) }, "at most 255 characters"],
  [{ a: "\0" }, "without NUL"],
  [new Map([["a", "b"]]), "an object of strings"],
  [["a=b"], "an object of strings"],
  [null, "an object of strings"],
])("bad labels are refused with a reason (%#)", ([labels, reason]) => {
  expect(planRun({ pipeline: "p", labels }).failure.message).toContain(reason)
})

it("key=value is split at the first sign, and a key has one value", () => {
  expect(withLabel("constructor=b=c", { a: "1" })).toEqual({ a: "1", constructor: "b=c" })
  expect(withLabel("a=1", { a: "1" })).toEqual({ a: "1" })
  expect(withLabel("a=2", { a: "1" })).toContain("given twice")
  expect(withLabel("a")).toContain("key=value")
})

it("the commands that start a run take --label, and so does status", () => {
  const taking = makeProgram().commands.filter(({ options }) => options.some(({ long }) => long === "--label"))
  expect(taking.map((command) => command.name()).sort()).toEqual(
    "airbyte call load replicate singer status sync undo".split(" "),
  )
})

it("runs are found by all of some labels, which are their own and survive a rebuild", async () => {
  const { ledger } = await openRun()
  const labels = { tenant: "a", "team_name.x": nasty }
  await ledger.withRun("p", { labels }, (run) => run.read("s", 0))
  await ledger.withRun("p", () => {})
  await ledger.withRun("full", { labels: many(32) }, () => {})
  await ledger.startRun("q", { id: "job", labels: { tenant: "a", zone: "eu" } })
  expect((await ledger.startRun("q", { id: "job", labels: { zone: "eu", tenant: "a" } })).number).toBe(1)
  expect(await refusal(ledger.startRun("q", { id: "job", labels: { tenant: "b" } }))).toBe("CONFLICTING_REPEAT")
  await ledger.rebuild()
  await expectVerified(ledger)

  const found = async (filter) => (await ledger.runs(filter)).map(({ pipeline, run }) => `${pipeline}${run}`)
  expect((await ledger.runs({ pipeline: "p" })).map((run) => run.labels)).toEqual([labels, {}])
  expect(await found({ labels: { tenant: "a" } })).toEqual(["p1", "q1"])
  expect(await found({ labels })).toEqual(["p1"])
  expect(await found({ labels: { tenant: "a" }, run: "newest" })).toEqual(["q1"])
  expect(await found({ labels: { tenant: "%" } })).toEqual([])
  expect(await found({ labels: {} })).toHaveLength(5)
  expect(await ledger.streams({ labels })).toMatchObject([{ pipeline: "p", run: 1, stream: "s" }])
  expect(await refusal(ledger.runs({ labels: { tenant: 1 } }))).toBe("INVALID_ARGUMENT")
})

itOnServer("every call that starts a run passes its labels on, and the routes filter by them", async () => {
  const { db, file, load } = await workspace()
  const ledger = await ledgerOn(db)
  const by = (way) => ({ labels: { way, all: "a=b&c" } })
  await load(file("in.csv", "n\n1\n"), { lineage: true, ...by("loadFiles") })
  await ledger.undo({ pipeline: "t", run: 1, ...by("undo") })
  const pages = { pipeline: "u", source: () => [], into: postgresTables() }
  await ledger.load({ ...pages, ...by("load") })
  await expect(ledger.load({ ...pages, labels: { a: "" } })).rejects.toThrow('The label "a" is empty')
  const stages = sink([], { name: "write" })
  const loader = runLoader({ pipeline: "v", stages, source: () => Effect.void, ...by("runLoader") })
  const hosts = startHosts({ pipeline: "w", stages, hosts: ["h"], ...by("startHosts") })
  await Effect.runPromise(Effect.provide(Effect.andThen(loader, hosts), ledgerLayer({ db })))
  expect((await ledger.runs()).map(({ labels }) => labels.way)).toEqual([
    "loadFiles",
    "undo",
    "load",
    "runLoader",
    "startHosts",
  ])

  const get = await routesOn(db)
  const { items, next } = await get("/api/pipelines?label=all=a=b%26c&limit=3")
  expect([items.length, (await get(next)).items.length]).toEqual([3, 1])
  expect((await get("/api/runs?label=way=undo&label=all=a=b%26c")).items).toMatchObject([{ pipeline: "t", run: 2 }])
  expect((await get("/api/runs?label=way")).error.message).toContain("key=value")
})

itOnServer("commands set labels, and status shows them as text", async () => {
  const { db, file } = await workspace()
  const command = (...args) => loadledger([...args, "--db", db])
  await Promise.all([
    command("load", file("in.csv", "n\n1\n"), "--table", "t", "--label", "tenant=a", "--label", "note=\u001b[31m"),
    command("call", "job", "start", "--label", "tenant=b"),
  ])
  const ledger = await ledgerOn(db)
  expect(await ledger.runs({ pipeline: "job" })).toMatchObject([{ labels: { tenant: "b" } }])
  const { stdout } = await command("status", "--label", "tenant=a")
  expect(stdout).toMatch(/^pipeline .* labels +note\nt .* note=\\u001b\[31m,tenant=a\n$/)
})
