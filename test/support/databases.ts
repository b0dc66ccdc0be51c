import { randomBytes } from "node:crypto"
import { cpSync, mkdtempSync, rmSync } from "node:fs"
import { join } from "node:path"
import { PGlite } from "@electric-sql/pglite"
import pg from "pg"
import { inject, it, onTestFinished } from "vitest"
import { openLedger } from "../../src/index.ts"

export const server = inject("server")

/** For tests that need several sessions or processes on one database. */
export const itOnServer = server ? it : it.skip

/** An empty folder that lasts as long as the test. */
export const scratchFolder = () => {
  const folder = mkdtempSync(join(inject("scratch"), "case-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Values arrive as Postgres prints them, so that no driver can round or shift what a test compares. */
const asText = { getTypeParser: () => String }

const queryServer = async (url, text, values) => {
  const client = await new pg.Client({ connectionString: url, options: "-c timezone=UTC" }).connect()
  try {
    return [await client.query({ text, values, types: asText, rowMode: "array" })].flat().at(-1).rows
  } finally {
    await client.end()
  }
}

const copyOf = async (template) => {
  const name = `test_${randomBytes(6).toString("hex")}`
  await queryServer(server.url, `create database ${name} template ${template}`)
  // A drop waits for every backend of the server, also for one that another test has cut off while it logs in.
  onTestFinished(() => void queryServer(server.url, `drop database ${name} with (force)`).catch(() => {}))
  const db = server.url.replace(/postgres$/, name)
  return { db, query: (text, values) => queryServer(db, text, values) }
}

/** A new database on the server, with an empty ledger. `query` returns rows as arrays of text. */
export const serverDatabase = () => copyOf("migrated")

/** One that loadledger has never opened, or an embedded one if there is no server. */
export const blankDatabase = () => (server ? copyOf("template0") : embeddedDatabase())

/** Opens an embedded database that nothing else has open, for as long as `use` takes with its `query`. */
export const withEmbedded = async (db, use) => {
  const pglite = await PGlite.create(join(db, "pgdata"))
  const parsers = Object.fromEntries(Object.keys(pglite.parsers).map((oid) => [oid, String]))
  const options = { rowMode: "array", parsers }
  try {
    await pglite.exec("set timezone = 'UTC'")
    return await use(
      async (text, values) =>
        (values ? await pglite.query(text, values, options) : (await pglite.exec(text, options)).at(-1)).rows,
    )
  } finally {
    await pglite.close()
  }
}

/** A new embedded database. `query` works only while nothing else has it open. */
export const embeddedDatabase = async () => {
  const db = join(scratchFolder(), "db")
  cpSync(join(inject("scratch"), "template"), db, { recursive: true })
  return { db, query: (text, values) => withEmbedded(db, (query) => query(text, values)) }
}

/** On the server if there is one, and embedded otherwise. */
export const freshDatabase = server ? serverDatabase : embeddedDatabase

/** An open ledger that is closed when the test ends. */
export const ledgerOn = async (db, options = {}) => {
  const ledger = await openLedger({ db, ...options })
  onTestFinished(() => ledger.close())
  return ledger
}

/** A client of the test's own, on the server. */
export const clientOn = async (db) => {
  const client = await new pg.Client(db).on("error", () => {}).connect()
  onTestFinished(() => client.end())
  return client
}
