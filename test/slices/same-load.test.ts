import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { gzipSync } from "node:zlib"
import { parquetWriteBuffer } from "hyparquet-writer"
import { describe, expect, inject, onTestFinished, vi } from "vitest"
import { itOnServer, ledgerOn } from "../support/databases.ts"
import { linesFrom } from "../support/loads.ts"
import { xlsxOf, zipOf } from "../support/packed-files.js"
import { numbers } from "../support/pipelines.ts"
import { awsEnvironment, startS3, weed } from "../support/s3-server.js"
import { withWorkers } from "./workers.ts"

const csv = (lineOf = (n) => `${n % 70},"line\n${n}, é",${n}`, last = 200) => `id,note,n\n${linesFrom(1, last, lineOf)}`
const json = (n) => JSON.stringify({ id: n % 70, n, ...(n === 30 && { early: true }), ...(n > 190 && { late: n }) })
const upsert = { mode: "upsert", key: ["id"] }
const parquet = Buffer.from(
  parquetWriteBuffer({ columnData: [{ name: "n", type: "INT32", data: numbers(1, 2000) }], rowGroupSize: 300 }),
)
const badEvery = (step) => csv((n) => (n % step === 0 ? `${n},short` : `${n},note,${n}`))
const ownTable = "create table $ (id bigint, note text, n bigint check (n not in (7, 150)))"

/** The files, the options, and what the table is beforehand. */
const cases = {
  "records that span lines": [{ "a.csv": csv() }],
  "a byte-order mark and CRLF": [{ "a.csv": `\uFEFF${csv().replaceAll("\n", "\r\n")}` }],
  "rows above the header, and a footer": [{ "a.csv": `Report\n${csv()}Total,,9\n` }, { skipRows: 1, skipFooter: 1 }],
  "dates and decimals that only the first rows settle": [
    { "a.csv": `day;amount\n13/01/2024;1,5\n${linesFrom(1, 200, (n) => `01/02/2024;${n},125`)}` },
  ],
  "a JSON array on one line": [{ "a.json": `[${numbers(1, 200).map(json).join()}]` }],
  "records inside a document": [
    { "a.json": `{"data":[${numbers(1, 200).map(json).join()}],"next":null}` },
    { recordsAt: "data" },
  ],
  Parquet: [{ "a.parquet": parquet }],
  "files that can only be read in order": [
    {
      "a.csv.gz": gzipSync(csv()),
      "b.csv": Buffer.from(`\uFEFF${csv(undefined, 201)}`, "utf16le"),
      "c.zip": zipOf({ "1.csv": csv(undefined, 202), "2.csv": csv(undefined, 3) }),
      "d.xlsx": xlsxOf({ Sheet1: [["id", "note", "n"], ...numbers(1, 50).map((n) => [n, "x", n])] }),
    },
    { batchRows: 60 },
  ],
  "shaped fields, with lineage": [{ "a.csv": csv() }, { exclude: ["note"], rename: { n: "m" }, lineage: true }],
  "an upsert": [{ "a.csv": csv(), "b.csv": csv((n) => `${n},second,${-n}`, 20) }, upsert],
  "an upsert whose JSON lacks keys that its file has elsewhere": [
    { "a.jsonl": linesFrom(1, 200, json) },
    upsert,
    "create table $ as select 5::bigint as id, 0::bigint as n, true as early, 1::bigint as late, 'kept' as own",
  ],
  "an upsert of files with different columns": [
    { "a.csv": csv(), "b.csv": `id,n\n${linesFrom(1, 300, (n) => `${n % 9},0`)}` },
    upsert,
  ],
  "an upsert that deletes, and goes by the newest": [
    { "a.csv": csv((n) => `${n % 30},${n % 7 === 0 ? "gone" : "here"},${(n * 37) % 211}`) },
    { ...upsert, newestBy: "n", deleteWhen: "note=gone" },
  ],
  "an overwrite": [
    { "a.csv": csv() },
    { mode: "overwrite" },
    "create table $ as select 1::bigint as id, 'old' as note, 1::bigint as n",
  ],
  "an overwrite with no rows": [
    { "a.csv": "id,n\n" },
    { mode: "overwrite" },
    "create table $ as select 1::bigint as id, 1::bigint as n",
  ],
  "rejects in an append": [{ "a.csv": badEvery(50) }, { maxErrors: 6 }, ownTable],
  "rejects in an upsert": [{ "a.csv": badEvery(60) }, { ...upsert, maxErrors: 5 }, ownTable],
  "rejects in an overwrite": [{ "a.csv": badEvery(60) }, { mode: "overwrite", maxErrors: 5 }, ownTable],
}

const outcomeOf = async ({ rows }, table, { read, loaded, rejected }) => ({
  counts: { read, loaded, rejected },
  columns: await rows(
    `select column_name, data_type from information_schema.columns where table_name = '${table}' order by 1`,
  ),
  rows: await rows(`select to_jsonb(t) - '_loaded_at' - '_source_id' as row from ${table} t order by 1`),
  rejects: await rows(
    `select source, position, raw, header from loadledger.rejects where pipeline = '${table}' order by 1, 2`,
  ),
  files: await rows(
    `select path, size, hash, records, rejects, status from loadledger.files where pipeline = '${table}' order by 1`,
  ),
})

const expectSameAsLocal = async (space, inputs, options, sliced = {}) => {
  const local = await space.load(inputs, { ...options, table: "here" })
  const summary = await space.inSlices(inputs, { ...options, ...sliced, table: "there" })
  expect(await outcomeOf(space, "there", summary)).toEqual(await outcomeOf(space, "here", local))
  expect((await (await ledgerOn(space.db)).verify()).flatMap(({ differences }) => differences)).toEqual([])
  expect(await space.rows("select name from loadledger.staging")).toEqual([])
  return summary
}

itOnServer.for(Object.entries(cases))(
  "%s: slices give what a local load does",
  async ([, [files, options = {}, before]]) => {
    const space = await withWorkers()
    const inputs = Object.entries(files).map(([name, content]) => space.file(name, content))
    for (const table of before ? ["here", "there"] : []) await space.query(before.replace("$", table))
    const { slices, read } = await expectSameAsLocal(space, inputs, options)
    expect(slices).toBeGreaterThan(read > 0 ? 1 : 0)
    // A local load that comes after finds it all done.
    if (options.mode !== "overwrite") expect((await space.load(inputs, { ...options, table: "there" })).read).toBe(0)
  },
)

itOnServer.for(["append", "upsert", "overwrite"])(
  "a column widens beyond the first records, in an %s",
  async (mode) => {
    const space = await withWorkers()
    const [filler, odd] = ["x".repeat(20_000), { 430: "1.5", 470: "n/a" }]
    const file = space.file(
      "a.csv",
      csv((n) => `${n},${filler},${odd[n] ?? n}`, 480),
    )
    const options = { mode, key: mode === "upsert" ? ["id"] : undefined }
    const { said } = await expectSameAsLocal(space, [file], options, { sliceSize: 2 ** 19 })
    expect(said).toContain('Widening column "n"')
  },
)

const linesIn = (folder) =>
  readdirSync(folder).flatMap((name) => readFileSync(join(folder, name), "utf8").trimEnd().split("\n"))

itOnServer.for([
  ["alone", { table: undefined }],
  ["beside an append", {}],
  ["beside an upsert", upsert],
])("objects %s get each record once, and a bad one counts once", async ([, options]) => {
  const space = await withWorkers()
  const [file, here, there] = [
    space.file("a.csv", badEvery(60)),
    join(space.folder, "here"),
    join(space.folder, "there"),
  ]
  await space.load(file, {
    ...options,
    to: here,
    maxErrors: 3,
    pipeline: "local",
    table: "table" in options ? undefined : "here",
  })
  const summary = await space.inSlices(file, { ...options, to: there, maxErrors: 3 })
  expect([summary.rejected, summary.outputs.at(-1).loaded]).toEqual([3, 197])
  expect(linesIn(there).sort()).toEqual(linesIn(here).sort())
  expect(await space.count(`loadledger.objects where url like '${there}%'`)).toBe(readdirSync(there).length)
})

itOnServer.for(["append", "overwrite"])("the limit on rejects is one for all workers, in an %s", async (mode) => {
  const space = await withWorkers()
  const file = space.file("a.csv", badEvery(50))
  await expect(space.inSlices(file, { mode, maxErrors: 3, sliceSize: 600 })).rejects.toThrow(
    /a\.csv line 51: .*\n.*more than --max-errors 3/,
  )
  expect(await space.count("loadledger.rejects")).toBe(3)
  expect(await space.inSlices(file, { mode, maxErrors: 4, sliceSize: 600 })).toMatchObject({ rejected: 4 })
  expect(await space.rows("select count(*), count(distinct n) from t")).toEqual(["196,196"])
})

describe.skipIf(!weed)("in S3", () => {
  itOnServer("a large object is cut, and its records go to a bucket", async () => {
    const server = await startS3(inject("scratch"))
    onTestFinished(server.stop)
    for (const [name, value] of Object.entries(awsEnvironment)) vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
    const [space, bucket, lake] = [await withWorkers(), await server.bucket(), await server.bucket()]
    await bucket.send("PutObject", { Key: "in/a.csv", Body: csv() })
    await bucket.send("PutObject", { Key: "in/a.csv.gz", Body: gzipSync(csv(undefined, 9)) })
    const options = { endpoint: server.endpoint, region: "us-east-1", pathStyle: true }
    const { slices } = await expectSameAsLocal(space, [`s3://${bucket.name}/in`], options, {
      to: `s3://${lake.name}/out`,
    })
    expect([
      slices,
      Buffer.concat(await lake.contents())
        .toString()
        .match(/^\{/gm).length,
    ]).toEqual([5, 209])
  })
})
