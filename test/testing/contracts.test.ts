import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { transformSync } from "esbuild"
import { describe, expect, it } from "vitest"
import { destinationContract, sourceContract } from "../../dist/src/testing.js"
import { checkout } from "../support/checkout.js"
import { itOnServer, scratchFolder, serverDatabase } from "../support/databases.ts"
import { linesFrom } from "../support/loads.ts"
import { numbers } from "../support/pipelines.ts"

const textOf = (name) => readFileSync(join(checkout, "docs/examples", name), "utf8")

/** An example, perhaps with a fault put in, as a module in a project that has the built package. */
const moduleOf = (name, [piece, fault] = ["", ""]) => {
  const project = scratchFolder()
  mkdirSync(join(project, "node_modules"))
  symlinkSync(checkout, join(project, "node_modules/loadledger"))
  symlinkSync(join(checkout, "node_modules/effect"), join(project, "node_modules/effect"))
  expect(textOf(name)).toContain(piece)
  const module = join(project, "example.mjs")
  writeFileSync(module, transformSync(textOf(name).replace(piece, fault), { loader: "ts" }).code)
  return module
}

const sourceChecks = async (fault) => {
  const path = join(scratchFolder(), "app.log")
  writeFileSync(path, `${linesFrom(1, 6, (n) => `n=${n} msg="signed in"`)}n=7 ms`)
  return sourceContract({
    db: (await serverDatabase()).db,
    source: { module: moduleOf("log-source.ts", fault), name: "logLines", args: [path, 48] },
    keyOf: (row) => row.n,
    keys: numbers(1, 6).map(String),
  })
}

const destinationChecks = async (fault) => {
  const module = moduleOf("folder-destination.ts", fault)
  return destinationContract({
    db: (await serverDatabase()).db,
    setUp: () => {
      const folder = scratchFolder()
      const names = () => readdirSync(folder).filter((name) => name.endsWith(".json"))
      return {
        destination: { module, name: "jsonFolder", args: [folder] },
        delivered: async () => names().map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).id),
      }
    },
  })
}

const killed = (checks) => checks.find(({ name }) => name.includes("killed"))

describe.for([
  ["log-source.ts", sourceChecks],
  ["folder-destination.ts", destinationChecks],
])("the example %s", ([name, checksOf]) => {
  it("has under 60 lines, and imports only what is public", () => {
    expect(textOf(name).split("\n").length).toBeLessThan(60)
    expect(textOf(name)).not.toMatch(/from "(\.|loadledger\/dist)/)
  })

  itOnServer("passes its contract", async () => {
    for (const { run } of await checksOf()) await expect(run()).resolves.toBeUndefined()
  })
})

itOnServer("the contract fails a source whose cursor is ahead of its rows, which only a kill shows", async () => {
  const checks = await sourceChecks(["cursor: String(offset)", "cursor: String(offset + 20)"])
  await checks[0].run()
  await expect(killed(checks).run()).rejects.toThrow(/Never delivered|Not expected/)
})

itOnServer("the contract fails a destination that adds a row again, which only a kill shows", async () => {
  const checks = await destinationChecks(["${stream} ${row.id}", "${Math.random()}"])
  await checks[0].run()
  await expect(killed(checks).run()).rejects.toThrow("Delivered more than once")
})
