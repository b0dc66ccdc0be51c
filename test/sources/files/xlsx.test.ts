import { createHash } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { readWorkbook } from "../../../infra/formats/xlsx/workbook.ts"
import { isFirstSheet, openXlsx } from "../../../infra/formats/xlsx/xlsx-reader.ts"
import { fileLoads } from "../../support/file-loads.ts"
import { seekableOf, xlsxOf, zipOf } from "../../support/packed-files.js"
import digests from "./xlsx-digests.json" with { type: "json" }

const { load } = fileLoads()

const loadSheet = (rows, options) => load(xlsxOf({ Data: rows }), { name: "a.xlsx", ...options })

/** What the reader gives, without a database. A bad row is its reason. */
const read = async (bytes, { after = 0, ...options } = {}) => {
  const file = await openXlsx(seekableOf("a.xlsx", bytes), { stream: "s", ...options })
  const [batches, said] = [[], []]
  for await (const batch of file.batches({ source: "a.xlsx", unit: "row" }, after, (line) => said.push(line)))
    batches.push(batch)
  const each = (get) => batches.flatMap((batch) => Array.from({ length: batch.length }, (_, row) => get(batch, row)))
  const valuesOf = (batch, row) => batch.fields.map((_, field) => JSON.parse(batch.json(row, field)))
  return {
    batches,
    fields: batches[0].fields,
    rows: each((batch, row) => (batch.isLive(row) ? valuesOf(batch, row) : batch.badRecord(row).reason)),
    positions: each((batch, row) => batch.position(row)),
    said: said.join("\n"),
  }
}

const readSheet = (rows, options) => read(xlsxOf({ Data: rows }), options)

const valueOf = async (cell, workbook) => (await read(xlsxOf({ Data: [["a"], [cell]] }, workbook))).rows.flat()[0]

describe("the values of a sheet", () => {
  it("reach Postgres with the types of their cells", async () => {
    const [day, noon] = [new Date("2024-01-31"), new Date("2024-01-31T12:00:00.250Z")]
    const [time, span] = [
      { value: 0.4375, format: "h:mm" },
      { value: 1.5, format: "[h]:mm" },
    ]
    const { types, rows } = await loadSheet(
      [
        ["code", "iso", "n", "x", "big", "ok", "day", "at", "time", "span", "__proto__"],
        ["00123", "2024-01-31", 1, 1, { value: "1.2345678901234567E+25" }, true, day, day, time, span, 'a"\\\n'],
        ["12345678901234567890", null, "", { value: "0.10000000000000001" }, 1, false, null, noon, null, null, ""],
      ],
      { types: { time: "time", span: "interval" } },
    )
    expect(Object.values(types).join()).toBe(
      "text,text,bigint,numeric,numeric,boolean,date,timestamp without time zone,time without time zone,interval,text",
    )
    expect(rows.map((row) => row.map(String).join("|"))).toEqual([
      '00123|2024-01-31|1|1|12345678901234566000000000|true|2024-01-31|2024-01-31 00:00:00|10:30:00|36:00:00|a"\\\n',
      "12345678901234567890|null|null|0.1|1|false|null|2024-01-31 12:00:00.25|null|null|",
    ])
  })

  it("keep every digit of a long whole number", async () => {
    const { rows } = await loadSheet([["n"], [{ value: "9007199254740993" }], [{ value: "-1E+18" }], [{ value: "-0" }]])
    expect(rows.flat()).toEqual(["9007199254740993", "-1000000000000000000", "0"])
  })

  it.each([
    [45322, 14, "2024-01-31"],
    [45322, 31, "2024-01-31"],
    [45322, 22, "2024-01-31 00:00:00"],
    [45322.5, "[$-409]d\\-mmm\\-yy;@", "2024-01-31 12:00:00"],
    [45322.99999999999, "dd.mm.yyyy", "2024-02-01"],
    [42488.479166666664, "yyyy-mm-dd hh:mm:ss.000", "2016-04-28 11:30:00"],
    [59, 14, "1900-02-28"],
    [61, 14, "1900-03-01"],
    [0.000011574, "mm:ss.0", "00:00:01"],
    [-1.25, 46, "-30:00:00"],
    [3, '0 "days"', 3],
    [3, "[Red]0\\d_s", 3],
    [3, "0.00 USD", 3],
    [3, "General", 3],
    [1e9, 14, "the cell A2 is formatted as a date, and 1000000000 is none"],
  ])("read %d in the format %s as %s", async (value, format, expected) => {
    expect(await valueOf({ value, format })).toBe(expected)
  })

  it("count days from 1904 if the workbook says so", async () => {
    const settings = '<workbookPr date1904="true"/><extLst><ext><x15:workbookPr/></ext></extLst>'
    expect(await valueOf({ value: 43860, format: 14 }, { settings })).toBe("2024-01-31")
    expect(await valueOf({ value: 0, format: 14 }, { settings })).toBe("1904-01-01")
  })

  it.each([
    ["d", "<v>2024-01-31T10:29:59.99999999Z</v>", "2024-01-31 10:30:00"],
    ["d", "<v>2024-01-31</v>", "2024-01-31"],
    ["d", "<v>10:30:00</v>", "10:30:00"],
    ["d", "<v>PT36H1.5S</v>", "36:00:01.500"],
    ["d", "<v>2023-02-30</v>", 'the cell A2 holds "2023-02-30", which is no date of a workbook'],
    ["inlineStr", "<is>\n<r><t>東</t></r> <r><t> 京</t></r><rPh><t>とう</t></rPh></is>", "東 京"],
    [
      "inlineStr",
      "<is><t>a_x000D_\r\n_x005F_x000D_ &#x1F600;&amp;lt;<![CDATA[&lt;]]></t></is>",
      "a\r\n_x000D_ 😀&lt;&lt;",
    ],
    ["str", "<f>B1</f><v>007</v>", "007"],
    ["n", "<f>1+1</f><v>2</v>", 2],
    ["n", "<f>1+1</f><v/>", expect.stringContaining("A2 has a formula that was never calculated")],
    ["str", "<f>B1</f>", expect.stringContaining("A2 has a formula that was never calculated")],
    ["n", "<v>0x10</v>", 'the cell A2 holds "0x10", which does not fit its type'],
    ["s", "<v>1</v>", "the cell A2 refers to a text that the workbook lacks"],
  ])("read the type %s from %j", async (type, xml, expected) => {
    expect(await valueOf({ type, xml })).toEqual(expected)
  })

  it("that are text become dates only under --date-format", async () => {
    const sheet = [["day"], ["31/01/2024"], [new Date("2024-02-01")]]
    expect((await loadSheet(sheet)).rows.flat()).toEqual(["31/01/2024", "2024-02-01"])
    const { types, rows } = await loadSheet(sheet, { dateFormat: "DD/MM/YYYY" })
    expect([types.day, rows.flat()]).toEqual(["date", ["2024-01-31", "2024-02-01"]])
  })

  it("keep an error as text, unless --null names it", async () => {
    const sheet = [["n"], [1], [{ type: "e", value: "#N/A" }], [-999]]
    const kept = await loadSheet(sheet)
    expect([kept.types.n, kept.rows.flat()]).toEqual(["text", ["1", "#N/A", "-999"]])
    expect(kept.said).toContain('1 cell with an error, such as "#N/A" in A3')
    const nulled = await loadSheet(sheet, { nulls: ["#N/A", "-999"] })
    expect([nulled.types.n, nulled.rows.flat()]).toEqual(["bigint", ["1", null, null]])
  })

  it.each(["£8.99", "1.234,50", "13/02/2024", { type: "e", value: "#REF!" }])(
    "such as %j get no --null",
    async (odd) => {
      const { said } = await readSheet([["v"], [1], [odd], [2]])
      expect(said).toContain(`"${odd.value ?? odd}" in A3`)
      expect(said).not.toContain("--null")
    },
  )

  it("get no --null that would empty a word of another column", async () =>
    expect(
      (
        await readSheet([
          ["land", "v"],
          ["DE", 5],
          ["NA", 6],
          ["FR", "NA"],
        ])
      ).said,
    ).not.toContain("--null"))

  it.each([{ select: ["id"] }, { exclude: ["v", "w"] }])("are not quoted under %j", async (options) => {
    const sheet = [
      ["id", "v", "w"],
      [1, 1, 1],
      [2, "secret", { type: "e", value: "#N/A" }],
    ]
    const { said } = await loadSheet(sheet, options)
    expect(said).toMatch(/the cell B3.*the cell C3/s)
    expect(said).not.toMatch(/secret|N\/A/)
  })

  it("follow --decimal and --thousands only where they are text, in a column of numbers", async () => {
    const cells = [1.234, "1.234,50", "1.234", 1234.5, "7"]
    const sheet = [["amt", "code"], ...cells.map((cell) => [cell, cell])]
    const { rows } = await loadSheet(sheet, { decimal: ",", thousands: ".", types: { amt: "numeric" } })
    expect(rows.map(([amt]) => amt)).toEqual(["1.234", "1234.50", "1234", "1234.5", "7"])
    expect(rows.map(([, code]) => code)).toEqual(cells.map(String))
  })

  it("come with a notice where they may surprise", async () => {
    const sheet = [
      ["a", "b", "c"],
      [{ value: 60, format: 14 }, { xml: "<f>1+1</f><v>0</v>" }, 1],
      [null, null, "n/a"],
    ]
    const { said } = await read(xlsxOf({ Data: sheet }, { settings: '<calcPr fullCalcOnLoad="1"/>' }))
    expect(said).toMatch(/column C.*--null "n\/a".*\n.*29 February 1900, such as A2.*\n.*value 0, such as B2/)
  })
})

describe("the table on a sheet", () => {
  const table = [
    ["id", "kg", "n"],
    [1, 2.5, 7],
    [2, 3.5, 8],
    [3, 4.5, 9],
  ]

  it("may start anywhere, and has the sheet's row numbers as positions", async () => {
    const moved = [[], [], ...table.map((row) => [null, null, null, null, ...row])]
    expect(await readSheet(moved)).toMatchObject({ fields: table[0], rows: table.slice(1), positions: [4, 5, 6] })
    expect(await readSheet(moved, { after: 5 })).toMatchObject({ positions: [6] })
    expect(await readSheet(moved, { after: 6 })).toMatchObject({ fields: table[0], positions: [] })
  })

  it.each([
    ["Pass --skip-rows 2", [["Report"], [], ...table.map((row) => [null, null, ...row])], { skipRows: 2 }],
    ["--columns a,b", table.slice(1), { columns: table[0] }],
    ["Pass --skip-after-header 1", table.toSpliced(1, 0, ["no.", "kilos", "count"]), { skipAfterHeader: 1 }],
    ["row 6 seems to be a totals row", [...table, [], ["Total", 10.5, 24]], { skipFooter: 1 }],
  ])("is refused with %j, and read with that flag", async (advice, sheet, options) => {
    await expect(readSheet(sheet)).rejects.toThrow(advice)
    expect(await readSheet(sheet, options)).toMatchObject({ fields: table[0], rows: table.slice(1), said: "" })
  })

  it("is not taken for a header if it is one record", async () => {
    await expect(readSheet([["Ann", 30]])).rejects.toThrow('its only row holds "30"')
  })

  it("leaves out its header where that comes again, unless other rows are no data either", async () => {
    const twice = [...table, ...table]
    expect(await readSheet(twice, { keepBlankRows: true })).toMatchObject({
      positions: [2, 3, 4, 6, 7, 8],
      said: "a.xlsx has 1 row where the header comes again, left out.",
    })
    await expect(readSheet(twice, { skipFooter: 1 })).rejects.toThrow("row 5: the header comes again")
  })

  it("is never shifted or cut by --columns", async () => {
    await expect(readSheet([[null, 1, 2]], { columns: ["a", "b", "c"] })).rejects.toThrow("2 columns, from B to C")
    const { rows } = await readSheet([[1], [2, 3]], { columns: ["a"] })
    expect(rows).toEqual([[1], "it has a value in column B, and --columns names only 1 column"])
  })

  it("leaves out blank rows, and counts those between its records", async () => {
    const sheet = [["n"], [1], [], [{ format: 14 }], [2], [{ format: 14 }], [""]]
    expect(await readSheet(sheet)).toMatchObject({ positions: [2, 5], said: expect.stringContaining("has 2 rows") })
    expect(await readSheet(sheet, { keepBlankRows: true })).toMatchObject({
      rows: [[1], [null], [null], [2]],
      said: "",
    })
    expect(await readSheet(sheet, { keepBlankRows: true, after: 3 })).toMatchObject({ positions: [4, 5] })
  })

  it("has its columns named as in CSV, even without rows", async () => {
    const { types } = await loadSheet([
      ["a", "a", null, " b ", "c"],
      [1, 2, null, 3, null, 4],
    ])
    expect(Object.keys(types)).toEqual(["a", "a_2", "b", "c", "unnamed_2"])
    expect(await loadSheet([["a", "b"]])).toMatchObject({ types: { a: "text", b: "text" }, rows: [] })
  })

  it("needs no references, styles or shared strings, and may have prefixes and merged cells", async () => {
    const text = (value) => `<x:c t="inlineStr"><x:is><x:t>${value}</x:t></x:is></x:c>`
    const sheet = `<x:sheetData><x:row>${text("a")}${text("b")}</x:row><x:row/><x:row><x:c s="3"><x:v>1</x:v></x:c><x:c><x:v>2</x:v></x:c></x:row><x:row><x:c r="B7"><x:v>3</x:v></x:c></x:row></x:sheetData><x:mergeCells><x:mergeCell ref="A3:A7"/></x:mergeCells><xdr:row>1</xdr:row>`
    const parts = { "xl/styles.xml": undefined, "xl/sharedStrings.xml": undefined }
    const { rows, positions, said } = await read(xlsxOf({ Data: sheet }, { parts }))
    expect([rows.flat(), positions]).toEqual([
      [1, 2, null, 3],
      [3, 7],
    ])
    expect(said).toContain("1 range of merged cells")
  })

  it("comes in batches of one schema, whose types its last row has a say in", async () => {
    const days = Array.from({ length: 9000 }, (_, at) => [new Date(at * 86_400_000), `é😀${at}`])
    const { batches, rows } = await readSheet([["at", "text"], ...days, [new Date(1000), "last"]])
    expect(rows.slice(0, -1)).toEqual(days.map(([day, text]) => [`${day.toISOString().slice(0, 10)} 00:00:00`, text]))
    expect(batches.every(({ length, schema }) => length <= 4096 && schema === batches[0].schema)).toBe(true)
  })
})

describe("a workbook", () => {
  const book = xlsxOf({ Old: [["n"], [1]], "P&L": [["n"], [2]], Empty: [] }, { hidden: ["Old"] })

  it("gives its first visible sheet and names the others, or gives the sheet that is named", async () => {
    expect(await read(book)).toMatchObject({ rows: [[2]], said: expect.stringContaining('"Old" (hidden), "Empty"') })
    expect(await read(book, { sheet: "Old" })).toMatchObject({ rows: [[1]], said: "" })
    await expect(read(book, { sheet: "p&l" })).rejects.toThrow('one of: "Old" (hidden), "P&L", "Empty"')
    await expect(read(book, { sheet: "Empty" })).rejects.toThrow('no values on its sheet "Empty"')
    const file = seekableOf("a.xlsx", book)
    expect([await isFirstSheet(file, "P&L"), await isFirstSheet(file, "Old")]).toEqual([true, false])
  })

  const sheet = (xml) => xlsxOf({ Data: `<sheetData>${xml}</sheetData>` })
  const withPart = (path, content) => xlsxOf({ Data: [["a"]] }, { parts: { [path]: content } })
  const long = "x".repeat(2 ** 21)

  it.each([
    ["is read as one if its name ends in .zip", () => zipOf({ "a.csv": "n\n1\n" })],
    ["is an xlsb workbook", () => zipOf({ "xl/workbook.bin": "" })],
    ["an ods workbook", () => zipOf({ mimetype: "", "content.xml": "" })],
    ["damaged or cut off", () => book.subarray(0, -1)],
    ['its sheet "Data" is missing', () => withPart("xl/worksheets/sheet1.xml", undefined)],
    ["unexpected end of file", () => withPart("xl/worksheets/sheet1.xml", "<worksheet><sheetData><row/>")],
    ["could define entities", () => withPart("xl/sharedStrings.xml", '<!DOCTYPE sst [<!ENTITY a "b">]><sst/>')],
    ["unknown entity &a;", () => sheet("<row><c><v>&a;</v></c></row>")],
    ["row 2 after row 2", () => sheet('<row r="2"/><row r="2"/>')],
    ["a row beyond 1,048,576", () => sheet('<row r="1048577"/>')],
    ['"A1" out of its place', () => sheet('<row r="1"><c r="A1"/><c r="A1"/></row>')],
    ["nested more than 100 deep", () => sheet("<a>".repeat(200))],
    ["a text of more than 4 million characters", () => sheet(`<!--${long}${long}${long}-->`)],
    ["a row of more than 4 million characters", () => xlsxOf({ Data: [[long, long]] })],
    ["--max-expansion", () => xlsxOf({ Data: Array(40).fill([long]) })],
    ["more than 1,600 columns", () => xlsxOf({ Data: [Array(1601).fill("a")] })],
  ])("is refused with: %s", async (cause, make) => {
    await expect(read(make())).rejects.toThrow(new RegExp(`^a.xlsx .*${cause}`))
  })
})

const corpus = process.env.LOADLEDGER_CORPUS

describe.skipIf(!corpus)("the workbooks of readxl", () => {
  /** With the flag that each refusal names for loading the row in doubt. */
  const following = (bytes, columns, options) =>
    load(bytes, options).then(
      (loaded) => ({ ...loaded, hasHeader: !options.columns }),
      (error) => {
        const cure = error.message.includes("with --columns")
          ? { columns: Array.from({ length: columns }, (_, at) => `c${at}`) }
          : error.message.includes("--skip-after-header 0") && { skipAfterHeader: 0 }
        return cure ? following(bytes, columns, { ...options, ...cure }) : Promise.reject(error)
      },
    )

  const digestOf = (rows) => {
    const filled = rows.map((row) => row.filter((_, column) => rows.some((other) => other[column] !== null)))
    const spelled = filled.map((row) => row.map((value) => value?.replace(/ 00:00:00$/, "") ?? null))
    return createHash("sha256").update(JSON.stringify(spelled)).digest("hex").slice(0, 16)
  }

  it("all have digests", () => {
    const names = readdirSync(join(corpus, "readxl")).filter((name) => name.endsWith(".xlsx"))
    expect(Object.keys(digests)).toEqual(names.sort())
  })

  it.each(Object.entries(digests))("%s gives the values that openpyxl reads, on every sheet", async (name, sheets) => {
    const bytes = readFileSync(join(corpus, "readxl", name))
    const workbook = await readWorkbook(seekableOf(name, bytes))
    for (const [at, expected] of sheets.entries()) {
      const found = await following(bytes, expected?.columns, { name, sheet: workbook.sheets[at].name }).then(
        ({ rows, hasHeader }) => digestOf(rows) === (hasHeader ? expected.belowHeader : expected.all) || rows,
        (error) => (expected === null && error.message.includes("has no values on its sheet")) || error,
      )
      expect(found, `sheet ${at + 1}`).toBe(true)
    }
  })
})
