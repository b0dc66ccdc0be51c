import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { openLedger } from "../../src/index.ts"
import { query } from "../pipeline/matrix-runs.js"
import { findBinaries, startPostgres } from "./postgres-server.js"

/** One server for all tests, if the machine has the binaries, and a ledger on it and an embedded one for them to copy. */
export default async ({ provide }) => {
  const scratch = mkdtempSync(join(tmpdir(), "loadledger-test-"))
  const server = findBinaries() && (await startPostgres())
  if (!server) console.warn("No Postgres binaries were found, so the tests run on the embedded database.")
  await (await openLedger({ db: join(scratch, "template") })).close()
  if (server) {
    await query(server.url, "create database migrated")
    await (await openLedger({ db: server.url.replace(/postgres$/, "migrated") })).close()
  }
  provide("scratch", scratch)
  provide("server", server ? { url: server.url, bin: server.bin } : null)
  return () => {
    if (server) server.stop()
    rmSync(scratch, { recursive: true, force: true })
  }
}
