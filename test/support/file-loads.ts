import { randomBytes } from "node:crypto"
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { gzipSync } from "node:zlib"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { sql } from "kysely"
import pg from "pg"
import { afterAll, beforeAll, inject } from "vitest"
import { Database, pooled } from "../../infra/database/database.ts"
import { checkRowCounts } from "../../src/destinations/tables/row-count.ts"
import { Ledger, ledgerLayer, loadFiles, undo } from "../../src/effect.ts"
import { server } from "./databases.ts"

/** On the server, its time zone and date style are far from the defaults, so that nothing can lean on them. */
const newDatabase = async (folder) => {
  if (!server) {
    cpSync(join(inject("scratch"), "template"), join(folder, "db"), { recursive: true })
    return join(folder, "db")
  }
  const name = `test_${randomBytes(6).toString("hex")}`
  const client = await new pg.Client(server.url).connect()
  await client.query(`create database ${name}`)
  await client.query(`alter database ${name} set timezone = 'Pacific/Chatham'`)
  await client.query(`alter database ${name} set datestyle = 'ISO, DMY'`)
  await client.end()
  return server.url.replace(/postgres$/, name)
}

/** What an operator does in a folder. Each file that is put there is a minute newer than the one before. */
export const inboxAt = (folder) => {
  let clock = 1_700_000_000.25
  const path = (name) => join(folder, name)
  const into = (name) => {
    mkdirSync(dirname(path(name)), { recursive: true })
    return path(name)
  }
  return {
    folder,
    path,
    put: (name, content) => {
      writeFileSync(into(name), content)
      utimesSync(path(name), (clock += 60), clock)
      return path(name)
    },
    move: (from, to) => renameSync(path(from), into(to)),
    remove: (name) => rmSync(path(name), { recursive: true }),
    gzip: (name) => {
      const { atime, mtime } = statSync(path(name))
      writeFileSync(path(`${name}.gz`), gzipSync(readFileSync(path(name))))
      utimesSync(path(`${name}.gz`), atime, mtime)
      rmSync(path(name))
    },
  }
}

/** One database for a whole test file, with a table for each load: opening one costs more than most loads do. */
export const fileLoads = () => {
  const folder = join(inject("scratch"), `files-${crypto.randomUUID()}`)
  let runtime
  let count = 0
  beforeAll(async () => {
    // Many of these loads are meant to fail, and each would log its report.
    runtime = ManagedRuntime.make(Layer.merge(ledgerLayer({ db: await newDatabase(folder) }), Logger.layer([])))
  })
  afterAll(() => runtime.dispose())

  const query = (text) => runtime.runPromise(Database.use((db) => pooled(db, "data").query(sql.raw(text))))

  /** Writes a file into a folder of its own, or several if given `{ name: content }`. Returns that file or folder. */
  const write = (content, name = "data.csv") => {
    const own = join(folder, String(++count))
    const isOne = typeof content === "string" || Buffer.isBuffer(content)
    for (const [path, bytes] of Object.entries(isOne ? { [name]: content } : content)) {
      mkdirSync(dirname(join(own, path)), { recursive: true })
      writeFileSync(join(own, path), bytes)
    }
    return isOne ? join(own, name) : own
  }

  /** A table's types by column, and its rows in the order written, as text. Instants are in UTC. */
  const contents = async (table) => {
    const columns = await query(`
      select attname as name, quote_ident(attname) as id, format_type(atttypid, atttypmod) as type from pg_attribute
      where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped order by attnum`)
    const values = columns.map(
      ({ id, type }) => `(${id}${/with time zone/.test(type) ? " at time zone 'UTC'" : ""})::text`,
    )
    const rows = await query(
      `select to_json(array[${values.join(", ")}]::text[])::text as cells from ${table} order by ctid`,
    )
    return {
      types: Object.fromEntries(columns.map(({ name, type }) => [name, type])),
      rows: rows.map(({ cells }) => JSON.parse(cells)),
    }
  }

  /** Loads by one writer, to keep input order. `into` defines a table to make first. */
  const loadInputs = async (inputs, { into, table = `t${++count}`, ...options } = {}) => {
    if (into) await query(`create table ${table} (${into})`)
    const notices = []
    const onNotice = (line) => notices.push(line)
    const summary = await runtime.runPromise(loadFiles({ inputs, table, partitions: 1, onNotice, ...options }))
    const rejects = await query(
      `select position::int, raw, reason from loadledger.rejects where pipeline = '${table}' order by position`,
    )
    return { ...summary, ...(await contents(table)), said: notices.join("\n"), rejects }
  }

  const load = (content, { name, ...options } = {}) => loadInputs([write(content, name)], options)

  /** The message of a load that has to fail. */
  const refusal = (content, options) =>
    load(content, options).then(
      ({ types, rows }) => `It loaded ${JSON.stringify({ types, rows }).slice(0, 300)}`,
      (error) => (error._tag === "LoadError" ? error.message : Promise.reject(error)),
    )

  /** A folder with a table of its own. `load` takes the folder, or names in it, and gives the sorted rows as `lines`. */
  const inbox = (usual = {}) => {
    const own = inboxAt(join(folder, String(++count)))
    mkdirSync(own.folder, { recursive: true })
    const table = `t${count}`
    const lines = async () => {
      const { types, rows } = await contents(table)
      const isData = Object.keys(types).map((name) => !/^_(source|loaded)_/.test(name))
      return rows.map((row) => row.filter((_, at) => isData[at]).join()).sort()
    }
    return {
      ...own,
      table,
      lines,
      load: async (options = {}, ...names) => ({
        ...(await loadInputs(names.length > 0 ? names.map(own.path) : [own.folder], { table, ...usual, ...options })),
        lines: await lines(),
      }),
      undo: (options) => runtime.runPromise(undo({ pipeline: table, ...options })),
      files: async () =>
        (await runtime.runPromise(Ledger.use((ledger) => ledger.files({ pipeline: table })))).map((file) => ({
          ...file,
          name: file.path.slice(own.folder.length + 1),
        })),
      rowCount: async () => (await runtime.runPromise(checkRowCounts(table)))[0].outcome,
    }
  }

  return { query, inbox, write, load, loadInputs, refusal }
}
