import { gzipSync } from "node:zlib"
import { describe, expect, it } from "vitest"
import { fileLoads } from "../../support/file-loads.ts"

const { load, refusal } = fileLoads()

const cells = [
  ["Order ID", "Customer", "Amount", "Day", "Paid"],
  ["1", "Zoë €", "1234.5", "2024-01-31", "true"],
  ["2", "Bob", "0.25", "2024-02-01", "false"],
  ["3", "Ana Peña", "", "2024-03-05", "true"],
]
const table = {
  types: { order_id: "bigint", customer: "text", amount: "numeric", day: "date", paid: "boolean" },
  rows: cells.slice(1).map((row) => row.map((value) => value || null)),
}

const csv = (separator = ",", write = String) => cells.map((row) => `${row.map(write).join(separator)}\n`).join("")
const clean = csv()
const lines = clean.trimEnd().split("\n")
const utf16 = (text) => Buffer.from(text, "utf16le")
const records = [
  { "Order ID": 1, Customer: "Zoë €", Amount: 1234.5, Day: "2024-01-31", Paid: true },
  { "Order ID": 2, Customer: "Bob", Amount: 0.25, Day: "2024-02-01", Paid: false },
  { Paid: true, Day: "2024-03-05", Customer: "Ana Peña", "Order ID": 3 },
]
const jsonl = records.map((record) => `${JSON.stringify(record)}\n`).join("")

describe("with no flag, the clean file's table comes from", () => {
  it.each([
    ["the clean file", clean],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["mixed line ends", `${lines[0]}\r\n${lines[1]}\r${lines[2]}\n${lines[3]}\r\r\n`],
    ["no final newline", clean.trimEnd()],
    ["a BOM", `\ufeff${clean}`],
    ["UTF-16LE", utf16(`\ufeff${clean}`)],
    ["UTF-16BE", utf16(`\ufeff${clean}`).swap16()],
    ["UTF-16 without a BOM", utf16(clean)],
    ["semicolons", csv(";")],
    ["tabs", csv("\t"), "data.tsv"],
    ["tabs in a .csv", csv("\t")],
    ["pipes", csv("|")],
    ["a sep= line", `sep=;\r\n${csv(";")}`],
    ["every field quoted", csv(",", (value) => `"${value}"`)],
    ["spaces after separators", csv(", ")],
    ["spaces before quotes", csv(", ", (value) => `"${value}"`)],
    ["spaces around values and names", csv(",", (value) => `  ${value} `)],
    ["blank, spaces-only and separator-only rows", `\n${lines.join("\n\n  \n,,,,\n")}\n , ,\n`],
    ["a trailing empty column", clean.replaceAll("\n", ",\n")],
    ["a trailing separator on the records alone", `${lines[0]}\n${lines.slice(1).join(",\n")},\n`],
    ["headers in capitals", clean.replace(/.*/, (header) => header.toUpperCase())],
    ["TRUE and False", clean.replaceAll("true", "TRUE").replace("false", "False")],
    ["exponents", clean.replace("1234.5", "1.2345E+3").replace("0.25", "25e-2")],
    ["a decimal comma between semicolons", csv(";").replaceAll(".", ",")],
    ["31/01/2024", clean.replace(/2024-(..)-(..)/g, "$2/$1/2024")],
    ["1/31/2024", clean.replace(/2024-0(.)-0?(\d+)/g, "$1/$2/2024")],
    ["31.01.2024", clean.replace(/2024-(..)-(..)/g, "$2.$1.2024")],
    ["2024/01/31", clean.replaceAll("-", "/")],
    ["31 Jan 2024", clean.replace(/2024-(..)-(..)/g, (_, m, d) => `${d} ${["Jan", "Feb", "Mar"][m - 1]} 2024`)],
    ["an extension in capitals", clean, "DATA.CSV"],
    ["gzip", gzipSync(clean), "data.csv.gz"],
    ["gzip in two members, under any name", Buffer.concat([gzipSync(clean.slice(0, 45)), gzipSync(clean.slice(45))])],
    ["JSONL", jsonl, "data.jsonl"],
    ["JSONL with a BOM, CRLF and blank lines", `\ufeff${jsonl.replaceAll("\n", "\r\n \r\n")}`, "DATA.NDJSON"],
    ["JSONL in a .json", jsonl, "data.json"],
    ["a JSON array on one line", JSON.stringify(records), "data.json"],
    ["an indented JSON array, gzipped", gzipSync(JSON.stringify(records, null, 2)), "data.json.gz"],
    ["indented objects one after another", records.map((record) => JSON.stringify(record, null, 1)).join(""), "data"],
  ])("%s", async (_, content, name) => {
    const { types, rows } = await load(content, { name })
    expect({ types, rows }).toEqual(table)
  })
})

describe("a message names the cause, and its flag gives the clean file's table, for", () => {
  const windows1252 = (text) => Buffer.from(text.replace("€", "\x80"), "latin1")
  const grouped = (number) => csv(";").replace("1234.5", number)
  it.each([
    [
      "Windows-1252",
      windows1252(clean),
      /line 2: it is not UTF-8.*--encoding windows-1252/,
      { encoding: "windows-1252" },
    ],
    ["a title", `Orders\n\n${clean}`, /title.*line 3. Pass --skip-rows 2/, { skipRows: 2 }],
    ["a title padded with separators", `Orders,,,,\n${clean}`, /Pass --skip-rows 1/, { skipRows: 1 }],
    ["metadata", `Exported,2024-04-01\nBy,Ana\n${clean}`, /Pass --skip-rows 2/, { skipRows: 2 }],
    [
      "a row of units",
      clean.replace("\n", "\n,,EUR,,\n"),
      /line 2 .*"EUR".*--skip-after-header 1/,
      { skipAfterHeader: 1 },
    ],
    ["a totals row", `${clean}Total,,1234.75,,\n`, /line 5 .*"Total".*--skip-footer 1/, { skipFooter: 1 }],
    ["no header", lines.slice(1).join("\n"), /no header.*"1".*--columns/, { columns: cells[0] }],
    ["1,234.5", grouped("1,234.5"), /"1,234.5".*line 2.*--thousands ","/, { thousands: "," }],
    ["1'234.5", grouped("1'234.5"), /--thousands "'"/, { thousands: "'" }],
    [
      "1.234,5",
      grouped("1.234,5").replace("0.25", "0,25"),
      /--decimal "," --thousands "."/,
      { decimal: ",", thousands: "." },
    ],
    ["1 234,5", grouped("1\u00a0234,5").replace("0.25", "0,25"), /--thousands " "/, { decimal: ",", thousands: " " }],
    ["a decimal comma between commas", clean.replace(/(\d+)\.(\d+)/g, '"$1,$2"'), /--decimal ","/, { decimal: "," }],
  ])("%s", async (_, content, message, options) => {
    expect(await refusal(content)).toMatch(message)
    const { types, rows } = await load(content, options)
    expect({ types, rows }).toEqual(table)
  })
})

describe("a guess", () => {
  it("is printed with its flag", async () => {
    const { said } = await load(gzipSync(utf16("\ufeffday;price\n31.01.2024;1,5\n")))
    expect(said).toContain(
      "CSV (--format) with semicolons (--delimiter), header on line 1 (--skip-rows), UTF-16LE (--encoding), gzip",
    )
    expect(said).toMatch(/"1,5" .* with a decimal comma \(--decimal\)/)
    expect(said).toContain('"day" as DD.MM.YYYY (--date-format)')
  })

  it("is never made between day and month", async () => {
    const file = "day\n01/02/2024\n03/04/2024\n"
    expect(await refusal(file)).toMatch(/line 2.*--date-format DD\/MM\/YYYY or --date-format MM\/DD\/YYYY/)
    expect((await load(file, { dateFormat: "DD/MM/YYYY" })).rows).toEqual([["2024-02-01"], ["2024-04-03"]])
    expect((await load(file, { dateFormat: "MM/DD/YYYY" })).rows).toEqual([["2024-01-02"], ["2024-03-04"]])
  })

  it("is never made about 1,234", async () => {
    expect(await refusal("a;b\nx;1,234\n")).toMatch(/--decimal "," or --thousands ","/)
  })

  it("gives way to a date format that looks like ISO", async () => {
    expect((await load("day\n2024-01-02\n", { dateFormat: "YYYY-DD-MM" })).rows).toEqual([["2024-02-01"]])
  })

  it("takes semicolons although every row has one comma too", async () => {
    const { types, rows } = await load("Name;Preis, netto\nTee;1,5\nBrot;2,25\n")
    expect(types).toEqual({ name: "text", preis_netto: "numeric" })
    expect(rows).toEqual([
      ["Tee", "1.5"],
      ["Brot", "2.25"],
    ])
  })

  it.each([
    ["all text", "Staff,,\nname,city,role\nAna,Oslo,cook\n"],
    ["years as names", "Sales,,\ncountry,2019,2020\nPeru,1,2\n"],
  ])("sees a padded title above a table with %s", async (_, file) => {
    expect(await refusal(file)).toContain("Pass --skip-rows 1")
  })

  it("sees a row of units above a single column of numbers", async () => {
    expect(await refusal("name,weight\n,kg\nAna,60\nBob,70\n")).toContain("--skip-after-header 1")
  })

  it.each([
    ["years", "country,2019,2020\nPeru,1,2\nChad,3,4\n", ["country", "2019", "2020"]],
    ["dates", "country,2024-01-01\nPeru,1\nChad,3\n", ["country", "2024_01_01"]],
    ["a row index", ",a\n0,x\n1,y\n", ["unnamed", "a"]],
  ])("takes a header with %s for a header", async (_, file, names) => {
    const { types, loaded } = await load(file)
    expect(Object.keys(types).sort()).toEqual(names.toSorted())
    expect(loaded).toBe(2)
  })
})

describe("in CSV", () => {
  it('"" is the empty string and an empty field is NULL', async () => {
    expect((await load('a,b,c\nx,"",\ny,z,z\n')).rows).toEqual([
      ["x", "", null],
      ["y", "z", "z"],
    ])
  })

  it("spaces stay inside quotes, and everywhere without trimming", async () => {
    expect((await load('a,b\n" x ", y \n')).rows).toEqual([[" x ", "y"]])
    expect((await load('a,b\n" x ", y \n', { trim: false })).rows).toEqual([[" x ", " y "]])
  })

  it("a quote that does not enclose its field is text between tabs", async () => {
    const { rows } = await load('a\tb\n"Weird Al" Yankovic\t5" disk\n', { name: "data.tsv" })
    expect(rows).toEqual([['"Weird Al" Yankovic', '5" disk']])
  })

  it("a row that is short, long or badly quoted is a bad record, on the line where it starts", async () => {
    const { rows, rejects } = await load('a,b\n"x\ny",1\nshort\nz,2,3\n"q"r,4\nw,5\n', { maxErrors: 3 })
    expect(rows).toEqual([
      ["x\ny", "1"],
      ["w", "5"],
    ])
    expect(rejects.map(({ position, raw }) => [position, raw])).toEqual([
      [4, "short"],
      [5, "z,2,3"],
      [6, '"q"r,4'],
    ])
  })
})

it("where two delimiters split every row alike, takes a .tsv at its word, and otherwise asks", async () => {
  const tabbed = "Last, First\tCity, State\nSmith, Al\tAustin, TX\n"
  expect((await load(tabbed, { name: "people.tsv" })).rows).toEqual([["Smith, Al", "Austin, TX"]])
  expect(await refusal("Name, Vorname;Betrag, EUR\nMeier, Al;1,50\n")).toMatch(
    /Both semicolons and commas .*--delimiter/,
  )
  expect(await refusal("amount\n1,5\n2,25\n3,75\n")).toContain("pass a --delimiter that it lacks")
})

it.each(["Total,EUR,11", "Total (2 rows),,11"])("%s is taken for a totals row", async (row) =>
  expect(await refusal(`sku,currency,price\na,EUR,5\nb,EUR,6\n${row}\n`)).toContain("--skip-footer 1"),
)
