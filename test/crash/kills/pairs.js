import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { gzipSync } from "node:zlib"
import { parquetWriteBuffer } from "hyparquet-writer"
import { xlsxOf, zipOf, zstdOf } from "../../support/packed-files.js"
import { properties, recordsAfter, total } from "./records.js"

/*
 * A pair is a source and a destination. It runs in a place: `db`, a `folder` of its own, the `objects` that it writes,
 * and the database that it replicates `from`. A source gives `args(place, destination)` for node, and:
 *
 * - `events`: the most events that a run may log before it is killed. It suits the pace of the source.
 * - `weight`: its share of the kills, which is less where a process takes long to start.
 * - `changes`: whether its records are those of a table that is written to meanwhile.
 * - `lastArgs`: the command that ends by itself, if the one that is killed would not.
 */

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url))
const [bin, connector, program] = ["../../../dist/src/bin.js", "connector.js", "program.js"].map(pathOf)

const inDirectory = (outputFormat) => ({ store: "directory", outputFormat })

const destinations = {
  append: { table: "t", mode: "append" },
  upsert: { table: "t", mode: "upsert" },
  overwrite: { table: "t", mode: "overwrite" },
  "append by partitions": { table: "t", mode: "append", flags: ["--partition-by", "id", "--partitions", "3"] },
  "JSONL objects": inDirectory("jsonl"),
  "Parquet objects": inDirectory("parquet"),
  S3: { store: "s3", outputFormat: "jsonl" },
  "append and objects": { table: "t", mode: "append", ...inDirectory("jsonl") },
  "upsert and objects": { table: "t", mode: "upsert", ...inDirectory("parquet") },
  "append and S3": { table: "t", mode: "append", store: "s3", outputFormat: "parquet" },
  transactional: { table: "t", mode: "append", isOwnSql: true },
  "embedded append": { table: "t", mode: "append", isEmbedded: true },
  "embedded overwrite": { table: "t", mode: "overwrite", isEmbedded: true },
  "embedded transactional": { table: "t", mode: "append", isOwnSql: true, isEmbedded: true },
  tables: { table: "t" },
}

/** Written once, so that a file keeps its time from one run to the next. */
const fileIn = ({ folder, written }, name, contentOf) => {
  if (!written.has(name)) writeFileSync(join(folder, name), contentOf())
  written.add(name)
  return join(folder, name)
}
const jsonIn = (place, name, value) => fileIn(place, name, () => JSON.stringify(value))

const flagsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, String(value)],
  )

const command = (name, { db, objects }, options) => [
  bin,
  name,
  ...flagsOf({ db, pipeline: "p", to: objects?.address, ...objects?.options, ...options }),
]

const csvOf = (records) =>
  `n,id,label\n${records.map(({ n, id, label }) => `${n},${id},"${label.replaceAll('"', '""')}"\n`).join("")}`
const quarter = (index) => csvOf(recordsAfter((index * total) / 4, ((index + 1) * total) / 4))
const all = recordsAfter()
const columnData = Object.keys(properties).map((name) => ({ name, data: all.map((record) => record[name]) }))

const csv = { "t.csv": () => csvOf(all) }

const fromFiles = (files) => ({
  events: 64,
  args: (place, { table, mode, flags = [] }) => [
    ...command("load", place, { table, mode, key: mode === "upsert" ? "id" : undefined, batchRows: 10 }),
    ...flags,
    ...Object.entries(files).map(([name, contentOf]) => fileIn(place, name, contentOf)),
  ],
})

const sync = (place, { table, store }, config, source) => [
  ...command("sync", place, { config: jsonIn(place, "config.json", config) }),
  ...(table && store ? ["--tables"] : []),
  "--",
  process.execPath,
  connector,
  ...source,
]

const catalogIn = (place, mode = "append") => {
  const stream = {
    stream: { name: "t", json_schema: { properties } },
    sync_mode: "incremental",
    destination_sync_mode: mode === "upsert" ? "append_dedup" : mode,
    primary_key: [["id"]],
    cursor_field: ["n"],
    ...(mode === "overwrite" && { generation_id: 2, minimum_generation_id: 2, sync_id: 2 }),
  }
  return jsonIn(place, "catalog.json", { streams: [stream] })
}

const fromLibrary = (source, inputOf = () => []) => ({
  events: 64,
  weight: 0.5,
  args: (place, { table, mode, isOwnSql }) => [
    program,
    JSON.stringify({ db: place.db, objects: place.objects, source, input: inputOf(place), table, mode, isOwnSql }),
  ],
})

const replicate =
  (...flags) =>
  (place) => [...command("replicate", place, { from: place.from, tables: "t" }), ...flags]

const sources = {
  CSV: fromFiles(csv),
  JSONL: fromFiles({ "t.jsonl": () => all.map((record) => `${JSON.stringify(record)}\n`).join("") }),
  Parquet: fromFiles({ "t.parquet": () => Buffer.from(parquetWriteBuffer({ columnData, rowGroupSize: 75 })) }),
  xlsx: fromFiles({ "t.xlsx": () => xlsxOf({ t: [Object.keys(properties), ...all.map(Object.values)] }) }),
  archives: fromFiles({
    "1.csv.gz": () => gzipSync(quarter(0)),
    "2.zip": () => zipOf({ "a.csv": quarter(1), "b.csv": quarter(2) }),
    "3.csv.zst": () => zstdOf(quarter(3)),
  }),
  Singer: {
    events: 96,
    args: (place, into) => {
      const load_method = into.mode === "append" ? "append-only" : into.mode
      // A stream that has a key is upserted under every method.
      const flags = into.mode === "upsert" ? ["--keyed"] : []
      return sync(place, into, { default_target_schema: "public", load_method, batch_size_rows: 20 }, flags)
    },
  },
  // Its states are gathered for half a second, so only a slow source gives many checkpoints.
  Airbyte: {
    events: 12,
    args: (place, into) =>
      sync(place, into, { schema: "public" }, ["read", "--catalog", catalogIn(place, into.mode), "--pause", "50"]),
  },
  replication: { events: 16, changes: true, args: replicate("--follow"), lastArgs: replicate() },
  "a snapshot": { events: 6, changes: true, args: replicate("--snapshot") },
  pages: fromLibrary("pages"),
  "files()": fromLibrary("files", (place) => [fileIn(place, "t.csv", csv["t.csv"])]),
  "singerTap()": fromLibrary("singerTap", () => [[process.execPath, connector]]),
  "a commit loop": fromLibrary("loop"),
}

const modes = ["append", "upsert", "overwrite"]

export const pairs = Object.entries({
  CSV: [...modes, "append by partitions", "Parquet objects", "S3", "append and objects", "embedded append"],
  JSONL: [...modes, "JSONL objects", "upsert and objects", "append and S3", "embedded overwrite"],
  Parquet: [...modes, "Parquet objects", "append and objects"],
  xlsx: [...modes, "JSONL objects"],
  archives: [...modes, "append and objects"],
  Singer: [...modes, "JSONL objects", "S3", "upsert and objects"],
  Airbyte: [...modes, "Parquet objects", "append and objects"],
  replication: ["tables", "JSONL objects", "S3"],
  "a snapshot": ["tables"],
  pages: [...modes, "JSONL objects", "S3", "append and objects", "transactional"],
  "files()": ["transactional"],
  "singerTap()": ["transactional"],
  "a commit loop": ["transactional", "embedded transactional"],
}).flatMap(([source, names]) =>
  names.map((name) => ({
    title: `${source} into ${name}`,
    source: sources[source],
    into: destinations[name],
    weight: destinations[name].isEmbedded ? 0.3 : (sources[source].weight ?? 1),
  })),
)
