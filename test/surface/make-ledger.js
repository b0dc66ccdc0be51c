// npm run pin
// Has this build leave each kind of work half done, and stores the database and the objects under the package's version.
// Run it for a release that changes what is stored. A ledger that has been released is never made again.
import { execFileSync, spawnSync } from "node:child_process"
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { checkout } from "../support/checkout.js"
import { startPostgres } from "../support/postgres-server.js"

const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"))
const store = (extension, text) =>
  writeFileSync(join(checkout, `test/surface/ledgers/${version}.${extension}`), `${text}\n`)

const server = await startPostgres({ settings: { wal_level: "logical" } })
const folder = realpathSync(mkdtempSync(join(tmpdir(), "loadledger-")))

try {
  const work = [join(checkout, "test/surface/stored/work.js"), "begin", server.url, folder]
  if (spawnSync(process.execPath, work, { stdio: "inherit" }).signal !== "SIGKILL")
    throw new Error("The work ended before it was all half done.")

  const dump = execFileSync(join(server.bin, "pg_dump"), ["--inserts", "--no-owner", server.url], { encoding: "utf8" })
  store(
    "sql",
    dump
      .replaceAll(folder, "/half-done")
      .replace(/^(--.*|\\(un)?restrict .*|)\n/gm, "")
      .trimEnd(),
  )
  const objects = readdirSync(join(folder, "objects")).map((name) => [
    name,
    readFileSync(join(folder, "objects", name), "utf8"),
  ])
  store("objects.json", JSON.stringify(Object.fromEntries(objects), null, 2))
} finally {
  server.stop()
  rmSync(folder, { recursive: true })
}
