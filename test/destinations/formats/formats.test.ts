import { existsSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { expect, it } from "vitest"
import { loadledger } from "../../support/command-line.ts"
import { linesFrom } from "../../support/loads.ts"
import { linesIn, objectsIn, outputSpace, textsIn } from "./objects.ts"

it("writes JSON records to JSONL as they were written, each on one line", async () => {
  const { file, write, to } = await outputSpace()
  const lines = ['{"Big": 12345678901234567890.10, "d":"01/02/2024"}', '{"nul":"\\u0000\\ud800","é":[1e400]}', "{}"]
  const inputs = [
    file("a.jsonl", `${lines[0]}\n${lines[1]}\r\n\n${lines[2]}`),
    file("b.json.gz", gzipSync('[\n  {\n    "a": "x  y",\r\n    "b": [ 1 ]\n  },{"a":2}\n]')),
    file("c.json", "[]"),
  ]
  expect(await write(inputs)).toMatchObject({ table: null, read: 5, loaded: 5, rejected: 0 })
  expect(linesIn(to)).toEqual([...lines, '{"a": "x  y","b": [ 1 ]}', '{"a":2}'])
})

const awkward = [
  "id,amount,ok,day,zip,note",
  '1,12345678901234567890.10,TRUE,2024-02-29,00501,""',
  "2,.5,false,,10001,",
  '3,-1.0e-3,,2024-03-01,," a,""b""\n\\N\t\0"',
  "",
].join("\n")

it.for([false, true])("writes CSV to JSONL with the inferred types and every digit (gzip: %s)", async (gzip) => {
  const { file, write, to } = await outputSpace()
  await write(file("a.csv", awkward), { gzip })
  expect(objectsIn(to)).toEqual([expect.stringMatching(gzip ? /\.jsonl\.gz$/ : /\.jsonl$/)])
  expect(linesIn(to)).toEqual([
    '{"id":1,"amount":12345678901234567890.10,"ok":true,"day":"2024-02-29","zip":"00501","note":""}',
    '{"id":2,"amount":0.5,"ok":false,"day":null,"zip":"10001","note":null}',
    '{"id":3,"amount":-1.0e-3,"ok":null,"day":"2024-03-01","zip":null,"note":" a,\\"b\\"\\n\\\\N\\t\\u0000"}',
  ])
})

it.for([false, true])("writes CSV that is the same bytes again, also over several batches (gzip: %s)", async (gzip) => {
  const { file, write, to } = await outputSpace()
  await write(file("a.csv", awkward), { gzip, outputFormat: "csv", batchRows: 1 })
  expect(textsIn(to)).toEqual([awkward])
})

it("starts a new object where a column appears or widens", async () => {
  const { file, write, to } = await outputSpace()
  // Columns are settled on the first 8 MiB.
  const pad = "x".repeat(2 ** 20)
  const head = linesFrom(1, 9, (n) => JSON.stringify({ n, pad }))
  await write(file("a.jsonl", `${head}{"n":10,"more":{"a":1}}\n{"n":11}\n{"n":"twelve"}\n`), {
    outputFormat: "csv",
    batchRows: 1,
  })
  expect(textsIn(to).map((text) => text.replaceAll(pad, "x"))).toEqual([
    `n,pad\n${linesFrom(1, 9, (n) => `${n},x`)}`,
    'n,pad,more\n10,,"{""a"":1}"\n11,,\n',
    "n,pad,more\ntwelve,,\n",
  ])
})

it("marks a checkpoint for each object, and resumes a file that has grown but not one that has changed", async () => {
  const { file, write, to, rows } = await outputSpace()
  const text = (last) => linesFrom(1000, last, (n) => `{"n":${n}}`)
  await write(file("a.jsonl", text(1999)), { objectSize: 4096, partSize: 1024 })
  expect(textsIn(to).map((object) => object.length)).toEqual([4136, 4136, 2728])
  expect(await rows("select records from loadledger.checkpoints order by checkpoint")).toEqual(["376", "376", "248"])

  expect(await write(file("a.jsonl", text(2004)))).toMatchObject({ read: 5, loaded: 5 })
  await expect(write(file("a.jsonl", ` ${text(2009)}`))).rejects.toThrow(
    /has changed within the 1,005 lines.*--restart/,
  )
  expect(textsIn(to).join("")).toBe(text(2004))
})

it("keeps every byte of 40 MB of JSONL while its buffers are used again", async () => {
  const { file, write, to } = await outputSpace()
  const text = linesFrom(1, 200_000, (n) => `{"n":${n},"pad":"${String(n).padEnd(180, "-")}"}`)
  await write(file("a.jsonl", text), { partSize: 3_000_000, objectSize: 10_000_000, batchRows: 3000 })
  expect(textsIn(to).join("") === text).toBe(true)
})

it("stops at a bad record, says what is kept, and goes on under --max-errors", async () => {
  const { file, write, to, rejects } = await outputSpace()
  await write(file("a.jsonl", '{"n":1}\n'))
  const path = file("a.jsonl", '{"n":1}\n{"n":2}\n{"n":\n{"n":4}\n[]\n')
  await expect(write(path)).rejects.toThrow(
    /a\.jsonl line 3: it is not valid JSON.*\nNo rows were changed\. Fix the line/,
  )
  await expect(write(path, { maxErrors: 1 })).rejects.toThrow(/line 5: .*\n.*more than --max-errors 1 allows/)
  expect(await write(path, { maxErrors: 2 })).toMatchObject({ read: 4, loaded: 2, rejected: 2 })
  expect(linesIn(to)).toEqual(['{"n":1}', '{"n":2}', '{"n":4}'])
  expect(await rejects()).toHaveLength(2)
})

it("loads stdin from the command line, as three tasks of 2, 5 and 1 partitions", async () => {
  const { db, to, rows } = await outputSpace()
  const input = linesFrom(1, 3000, (n) => `{"n":${n}}`)
  const sizes = ["--part-size", "1KiB", "--object-size", "16kb"]
  const { stdout } = await loadledger(["load", "-", "--to", to, ...sizes, "--db", db], { input })
  expect(stdout).toMatch(`Loaded 3,000 rows into ${to} in `)
  expect(textsIn(to)).toHaveLength(2)
  expect(textsIn(to).join("")).toBe(input)
  expect(await rows("select task, count(*) from loadledger.partitions group by 1 order by 1")).toEqual([
    "commit,1",
    "format,2",
    "upload,5",
  ])
  expect((await loadledger(["report", to, "--db", db])).stdout).toMatch(/format[^]*upload[^]*commit/)
})

it("refuses to read its own objects when they are inside the input folder", async () => {
  const { file, folder, write, to } = await outputSpace()
  file("a.jsonl", '{"n":1}\n')
  await write(folder)
  await expect(write([folder, to])).rejects.toThrow("is an object in the directory that this load writes to")
  expect(linesIn(to)).toEqual(['{"n":1}'])
})

it("shows the columns in a dry run, and creates nothing", async () => {
  const { db, to, file } = await outputSpace()
  const args = ["load", file("a.csv", "n,Day\n1,2024-01-31\n"), "--to", to, "--output-format", "parquet", "--dry-run"]
  const { stdout } = await loadledger([...args, "--db", db])
  expect(stdout).toContain(`${to} would get parquet objects with the columns:\n  n bigint\n  day date\n`)
  expect(existsSync(to)).toBe(false)
})

it("refuses flags that do not fit the outputs", async () => {
  const { file, write, load } = await outputSpace()
  const path = file("a.csv", "n\n1\n")
  await expect(write(path, { to: undefined })).rejects.toThrow("A load needs an output")
  await expect(load(path, { gzip: true })).rejects.toThrow("--gzip goes with --to.")
  await expect(write(path, { table: "t", mode: "overwrite" })).rejects.toThrow("--mode overwrite cannot go with --to")
  await expect(write(path, { mode: "upsert", key: ["n"] })).rejects.toThrow("--mode upsert needs --table.")
  await expect(write(path, { gzip: true, outputFormat: "parquet" })).rejects.toThrow("Parquet is compressed already")
  expect(await loadledger(["load", path, "--to", "out", "--part-size", "big"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("It takes a size such as 8MiB"),
  })
})
