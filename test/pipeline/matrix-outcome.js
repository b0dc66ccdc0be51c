import { existsSync, readdirSync, readFileSync, statSync } from "node:fs"
import { basename, extname, join } from "node:path"
import { parquetReadObjects } from "hyparquet"
import { newestRun, query } from "./matrix-runs.js"

const volatile = /^(_airbyte_raw_id|_sdc_(received_at|batched_at|sequence|sync_started_at))$/

const tableOf = async (db, table) => {
  const columns = await query(
    db,
    `select quote_ident(attname), format_type(atttypid, atttypmod) || case when attnotnull then ' not null' else '' end
     from pg_attribute where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped order by attnum`,
  )
  const key = await query(
    db,
    `select pg_get_constraintdef(oid) from pg_constraint where conrelid = '${table}'::regclass and contype = 'p'`,
  )
  const cells = columns.map(([name]) =>
    volatile.test(name) ? `case when ${name} is null then 'NULL' else '*' end` : `quote_nullable(${name}::text)`,
  )
  const rows = await query(db, `select concat_ws(' ', ${cells.join()}) collate "C" from ${table} order by 1`)
  return { columns: columns.map((column) => column.join(" ")).join(", "), key: key[0]?.[0] ?? null, rows: rows.flat() }
}

const tablesOf = async ({ db, name }) => {
  const tables = {}
  for (const [table] of await query(db, `select tablename from pg_tables where schemaname = '${name}' order by 1`))
    tables[table] = await tableOf(db, `${name}.${table}`)
  return tables
}

/** Each record as pairs of a column and its field, which keeps its quotes. */
const csvRecords = (text) => {
  const lines = [[]]
  for (const [, field, end] of text.matchAll(/((?:"[^"]*")+|[^,\n]*)([,\n])/g)) {
    lines.at(-1).push(field)
    if (end === "\n") lines.push([])
  }
  const [header, ...records] = lines.slice(0, -1)
  return records.map((fields) => fields.map((field, index) => [header[index], field || null]))
}

/** Each record as pairs of a key and the text of its value, so that no digit is lost. */
const jsonRecord = (line) => {
  const pairs = [[]]
  let depth = 0
  for (const [token] of line
    .trim()
    .slice(1, -1)
    .matchAll(/"(?:\\.|[^"\\])*"|./g)) {
    depth += Number("{[".includes(token)) - Number("}]".includes(token))
    if (depth === 0 && token === ",") pairs.push([])
    else pairs.at(-1).push(token)
  }
  return pairs.map(([key, _colon, ...value]) => [JSON.parse(key), value.join("") === "null" ? null : value.join("")])
}

/** The reader gives a decimal as a double, with an error in its last digits. */
const parquetText = (value) => {
  if (typeof value === "number") return String(Number(value.toPrecision(15)))
  return typeof value === "bigint" ? String(value) : JSON.stringify(value)
}

const readers = {
  ".jsonl": (bytes) => String(bytes).split("\n").slice(0, -1).map(jsonRecord),
  ".csv": (bytes) => csvRecords(String(bytes)),
  ".parquet": async (bytes) =>
    (await parquetReadObjects({ file: new Uint8Array(bytes).buffer })).map((record) =>
      Object.entries(record).map(([name, value]) => [name, value === null ? null : parquetText(value)]),
    ),
}

/**
 * The records of all objects, stream by stream, in the order of their names. A run that resumes knows only the columns of the files that
 * are left, so a null counts as a missing column, and columns are sorted. A hidden file that is left over shows by name.
 */
const objectsOf = async ({ directory }) => {
  const records = []
  const names = existsSync(directory) ? readdirSync(directory, { recursive: true }).map(String).toSorted() : []
  const streamOf = (name) => basename(name).split(".").slice(1, -1).join()
  for (const name of names.toSorted((a, b) => streamOf(a).localeCompare(streamOf(b)))) {
    const path = join(directory, name)
    if (statSync(path).isDirectory()) continue
    for (const pairs of (await readers[extname(name)]?.(readFileSync(path))) ?? [[["unknown file", name]]])
      records.push(
        pairs
          .flatMap(([key, value]) => (value === null ? [] : [`${key}=${value}`]))
          .toSorted()
          .join(" "),
      )
  }
  return records
}

/** What a case has delivered. */
export const dataOf = async (place) => {
  const rejects = await query(
    place.db,
    `select source, position, raw, reason from loadledger.rejects where pipeline = '${place.name}' order by 1, 2`,
  )
  return {
    tables: await tablesOf(place),
    objects: await objectsOf(place),
    rejects: rejects.map(([source, ...rest]) => [basename(source), ...rest].join(" | ")),
  }
}

/** The streams and tasks of its newest run. */
export const planOf = async (place, one) => {
  const own = newestRun(place, one)
  const streams = await query(place.db, `select stream from loadledger.streams where ${own} order by 1`)
  const tasks = await query(
    place.db,
    `select concat(task, ' reaches ', reaches, ', partitions ', partitions, ', after ' || "after")
     from loadledger.tasks where ${own} order by position`,
  )
  return { streams: streams.flat().map((stream) => stream.replace(place.directory, "DIRECTORY")), tasks: tasks.flat() }
}

/** The ledger's tables that hold rows on their way to a destination. */
export const leftoversIn = async (db) =>
  (
    await query(
      db,
      `select tablename from pg_tables where schemaname = 'loadledger' and tablename ~ '^(staging|next)_' order by 1`,
    )
  ).flat()

export const expectedFile = new URL("matrix-expected.json", import.meta.url)

/** What the release gave for a case. A part that an earlier case has too is stored as that case's title. */
export const expectedOf = ({ title }) => {
  const all = JSON.parse(readFileSync(expectedFile, "utf8"))
  if (!all[title]) throw new Error(`Nothing is recorded for "${title}". Run record-matrix.js.`)
  return Object.fromEntries(
    Object.entries(all[title]).map(([part, value]) => [part, value.sameAs ? all[value.sameAs][part] : value]),
  )
}
