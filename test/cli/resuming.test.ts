import { appendFileSync, renameSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { workspace } from "../support/loads.ts"

it.for([
  ["an edited line", "a,b\n1,1\n2,2\n", "a,b\n1,9\n2,2\n3,3\n"],
  ["a last line that has grown", "a,b\n1,1\n2,2", "a,b\n1,1\n2,20"],
  ["a lost line", "a,b\n1,1\n2,2\n", "a,b\n1,1\n"],
])("an append refuses a loaded file with %s, and names the ways on", async ([, before, after]) => {
  const { file, load, rows } = await workspace()
  await load(file("in.csv", before))
  await expect(load(file("in.csv", after))).rejects.toThrow(
    /has changed within the 3 lines.*--replace.*--mode overwrite.*--restart/,
  )
  expect(await rows()).toEqual(["1,1", "2,2"])
})

it.for([
  ["dropped", "drop table t"],
  ["replaced", "drop table t; create table t (n bigint)"],
  ["emptied", "truncate t"],
])("an append refuses a table that was %s, and --restart fills it again", async ([what, statement]) => {
  const { query, file, load, rows } = await workspace()
  const path = file("in.csv", "n\n1\n2\n")
  await load(path)
  await query(statement)
  await expect(load(path)).rejects.toThrow(new RegExp(`t has been ${what} since.*--restart`))
  await load(path, { restart: true })
  expect(await rows()).toEqual(["1", "2"])
})

it("--restart keeps the rows that were appended, and the row count still matches", async () => {
  const { file, load, rows, rowCount } = await workspace()
  const path = file("in.csv", "n\n1\n")
  await load(path)
  await load(path, { restart: true })
  expect(await rows()).toEqual(["1", "1"])
  expect(await rowCount()).toMatchObject({ outcome: "matches" })
})

it("a pipeline refuses to take a file that it loaded into one table for loaded into another", async () => {
  const { file, load } = await workspace()
  const path = file("in.csv", "n\n1\n")
  await load(path, { pipeline: "p" })
  await expect(load(path, { pipeline: "p", table: "u" })).rejects.toThrow('it went into "public"."t", not into u')
})

it("a folder's new files and new lines are loaded by the next run, and nothing else", async () => {
  const { file, folder, load, rows } = await workspace()
  const grows = file("part-2.csv", "n\n2")
  file("part-10.jsonl", '{"n":10}\n')
  file("part-3.csv", "n\n")
  file("notes.txt", "not data")
  expect(await load(folder, { batchRows: 1 })).toMatchObject({
    read: 2,
    said: expect.stringMatching(/Leaving out .*notes/),
  })
  file("deep/part-1.csv", "n\n1\n")
  appendFileSync(grows, "\n22\n")
  expect(await load(folder)).toMatchObject({ read: 2, said: expect.stringContaining("Skipping 2 files") })
  expect(await rows()).toEqual(["1", "2", "10", "22"])
})

it("a file that a glob and a path both name is loaded once, and its twin under another name too", async () => {
  const { file, folder, load, rows } = await workspace()
  const path = file("a.csv", "n\n1\n")
  file("b.csv", "n\n1\n")
  file("c.tsv", "n\n3\n")
  await load([join(folder, "*.csv"), path])
  expect(await rows()).toEqual(["1", "1"])
})

it("a file that has moved is known by its name and content, and a namesake with other content is new", async () => {
  const { file, folder, load, rows } = await workspace()
  await load(file("inbox/data.csv", "n\n1\n"))
  renameSync(join(folder, "inbox"), join(folder, "archive"))
  appendFileSync(join(folder, "archive/data.csv"), "2\n")
  file("later/data.csv", "n\n3\n")
  expect(await load(folder)).toMatchObject({ read: 2, said: expect.stringMatching(/Taking .*archive.* for .*inbox/) })
  expect(await load(folder)).toMatchObject({ read: 0 })
  expect(await rows()).toEqual(["1", "2", "3"])
})

it("--max-errors counts over the runs of one load, and afresh once that has finished", async () => {
  const { query, file, load, rows } = await workspace()
  await query("create table t (n integer)")
  const path = file("in.csv", "n\nx\n2\ny\n4\n")
  for (let run = 1; run <= 2; run++)
    await expect(load(path, { maxErrors: 1, batchRows: 1 })).rejects.toThrow(/line 4.*\n.*more than --max-errors 1/)
  expect(await load(path, { maxErrors: 2 })).toMatchObject({ read: 2, rejected: 2 })
  appendFileSync(path, "z\n6\n")
  expect(await load(path, { maxErrors: 1 })).toMatchObject({ read: 2, rejected: 1 })
  expect(await rows()).toEqual(["2", "4", "6"])
})

it("goes on between JSON objects that have nothing between them", async () => {
  const { file, load, rows } = await workspace()
  const path = file("in.json", '{"n":1}{"n":2}')
  await load(path, { format: "json" })
  appendFileSync(path, '{"n":3}')
  await load(path, { format: "json" })
  expect(await rows()).toEqual(["1", "2", "3"])
})
