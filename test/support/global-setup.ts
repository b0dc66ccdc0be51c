import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { openLedger } from "../../src/index.ts"
import { findBinaries, startPostgres } from "./postgres-server.js"

/** One server for all tests, if the machine has the binaries, and one embedded database for them to copy. */
export default async ({ provide }) => {
  const scratch = mkdtempSync(join(tmpdir(), "loadledger-test-"))
  const server = findBinaries() && (await startPostgres())
  if (!server) console.warn("No Postgres binaries were found, so the tests run on the embedded database.")
  await (await openLedger({ db: join(scratch, "template") })).close()
  provide("scratch", scratch)
  provide("server", server ? { url: server.url, bin: server.bin } : null)
  return () => {
    if (server) server.stop()
    rmSync(scratch, { recursive: true, force: true })
  }
}
