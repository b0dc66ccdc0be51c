import { afterAll, expect } from "vitest"
import { postgresTables } from "../../../src/destinations.ts"
import { postgresSource } from "../../../src/sources.ts"
import { start } from "../../support/command-line.ts"
import { clientOn, ledgerOn, serverDatabase } from "../../support/databases.ts"
import { until } from "../../support/loads.ts"
import { startPostgres } from "../../support/postgres-server.js"

/** Under these, values would be written and read in other ways than the usual. */
const unusual = {
  datestyle: "German, DMY",
  intervalstyle: "sql_standard",
  timezone: "Asia/Kathmandu",
  extra_float_digits: -5,
  bytea_output: "escape",
}

export const logical = { wal_level: "logical", max_replication_slots: 50, wal_sender_timeout: "1s" }

const usual = `set datestyle = 'ISO, YMD'; set intervalstyle = postgres; set timezone = 'UTC'; set extra_float_digits = 3; set bytea_output = hex`

/** Runs a text on a connection of its own, and gives the last statement's rows as arrays of text. */
export const queryOn = (url) => async (text) => {
  const client = await clientOn(url)
  const query = { text: `${usual}; ${text}`, rowMode: "array", types: { getTypeParser: () => String } }
  return (await client.query(query).finally(() => client.end())).at(-1).rows
}

/** A source and a target, and ways to replicate from one to the other. */
export const pairOf = async (from, db) => {
  const [source, target] = [queryOn(from), queryOn(db)]
  const ledger = await ledgerOn(db)
  const notices = []
  const rowsOf = (query, table, columns = "t.*") =>
    query(`select row(${columns})::text collate "C" from ${table} t order by 1`)
  const flags = ["--from", from, "--db", db, "--pipeline", "p"]
  return {
    from,
    db,
    source,
    target,
    ledger,
    notices,
    replicate: (tables, { into = postgresTables(), restart, transform, batchRows, rollover, ...options } = {}) =>
      ledger.load({
        pipeline: "p",
        source: postgresSource({ from, tables: tables.split(","), ...options }),
        into,
        restart,
        transform,
        batchRows,
        rollover,
        onNotice: (line) => notices.push(line),
      }),
    command: (...args) => start(["replicate", ...flags, ...args]),
    expectSame: async (...tables) => {
      for (const table of tables) expect(await rowsOf(target, table), table).toEqual(await rowsOf(source, table))
    },
    /** Waits until the target has what the source has now. */
    becomesSame: async (table) =>
      until(() => rowsOf(target, table).catch(() => {})).toEqual(await rowsOf(source, table)),
    slot: async (column) =>
      (await source(`select ${column} from pg_replication_slots where database = current_database()`))[0]?.[0],
  }
}

/** One source server for a test file. It returns the function that gives a test a database there, and a target. */
export const sourceForFile = () => {
  let starting: ReturnType<typeof startPostgres> | undefined
  let count = 0
  afterAll(async () => (await starting)?.stop())
  return async (setUp) => {
    const { url } = await (starting ??= startPostgres({ settings: { ...logical, ...unusual } }))
    const name = `source_${++count}`
    await (await clientOn(url)).query(`create database ${name}`)
    const { db, query } = await serverDatabase()
    for (const [setting, value] of Object.entries({ ...unusual, array_nulls: "off" }))
      await query(`alter database ${db.split("/").at(-1)} set ${setting} = '${value}'`)
    const pair = await pairOf(url.replace(/postgres$/, name), db)
    await pair.source(setUp)
    return pair
  }
}

/** SQL for a text that is too large and too random to stay in its row. */
export const toasted = (seed) => `(select string_agg(md5(${seed}::text || n), '') from generate_series(1, 200) n)`
