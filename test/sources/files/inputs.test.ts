import { execFileSync } from "node:child_process"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { gzipSync } from "node:zlib"
import { describe, expect, it } from "vitest"
import { freshDatabase } from "../../support/databases.ts"
import { fileLoads } from "../../support/file-loads.ts"

const { loadInputs, write, refusal, query } = fileLoads()

describe("several files", () => {
  const files = {
    "part-10.csv": "n\n10\n",
    "part-2.CSV": "N\n2\n",
    "sub/a.jsonl.gz": gzipSync('{"n":11}'),
    "notes.md": "# no data",
  }

  it("of a folder load in natural order, and the next run loads only what is new", async () => {
    const folder = write(files)
    const { table, rows, said } = await loadInputs([folder])
    expect(rows.flat()).toEqual(["2", "10", "11"])
    expect(said).toMatch(/Leaving out .*notes.md/)
    writeFileSync(join(folder, "part-1.csv"), "n\n1\n")
    const again = await loadInputs([folder], { table })
    expect([again.read, again.rows.flat()]).toEqual([1, ["2", "10", "11", "1"]])
    expect(again.said).toContain("Skipping 3 files")
  })

  it("load once each, however many globs and paths name them", async () => {
    const folder = write(files)
    const { rows } = await loadInputs([join(folder, "part-*"), join(folder, "part-10.csv")])
    expect(rows.flat()).toEqual(["2", "10"])
    await expect(loadInputs([join(folder, "*.tsv")])).rejects.toThrow("matches no file")
  })
})

it("reads gzip from stdin, alike in any locale and time zone", async () => {
  const database = await freshDatabase()
  execFileSync(process.execPath, ["dist/src/bin.js", "load", "-", "--table", "piped", "--db", database.db], {
    input: gzipSync("ID,at,price\n1,2024-01-01T12:00:00.123456+05:00,1.5\n"),
    env: { ...process.env, TZ: "Asia/Kathmandu", LC_ALL: "tr_TR.UTF-8" },
    stdio: "pipe",
  })
  const rows = await database.query("select id, at at time zone 'UTC', price from piped")
  expect(rows).toEqual([["1", "2024-01-01 07:00:00.123456", "1.5"]])
})

describe("a load names the cause when the input is", () => {
  const hex = (start) => Buffer.from(start.padEnd(64, "0"), "hex")
  const numbers = `n\n${Array.from({ length: 5000 }, (_, n) => n).join("\n")}\n`
  const names = (count) => Array.from({ length: count }, (_, n) => `c${n}`)
  it.each([
    ["zip that is cut off", "data.zip", () => hex("504b0304"), "damaged or cut off"],
    ["xls", "data.csv", () => hex("d0cf11e0"), "an xls workbook"],
    ["gzipped Parquet", "data.gz", () => gzipSync(hex("504152311504")), "is a Parquet file in a pipe or an archive"],
    ["other binary data", "data.csv", () => "SQLite format 3\0\x10\0", "is not UTF-8"],
    ["empty", "data.csv", () => "", "is empty, as a failed export is"],
    ["gzip that is cut off", "data.csv.gz", () => gzipSync(numbers).subarray(0, -200), "damaged or cut off"],
    ["gzip without its checksum", "data.csv.gz", () => gzipSync(numbers).subarray(0, -8), "damaged or cut off"],
    ["UTF-16 that is cut off", "data.csv", () => Buffer.from("\ufeffn\n12", "utf16le").subarray(0, -1), "cut off"],
    ["an array cut off in a record", "data.json", () => '[{"n":1},\n{"n":', "line 2: a record begins and never ends"],
    ["an array cut off after a record", "data.json", () => '[{"n":1},{"n":2}', "the array never closes"],
    ["two arrays", "data.json", () => '[{"n":1}]\n[{"n":2}]', "line 2: there is more text after the end"],
    ["JSONL that is cut off", "data.jsonl", () => '{"n":1}\n{"n":2', "line 2: it is not valid JSON: it ends too early"],
    ["an object with a key twice", "data.jsonl", () => '{"n":1,"n":2}', 'has the key "n" twice'],
    [
      "a line with no end",
      "data.jsonl",
      () => `{"n":1}\n{"n":"${"x".repeat(2 ** 26)}`,
      "line 2 has a record of more than 64 MiB",
    ],
    ["an unclosed quote", "data.csv", () => 'a,b\n1,2\n3,"x\n4,5\n', "line 3: a quote opens and never closes"],
    [
      "nested 100,000 deep",
      "data.jsonl",
      () => `{"n":${"[".repeat(1e5)}${"]".repeat(1e5)}}`,
      "nested more than 500 deep",
    ],
    ["1,601 columns", "data.csv", () => `${names(1601).join()}\n`, "more than 1,600 columns"],
    ["1,601 keys", "data.jsonl", () => `{"${names(1601).join('":1,"')}":1}`, "more than 1,600"],
  ])("%s", async (_, name, content, message) => {
    expect(await refusal(content(), { name })).toContain(message)
  })
})

it("loads no row of a gzip file whose damage shows only in its checksum", async () => {
  const damaged = gzipSync(`n,v\n${`1234,${"x".repeat(999)}\n`.repeat(15_000)}`, { level: 0 })
  damaged[damaged.indexOf("1234")] = 0x39
  const options = { name: "data.csv.gz", table: "damaged", into: "n integer, v text", batchRows: 100 }
  expect(await refusal(damaged, options)).toContain("damaged or cut off")
  expect(await query("select from damaged")).toEqual([])
})

it("loads 200 rows of 2 MB", async () => {
  const row = gzipSync(`{"v":"${"x".repeat(2_000_000)}"}\n`)
  const file = write(Buffer.concat(Array.from({ length: 200 }, () => row)), "data.jsonl.gz")
  const database = await freshDatabase()
  // Vitest turns each imported constant into a getter, which makes the byte loops too slow for 400 MB.
  execFileSync(process.execPath, ["dist/src/bin.js", "load", file, "--table", "large", "--db", database.db], {
    stdio: "pipe",
  })
  expect(await database.query("select octet_length(v), count(*) from large group by 1")).toEqual([["2000000", "200"]])
})

const corpus = process.env.LOADLEDGER_CORPUS

describe.skipIf(!corpus)("public files", () => {
  const read = (...path) => JSON.parse(readFileSync(join(corpus, ...path), "utf8"))

  it("of csv-spectrum give the published values", async () => {
    const names = readdirSync(join(corpus, "csv-spectrum/csvs"))
    expect(names).toHaveLength(11)
    for (const name of names) {
      const { rows } = await loadInputs([join(corpus, "csv-spectrum/csvs", name)], { allText: true })
      expect(rows).toEqual(read("csv-spectrum/json", name.replace(".csv", ".json")).map(Object.values))
    }
  })

  it("penguins.json gives its 344 records", async () => {
    const { types, rows } = await loadInputs([join(corpus, "vega-datasets/penguins.json")])
    expect(types).toMatchObject({ species: "text", beak_length_mm: "numeric", body_mass_g: "bigint" })
    const published = read("vega-datasets/penguins.json").map((record) =>
      Object.values(record).map((value) => value?.toString() ?? null),
    )
    expect(rows).toHaveLength(344)
    expect(rows.map(String).sort()).toEqual(published.map(String).sort())
  })

  it("seattle-weather.csv gives dates as dates and numbers as numbers", async () => {
    const path = join(corpus, "vega-datasets/seattle-weather.csv")
    const { types, rows } = await loadInputs([path])
    expect(Object.values(types)).toEqual(["date", "numeric", "numeric", "numeric", "numeric", "text"])
    expect(rows.map(String).sort()).toEqual(readFileSync(path, "utf8").trim().split("\n").slice(1))
  })
})
