import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import { checkout } from "../support/checkout.js"
import { scratchFolder } from "../support/databases.ts"
import { execute } from "./consumer.ts"

const tool = (name) => join(checkout, "node_modules/.bin", name)

it("the linter refuses imports that go the wrong way, and allows the others", async () => {
  const wrong = [
    ["domain", "../src/index.ts"],
    ["domain", "../infra/ledger/log.ts"],
    ["domain/read", "../../migrations/index.ts"],
    ["domain", "node:fs"],
    ["domain", "node:fs/promises"],
    ["domain", "@electric-sql/pglite"],
    ["src", "@electric-sql/pglite/node-postgres"],
    ["domain", "pg"],
    ["domain", "kysely"],
    ["migrations", "../domain/text.ts"],
    ["migrations", "effect/Effect"],
    ["infra/ledger", "../../src/ledger/run.ts"],
    ["src", "../test/support/databases.ts"],
    ["src/cli", "pg-copy-streams"],
    ["src/cli", "kysely"],
    ["src/cli", "@electric-sql/pglite"],
    ["src/ledger", "../../infra/ledger/log.ts"],
    ["src/runtime", "../../infra/ledger/log.ts"],
    ["src/ledger", "../destinations/transactional.ts"],
    ["infra/ledger", "../tables/staging.ts"],
    ["src/sources", "../pipeline/conduct.ts"],
    ["src/destinations/tables", "../../runtime/chain.ts"],
    ["src/destinations/tables", "../../../infra/ledger/log.ts"],
  ]
  const right = [
    ["domain", "effect/Schema"],
    ["migrations", "kysely"],
    ["infra/ledger", "../../domain/text.ts"],
    ["src/cli", "../../infra/ledger/log.ts"],
    ["src/sources", "../kit.ts"],
  ]
  const folder = scratchFolder()
  copyFileSync(join(checkout, ".oxlintrc.json"), join(folder, ".oxlintrc.json"))
  const imports = new Map([...wrong, ...right].map((pair, index) => [`${pair[0]}/file${index}.ts`, pair]))
  for (const [file, [, target]] of imports) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), `import { thing } from "${target}"\nexport const copy: unknown = thing\n`)
  }
  const { diagnostics } = JSON.parse((await execute(folder, tool("oxlint"), ["--format", "json"])).stdout)
  const refused = diagnostics.filter(({ code }) => code.includes("no-restricted-imports"))
  expect(new Set(refused.map(({ filename }) => imports.get(filename)))).toEqual(new Set(wrong))
})

it.for([
  { LOADLEDGER_NO_SKIPS: "", code: 0 },
  { LOADLEDGER_NO_SKIPS: "1", code: 1 },
])(
  "a skipped test is listed, and the exit code is $code with LOADLEDGER_NO_SKIPS=$LOADLEDGER_NO_SKIPS",
  async ({ code, ...env }) => {
    const folder = scratchFolder()
    symlinkSync(join(checkout, "node_modules"), join(folder, "node_modules"))
    writeFileSync(join(folder, "a.test.js"), 'it("runs", () => {})\nit.skip("is left out", () => {})\n')
    const args = ["run", "--globals", "--no-cache", "--reporter", join(checkout, "test/support/skip-reporter.ts")]
    expect(await execute(folder, tool("vitest"), args, env)).toMatchObject({
      code,
      stdout: expect.stringContaining("a.test.js > is left out"),
    })
  },
)
