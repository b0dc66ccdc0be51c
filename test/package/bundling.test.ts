import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { build } from "esbuild"
import { describe, expect, it } from "vitest"
import { checkout } from "../support/checkout.js"
import { startProgram } from "../support/command-line.ts"
import { embeddedDatabase, itOnServer, scratchFolder, serverDatabase } from "../support/databases.ts"

const pglite = "@electric-sql/pglite"

const apps = {
  loadledger: `
    import { openLedger } from "loadledger"
    const main = async () => {
      const ledger = await openLedger({ db: process.argv[2] })
      const run = await ledger.startRun("p", { tasks: { write: { reaches: "complete" } } })
      await ledger.close()
      return run.number
    }`,
  "loadledger/effect": `
    import * as Effect from "effect/Effect"
    import { ledgerLayer, loadFiles } from "loadledger/effect"
    const load = loadFiles({ inputs: ["in.csv"], table: "t", to: "objects", outputFormat: "parquet" })
    const main = async () => (await Effect.runPromise(Effect.provide(load, ledgerLayer({ db: process.argv[2] })))).read`,
}
const ending = "main().then(console.log, (error) => { console.error(error.message); process.exitCode = 1 })"

const install = (folder, name, from = join(checkout, "node_modules", name)) => {
  mkdirSync(join(folder, "node_modules", name, ".."), { recursive: true })
  symlinkSync(from, join(folder, "node_modules", name))
}

/** Bundles a program against the built package, into a folder that has no node_modules. */
const bundled = async (contents, format, external = [], packages = join(checkout, "node_modules")) => {
  const [project, folder] = [scratchFolder(), scratchFolder()]
  const installed = join(project, "node_modules/loadledger")
  for (const name of ["dist", "package.json"]) cpSync(join(checkout, name), join(installed, name), { recursive: true })
  const outfile = join(folder, format === "esm" ? "app.mjs" : "app.cjs")
  const { warnings } = await build({
    stdin: { contents, resolveDir: project },
    nodePaths: [packages],
    preserveSymlinks: true,
    bundle: true,
    platform: "node",
    format,
    external,
    outfile,
  })
  expect(warnings).toEqual([])
  writeFileSync(join(folder, "in.csv"), "n\n7\n")
  return { folder, run: (...args) => startProgram(process.execPath, [outfile, ...args], { cwd: folder }).ended }
}

const printsOne = { code: 0, stdout: "1\n", stderr: "" }

describe.for(["esm", "cjs"].flatMap((format) => Object.keys(apps).map((entry) => ({ format, entry }))))(
  "$entry in a bundle of the format $format",
  ({ format, entry }) => {
    const app = `${apps[entry]}\n${ending}`

    itOnServer("works with a server", async () => {
      const { run } = await bundled(app, format)
      expect(await run((await serverDatabase()).db)).toEqual(printsOne)
    })

    it("names the package that the embedded database needs, and makes no directory", async () => {
      const { run, folder } = await bundled(app, format)
      expect(await run("./db")).toMatchObject({ code: 1, stderr: expect.stringMatching(`${pglite}.*external`) })
      expect(existsSync(join(folder, "db"))).toBe(false)
    })

    it("works on the embedded database with that package external", async () => {
      const { run, folder } = await bundled(app, format, [pglite])
      install(folder, pglite)
      expect(await run((await embeddedDatabase()).db)).toEqual(printsOne)
    })
  },
)

itOnServer("a bundle that registers a tracer provider has the run's span", async () => {
  const { run } = await bundled(
    `${apps.loadledger}
    import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node"
    const exporter = new InMemorySpanExporter()
    new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register()
    main().then(() => console.log(exporter.getFinishedSpans().length))`,
    "esm",
  )
  expect(await run((await serverDatabase()).db)).toEqual(printsOne)
})

itOnServer(
  "a bundle is made and runs without @opentelemetry/api, even where a provider seems to be there",
  async () => {
    const folder = scratchFolder()
    for (const name of readdirSync(join(checkout, "node_modules"))) if (name !== "@opentelemetry") install(folder, name)
    const provider = 'globalThis[Symbol.for("opentelemetry.js.api.1")] = { trace: {} }'
    const { run } = await bundled(`${apps.loadledger}\n${provider}\n${ending}`, "esm", [], join(folder, "node_modules"))
    expect(await run((await serverDatabase()).db)).toEqual(printsOne)
  },
)

const { exports } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"))
const entries = Object.keys(exports).flatMap((path) => (path.endsWith(".json") ? [] : join("loadledger", path)))

it.for(entries)("%s starts as the first import of an ESM bundle", async (entry) => {
  const { run } = await bundled(
    `import * as all from "${entry}"; console.log(Math.sign(Object.keys(all).length))`,
    "esm",
  )
  expect(await run()).toEqual(printsOne)
})

it("outside a bundle, no global is added", async () => {
  const folder = scratchFolder()
  install(folder, "loadledger", checkout)
  writeFileSync(join(folder, "app.mjs"), 'import "loadledger"; console.log(typeof require)')
  expect(await startProgram(process.execPath, ["app.mjs"], { cwd: folder }).ended).toMatchObject({
    stdout: "undefined\n",
  })
})
