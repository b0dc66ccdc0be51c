import { mkdtempSync, readdirSync, rmSync } from "node:fs"
import { cpus, tmpdir } from "node:os"
import { join } from "node:path"
import { parseArgs } from "node:util"
import { findBinaries, startPostgres } from "../support/postgres-server.js"
import { makeBench } from "./bench.js"

const refuse = (message) => {
  console.error(message)
  process.exit(2)
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, scale: { type: "string", default: "1" } },
})
const [rounds, scale] = [Number(values.rounds), Number(values.scale)]
const known = readdirSync(new URL("scenarios", import.meta.url)).map((file) => file.replace(/\.js$/, ""))
const unknown = positionals.find((name) => !known.includes(name))
if (unknown) refuse(`There is no scenario "${unknown}". Choose from: ${known.join(", ")}.`)
if (!(Number.isInteger(rounds) && rounds > 0 && scale > 0)) refuse("--rounds and --scale must be positive numbers.")
if (!findBinaries()) refuse("The benchmark needs Postgres's server binaries. Install them, or set LOADLEDGER_PG_BIN.")

const server = await startPostgres({ fsync: true, settings: { max_wal_size: "4GB" } })
const folder = mkdtempSync(join(tmpdir(), "loadledger-bench-"))
process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143))
process.on("exit", () => {
  rmSync(folder, { recursive: true, force: true })
  server.stop()
})

const bench = makeBench({ server, folder, rounds, scale })
const [postgres] = await bench.query(
  server.url,
  "select current_setting('server_version') as version, current_setting('fsync') as fsync",
)
console.log(`Node ${process.version}, Postgres ${postgres.version}, fsync ${postgres.fsync}`)
console.log(`${cpus().length} × ${cpus()[0]?.model}. Rounds: ${rounds}. Scale: ${scale}.`)
for (const name of positionals.length > 0 ? positionals : known) {
  const { default: scenario } = await import(`./scenarios/${name}.js`)
  console.log(`\n${name}`)
  await scenario(bench)
}
