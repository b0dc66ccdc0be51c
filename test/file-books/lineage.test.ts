import { createHash } from "node:crypto"
import { appendFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { fileLoads } from "../support/file-loads.ts"
import { zipOf } from "../support/packed-files.js"

const { inbox, query } = fileLoads()

/** Run 1 has loaded a.csv and b.csv, and run 2 c.csv. */
const twoRuns = async (options) => {
  const box = inbox({ lineage: true, ...options })
  box.put("a.csv", "id,v\n1,10\n")
  box.put("b.csv", "id,v\n2,20\n3,30\n")
  await box.load()
  box.put("c.csv", "id,v\n4,40\n")
  await box.load()
  return box
}

it.for([{}, { mode: "upsert", key: ["id"] }, { mode: "overwrite" }, { partitionBy: "id" }, { into: "id int, v text" }])(
  "each row has its file, its line and its time, and the id that the view has: %j",
  async (options) => {
    const { put, load, table } = inbox({ lineage: true, ...options })
    const path = put("a.csv", 'id,v\n1,"two\nlines"\n2,b\n')
    await load()
    expect(
      await query(`
        select _source_file as file, _source_line as line from ${table} t join loadledger.files f on f.source_id = _source_id
        where f.path = _source_file and _loaded_at between now() - interval '1 hour' and now() + interval '1 minute' order by id`),
    ).toEqual([2, 4].map((line) => ({ file: path, line })))
  },
)

it("a field with the name of a lineage column is refused", async () => {
  const { put, load } = inbox({ lineage: true })
  put("a.csv", "id,_source_line\n1,7\n")
  await expect(load()).rejects.toThrow(/"_source_line".*--rename/)
})

it("the view has each file's figures, as far as it is loaded", async () => {
  const { put, load, files } = inbox({ types: { n: "integer" }, batchRows: 2 })
  put("a.csv", "n\n1\nx\n")
  put("b.csv", "n\n2\n3\ny\n")
  await expect(load({ maxErrors: 1 })).rejects.toThrow("line 4")
  const hash = createHash("sha256").update("n\n1\nx\n").digest("hex")
  expect(await files()).toMatchObject([
    { name: "a.csv", size: 6, hash, records: 2, rejects: 1, status: "loaded", run: 1 },
    { name: "b.csv", hash: null, records: 2, rejects: 0, status: "partial", run: 1 },
  ])
  await load({ maxErrors: 2 })
  expect((await files())[1]).toMatchObject({ records: 3, rejects: 1, status: "loaded", run: 2 })
})

describe("--replace", () => {
  it.for([
    ["a corrected value", "id,v\n2,21\n3,30\n", ["2,21", "3,30"]],
    ["fewer rows", "id,v\n3,30\n", ["3,30"]],
    ["no rows", "id,v\n", []],
    ["a wider value", "id,v\n2,2.5\n", ["2,2.5"]],
  ])("swaps the rows of a file for %s, beside a new file", async ([, content, lines]) => {
    const { put, load, rowCount, table } = await twoRuns()
    await query(`create unique index on ${table} (id)`)
    put("b.csv", content)
    put("d.csv", "id,v\n5,50\n")
    await expect(load()).rejects.toThrow(/b\.csv has changed.*--replace/)
    expect((await load({ replace: true })).lines).toEqual(["1,10", lines, "4,40", "5,50"].flat())
    expect([(await load({ replace: true })).read, await rowCount()]).toEqual([0, "matches"])
  })

  it("keeps all the old rows while any batch of the new ones fails", async () => {
    const { put, load, lines, files } = await twoRuns({ batchRows: 1, schema: "freeze" })
    put("b.csv", "id,v\n2,21\n3,31\n6,61\n7,x\n")
    await expect(load({ replace: true })).rejects.toThrow("line 5")
    expect(await lines()).toEqual(["1,10", "2,20", "3,30", "4,40"])
    expect((await load({ replace: true, maxErrors: 1 })).lines).toEqual(["1,10", "2,21", "3,31", "4,40", "6,61"])
    expect((await files()).at(-1)).toMatchObject({ records: 4, rejects: 1 })
  })

  it("is refused for an archive that has lost a loaded member, until that is undone", async () => {
    const { put, load, undo } = inbox({ lineage: true, replace: true })
    put("a.zip", zipOf({ "1.csv": "n\n1\n", "2.csv": "n\n2\n" }))
    await load()
    const file = put("a.zip", zipOf({ "1.csv": "n\n1\n", "2-corrected.csv": "n\n22\n" }))
    await expect(load()).rejects.toThrow(/a\.zip no longer holds 2\.csv.*undo --file/)
    await undo({ file })
    expect((await load()).lines).toEqual(["1", "22"])
  })

  it.for([
    [{ lineage: false }, "--lineage"],
    [{ mode: "upsert", key: ["id"] }, "goes with an append"],
    [{ to: true }, "can only be added to"],
  ])("is refused with %j", async ([options, message]) => {
    const { put, load, path } = inbox({ lineage: true, replace: true })
    put("a.csv", "id\n1\n")
    await expect(load({ ...options, to: options.to && path(".out") })).rejects.toThrow(message)
  })

  it("and undo are refused for a file of which some rows have no lineage", async () => {
    const { put, path, load, undo, lines } = await twoRuns()
    appendFileSync(path("a.csv"), "9,90\n")
    await load({ lineage: false })
    await expect(undo({ file: path("a.csv") })).rejects.toThrow(/Not all of .*a\.csv was appended with --lineage/)
    put("a.csv", "id,v\n1,11\n")
    await expect(load({ replace: true })).rejects.toThrow("--replace cannot find its rows")
    expect(await lines()).toHaveLength(5)
  })
})

describe("an undo", () => {
  it("of a run removes its files as a run of its own, and the next load takes them again", async () => {
    const { load, undo, lines, files, rowCount } = await twoRuns()
    expect(await undo({ run: 1, dryRun: true })).toMatchObject({
      run: null,
      rows: 3,
      files: [{ rows: 1 }, { rows: 2 }],
    })
    expect(await undo({ run: 1 })).toMatchObject({ run: 3, rows: 3 })
    expect([await lines(), await rowCount()]).toEqual([["4,40"], "matches"])
    expect((await files()).map(({ name, status, run }) => `${name} ${status} ${run}`)).toEqual([
      "c.csv loaded 2",
      "a.csv undone 3",
      "b.csv undone 3",
    ])
    await expect(undo({ run: 1 })).rejects.toThrow("no files that are still loaded")
    expect([(await load()).lines, await rowCount()]).toEqual([["1,10", "2,20", "3,30", "4,40"], "matches"])
  })

  it("finds a file that has moved or is gone, and may empty the table", async () => {
    const { move, remove, path, load, undo } = await twoRuns()
    move("a.csv", "done/a.csv")
    await load()
    remove("done")
    await expect(undo({ file: path("a.csv") })).rejects.toThrow(`has moved to ${path("done/a.csv")}`)
    for (const name of ["done/a.csv", "b.csv", "c.csv"]) await undo({ file: path(name) })
    expect((await load()).lines).toEqual(["2,20", "3,30", "4,40"])
  })

  it("takes an archive for its members", async () => {
    const { put, load, undo } = inbox({ lineage: true })
    const file = put("a.zip", zipOf({ "1.csv": "n\n1\n", "2.csv": "n\n2\n" }))
    await load()
    expect((await undo({ file })).rows).toBe(2)
  })

  it("of a run that holds part of a file is refused, and names --file", async () => {
    const { path, load, undo, lines } = await twoRuns()
    appendFileSync(path("a.csv"), "9,90\n")
    await load()
    for (const run of [1, 3]) await expect(undo({ run })).rejects.toThrow(/does not hold all of .*a\.csv.*--file/)
    await undo({ run: 2 })
    await undo({ file: path("a.csv") })
    expect(await lines()).toEqual(["2,20", "3,30"])
    expect((await undo({ run: 1 })).rows).toBe(2)
  })

  it("of an upserted file is refused although the pipeline has appended since", async () => {
    const { put, load, undo } = await twoRuns({ mode: "upsert", key: ["id"] })
    put("d.csv", "id,v\n5,50\n")
    await load({ mode: "append", key: undefined })
    await expect(undo({ run: 2 })).rejects.toThrow("was appended with --lineage")
  })

  it.for([
    [{ mode: "upsert", key: ["id"] }, "upserts"],
    [{ lineage: false }, "--lineage"],
    [{ to: true }, "can only be added"],
  ])("is refused after a load with %j, and starts no run", async ([options, message]) => {
    const { put, path, load, undo, table } = inbox({ lineage: true })
    put("a.csv", "id\n1\n")
    await load({ ...options, to: options.to && path(".out") })
    await expect(undo({ run: 1 })).rejects.toThrow(message)
    expect(await query(`select run from loadledger.runs where pipeline = '${table}'`)).toEqual([{ run: 1 }])
  })

  it.for([
    [
      "create unique index on $ (id); create table $_child (id bigint references $ (id) on delete cascade)",
      "foreign key",
    ],
    ["create rule kept as on delete to $ do instead nothing", "a rule or a trigger"],
    ["alter table $ drop _source_id", "_source_id"],
    ["alter table $ drop _source_id, add _source_id uuid", "lost their _source_id"],
  ])("changes nothing after: %s", async ([statement, message]) => {
    const { undo, table, files, lines } = await twoRuns()
    await query(statement.replaceAll("$", table))
    await expect(undo({ run: 1 })).rejects.toThrow(message)
    expect([(await lines()).length, (await files()).map(({ status }) => status)]).toEqual([4, Array(3).fill("loaded")])
  })
})
