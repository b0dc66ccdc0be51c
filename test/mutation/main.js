import { spawnSync } from "node:child_process"
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { copyOfCheckout } from "../support/checkout.js"
import { breakages, fileWith, simulated } from "./rules.js"

const folder = mkdtempSync(join(tmpdir(), "loadledger-mutation-"))
const copy = copyOfCheckout(folder)

/** The names of the tests that fail. The domain's need no database, which saves starting one. */
const failuresIn = (file) => {
  const tests = file.startsWith("domain")
    ? ["test/domain", "--config", "no-database.config.js"]
    : ["test/ledger/storage.test.ts"]
  spawnSync("node_modules/.bin/vitest", ["run", ...tests, "--reporter", "json", "--outputFile", "results.json"], {
    cwd: copy,
  })
  const { testResults } = JSON.parse(readFileSync(join(copy, "results.json"), "utf8"))
  return testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .flatMap(({ status, fullName }) => (status === "failed" ? fullName : []))
}

const failedSeeds = () => {
  spawnSync("node_modules/.bin/tsc", ["--noCheck"], { cwd: copy })
  const args = ["test/simulation/main.js", "--from", "0", "--seeds", "300", "--kind", "commit"]
  return Number(/(\d+) failures/.exec(spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" }).stdout)[1])
}

try {
  writeFileSync(
    join(copy, "no-database.config.js"),
    "export default { test: { isolate: false, testTimeout: 120_000 } }",
  )
  if (failuresIn("domain").length > 0) throw new Error("Tests fail before anything is broken.")
  for (const [rule, [right, wrong]] of Object.entries(breakages)) {
    const file = fileWith(right)
    const source = readFileSync(join(copy, file), "utf8")
    writeFileSync(join(copy, file), source.replace(right, wrong))
    const failures = failuresIn(file)
    const seeds = simulated.includes(rule) ? failedSeeds() : undefined
    writeFileSync(join(copy, file), source)
    const named = failures.find((name) => name.startsWith(`rule ${rule}:`)) ?? failures[0]
    console.log(`Rule ${rule}: ${named ? `caught by ${failures.length}, such as "${named}"` : "NOT CAUGHT"}`)
    if (seeds !== undefined) console.log(`  and by ${seeds} of the simulator's first 300 seeds of commits`)
    if (!named || seeds === 0) process.exitCode = 1
  }
} finally {
  rmSync(folder, { recursive: true })
}
