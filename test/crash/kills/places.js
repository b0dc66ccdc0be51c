import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { PGlite } from "@electric-sql/pglite"
import pg from "pg"
import { openLedger } from "../../../dist/src/index.js"
import { query } from "../../pipeline/matrix-runs.js"
import { startPostgres } from "../../support/postgres-server.js"
import { startS3 } from "../../support/s3-server.js"

const connect = (url) => new pg.Client(url).connect()

/** It can be open in one process only, so each query opens it. */
const embeddedClient = (db) => ({
  query: async (text) => {
    const pglite = await PGlite.create(join(db, "pgdata"))
    return pglite.query(text).finally(() => pglite.close())
  },
  end: async () => {},
})

const directoryAt = (address) => ({
  address,
  contents: async () =>
    (existsSync(address) ? readdirSync(address) : []).map((name) => [name, readFileSync(join(address, name))]),
})

const bucketOn = async (s3) => {
  const { name, keys, read, uploads } = await s3.bucket()
  const contents = async () => [
    ...(await Promise.all((await keys()).map(async (key) => [key, await read(key)]))),
    ...(await uploads()).map((key) => [`${key}.upload`]),
  ]
  return { address: `s3://${name}/t`, endpoint: s3.endpoint, contents }
}

/** Starts the servers, each when it is first needed. `placeFor(pair)` gives a new database and a new store on them. */
export const openPlaces = async () => {
  const scratch = mkdtempSync(join(tmpdir(), "loadledger-kills-"))
  const server = await startPostgres({ settings: { wal_level: "logical" } })
  const urlOf = (name) => server.url.replace(/postgres$/, name)
  const migrate = async (db) => (await openLedger({ db })).close()
  await query(server.url, "create database migrated")
  await migrate(urlOf("migrated"))
  let s3

  const newDatabase = async (name, template) => {
    await query(server.url, `create database ${name} template ${template}`)
    return urlOf(name)
  }

  const newEmbedded = async (db) => {
    const template = join(scratch, "migrated")
    if (!existsSync(template)) await migrate(template)
    cpSync(template, db, { recursive: true })
    return db
  }

  const placeFor = async ({ source, into: { isEmbedded, store, outputFormat } }) => {
    const folder = mkdtempSync(join(scratch, "round-"))
    const db = await (isEmbedded ? newEmbedded(join(folder, "db")) : newDatabase("target", "migrated"))
    const from = source.changes && (await newDatabase("source", "template0"))
    if (store === "s3") s3 ??= await startS3(scratch)
    const { address, endpoint, contents } = store === "s3" ? await bucketOn(s3) : directoryAt(join(folder, "objects"))
    const [target, origin] = [isEmbedded ? embeddedClient(db) : await connect(db), from && (await connect(from))]
    return {
      folder,
      db,
      from,
      target,
      origin,
      written: new Set(),
      objects: store && { address, contents, options: { endpoint, outputFormat, objectSize: 1024 } },
      remove: async () => {
        for (const client of [target, origin]) if (client) await client.end()
        for (const name of ["target", "source"]) await query(server.url, `drop database if exists ${name} with (force)`)
        rmSync(folder, { recursive: true })
      },
    }
  }

  const close = async () => {
    await s3?.stop()
    server.stop()
    rmSync(scratch, { recursive: true, force: true })
  }
  return { placeFor, close }
}
