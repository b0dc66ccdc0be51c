import { createHash } from "node:crypto"
import { describe, expect, it } from "vitest"
import { sniff } from "../../../infra/formats/dialect.ts"
import { fileLoads } from "../../support/file-loads.ts"
import { inBlocks, readPieces } from "../../support/file-pieces.ts"

const { load, refusal } = fileLoads()

const all = { rows: Infinity, bytes: Infinity }
const fileOf = (content) => inBlocks(Buffer.from(content), 2 ** 16)
const rowsOf = async (content, options) =>
  (await readPieces(fileOf(content), all, undefined, options)).flatMap(({ rows }) => rows)
const doubtAbout = (content, options) =>
  rowsOf(content, options).then(
    () => "none",
    ({ message }) => message,
  )
/** Rows are parted by slashes here, to keep a file on one line. */
const csv = (rows) => `${rows.replaceAll(" / ", "\n")}\n`

describe("a first row that is a record", () => {
  it.each([
    "ann@example.com,Ann / bob@example.com,Bob / cy@example.com,Cy",
    "ann@example.com,unknown / bob@example.com,5",
    "Ann,https://a.example/x / Bob,https://b.example",
    "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11,x / b1ffcd00-0d1c-4ef8-bb6d-6bb9bd380a22,y",
    "A-1001,red / A-1002,blue / A-1003,green",
    "AB123,red / XY456,blue",
    "user1,Ann / user2,Bob / user3,Cy",
    "Tea,$5.00 / Bread,$12.50 / Milk,$1",
    "Ann,10:30 / Bob,9:15 / Cy,11:00",
    "Ann,31 Jan 2024 / Bob,2 Feb 2024",
    "Ann,open / Bob,shut / Cy,open / Di,open",
    "Ann,yes / Bob,no / Cy,yes",
    "open / shut / open / open",
    "Ann,34 / Bob,41 / Cy,29",
    "Kansas City,34 / Oslo,41",
    "ann@example.com,Ann",
    "Ann,34 / Bob,NA / Cy,29",
    "Ann,34,170 / Bob,41,182",
    "Ann,3.5 / Bob,4 / Cy,5",
    "Ann,1985 / Bob,1990 / Cy,1979",
    "Ann,NA / Bob,41 / Cy,29",
    "1,NA / 2,5 / 3,6",
    "7,NULL / 2,5 / 9,6",
    "1,pending / 2,5 / 3,6",
    "Acme,Active / Beta,Inactive / Corp,Active",
    "Ann,customer / Bob,supplier / Cy,customer",
    "Manager,open / Driver,shut / Cook,open",
    "Driver,34 / Cook,41 / Nurse,29",
    "Tea,2,5 / Bread,2.5,3.5 / Milk,1.2,1.5",
  ])("is not taken for the header in %s", async (rows) => {
    expect(await doubtAbout(csv(rows))).toMatch(/no header.*--columns/)
    expect(await rowsOf(csv(rows), { skipRows: 0 })).toHaveLength(rows.split(" / ").length - 1)
  })

  it("is not taken for a header that comes again", async () =>
    expect(await doubtAbout("1,a\n1,a\n")).toContain("no header"))

  it("is loaded under the names that the message asks for", async () => {
    const file = "Ann,34,x\nBob,41,y\n"
    expect(await refusal(file)).toContain("--columns a,b,c,")
    expect((await load(file, { columns: ["a", "b", "c"] })).loaded).toBe(2)
  })
})

describe("a real header", () => {
  it.each([
    "Land,2019,2020 / Peru,1987,2003 / Chad,2011,1950",
    "Land,2019 / Peru,3000 / Chad,4000",
    "Filiale,202401,202402 / Nord,100000,200000",
    "Filiale,2024-01,2024-02 / Nord,1,2",
    "Schüler,1,2,3 / Ann,4,2,5 / Bob,3,3,1",
    "Modell,36,38,40 / Kleid,12,10,14",
    "Probe,1,5,10,50 / x,9,3,7,2 / y,8,1,2,2",
    "Q1,Q2 / A1,B2 / A3,B1",
    "Q1,Q2 / Q3,Q4 / Q2,Q1",
    "col1,col2 / val1,val2 / val3,val4",
    "h1,h2 / v1,v2",
    "ICD10,Diagnose / E1165,x / J4590,y",
    "address1,address2 / 1 Main St,Flat 2 / 7 High St,Flat 9",
    "name,type / id,int / name,text / type,text",
    "table,column,type / users,id,int / users,type,type / orders,type,type",
    "Feld,Typ / Feld,Text / Typ,Text",
    "status,meaning / status,a / status,b / open,c",
    "id,name / en,English / id,Indonesian",
    "de,en / von,of / de,the / und,and / ja,yes / nein,no / gut,good",
    "word / apple / word / pear",
    "fruit / apple / fruit / pear",
    "name,NA / Ann,5 / Bob,6",
    "Spiel,NA,EU / Tetris,5,6 / Pong,1,2",
    ",a,b / a,x,a / b,a,x",
    "a,b / A,B / b,a",
    "email,name",
    "region,Q1 / Nord,Q2 / Süd,Q3",
    "id,age / R_a,unknown / R_b,34 / R_c,41",
    "name,age / Ann Lee,prefer not to say / Bob,34 / Cy,41",
    "id,question / a,Why? / b,Because / c,So",
    "a,b / unknown,unknown / unknown,unknown / 1,2 / 3,4",
    "Customer,Active / Acme,Active / Beta,Inactive / Corp,Active",
    "Order,Paid / first,Paid / second,Unpaid",
    "Make,Model,Manual / Ford,Ka,Manual / VW,Up,Auto",
    "Patients,Smoker / Ann,Smoker / Bob,Non-smoker / Cy,Smoker",
    "Ticker,50,200 / AAPL,180.2,170.1 / MSFT,400.1,380.2",
    `Papier,50,200${" / SAP,180.2,170.1".repeat(10)}`,
    "page,source,users / (not set),(direct), / /a,google,5 / /b,bing,4",
    "page,users / (other),(not set) / /a,5 / /b,4",
    "sku,price / SHIPPING,free / A100,5 / A101,6 / A102,7",
    "host,ip / gateway,dhcp / web1,10.0.0.1 / web2,10.0.0.2",
    "code,label / UNK,(not set) / C01,Books / C02,Toys",
    "name,a,b / Ann,absent,absent / Bob,ill,ill / Cy,1,2 / Di,3,4",
    "code,name / OTHER,Other name / X1,Ann / X2,Bob",
    "name,comment,age / Ann,Why not?,withheld / Bob,fine,41 / Cy,good,29",
  ])("needs no flag in %s", async (rows) => expect(await rowsOf(csv(rows))).toHaveLength(rows.split(" / ").length - 1))

  it.each(["Ann,34 / Bob,41 / Cy,29", "Ann,,, / id,a,b,c / 1,2,3,4"])(
    "is what the caller knows in %s",
    async (rows) => {
      expect(await rowsOf(csv(rows), { isHeader: ([name]) => name === "Ann" })).toHaveLength(2)
      expect(await doubtAbout(csv(rows), { isHeader: () => false })).toContain("--skip-rows 0")
    },
  )

  it("is kept as one line for the rejects, and so are the names of --columns", async () => {
    const headerOf = async (content, options = {}) => (await sniff(fileOf(content), options)).header
    expect(await headerOf('"a;b"; c\r\n1;2\r\n')).toBe('"a;b"; c')
    expect(await headerOf("1;2\n", { columns: ["a;b", 'c"'] })).toBe('"a;b";"c"""')
  })
})

describe("rows of labels below the header", () => {
  const ids = '"{""ImportId"":""id""}","{""ImportId"":""QID1""}"'
  it.each([
    [`id,q1 / Response ID,How old are you? / ${ids} / 1,34 / 2,41`, 2],
    [`id,q1 / Response ID,Your name / ${ids} / R_a,Ann`, 2],
    ["id,q1 / Response ID,How old are you? / R_a,34 / R_b,41 / R_c,29", 1],
    ["id,q1 / Response ID,Age / R_a,34 / R_b,NA / R_c,29", 1],
    ["id,q1 / Response ID,Where do you live? / R_a,Oslo / R_b,Lima", 1],
    ["sample,weight / Probe,kg / S1,5 / S2,6", 1],
    ["name,weight / in full,(stones) / Ann,9 / Bob,12", 1],
    ["t,v / Time,Speed / s,km/h / 1,2 / 3,4", 2],
  ])("are counted in %s", async (rows, count) => {
    expect(await doubtAbout(csv(rows))).toContain(`Pass --skip-after-header ${count} `)
    expect(await rowsOf(csv(rows), { skipAfterHeader: count })).toHaveLength(rows.split(" / ").length - 1 - count)
  })
})

describe("a header that comes again", () => {
  it("is skipped, and the load says so", async () => {
    const { types, rows, said } = await load("id,v\n1,10\nid,v\n2,20\n")
    expect([types, rows.flat()]).toEqual([{ id: "bigint", v: "bigint" }, ["1", "10", "2", "20"]])
    expect(said).toMatch(/Skipped 1 row .* header comes again, on line 3/)
  })

  it.each([
    'id,v / 1,a / \ufeff"id","v" / 2,b',
    "id,v / id,v / 1,a / ID, V\r / 2,b",
    "id / 1 / id / 2",
    ",v / 0,a / ,v / 1,b",
  ])("is skipped in %j", async (rows) => expect(await rowsOf(csv(rows))).toHaveLength(2))

  it("is refused in another order, or where a footer may have come with it", async () => {
    expect(await doubtAbout("id,v\n1,10\nv,id\n20,2\n")).toMatch(/line 3: the header comes again/)
    expect(await doubtAbout("id,v\n1,10\nend,\nid,v\n2,20\nend,\n", { skipFooter: 1 })).toMatch(/line 4: the header/)
  })
})

describe("a quote between tabs", () => {
  const tsv = 'id\ttitle\n1\t"Open\n2\tB\n3\tC\n4\tShut"\n5\tE\n'

  it("does not join rows unless --quote says so", async () => {
    expect(await refusal(tsv, { name: "data.tsv" })).toMatch(/line 2 .*--quote none/)
    const { rows } = await load(tsv, { name: "data.tsv", quote: "none" })
    expect(rows.map(([, title]) => title)).toEqual(['"Open', "B", "C", 'Shut"', "E"])
    expect(await rowsOf(tsv, { quote: '"' })).toHaveLength(2)
  })

  it("is doubted far down the file, and where it never closes", async () => {
    expect(await doubtAbout(tsv.replace("\n", `\n${"0\tx\n".repeat(30_000)}`))).toMatch(/line 30002 .*--quote none/)
    expect(await doubtAbout('id\tv\n1\t"a\n2\tb\n')).toMatch(/never closes.*--quote none/)
  })

  it("still encloses a text of several lines", async () =>
    expect(await rowsOf('id\tv\n1\t"a\nb"\n2\t"if x:\n\ty"\n')).toEqual([
      ["1", "a\nb"],
      ["2", "if x:\n\ty"],
    ]))
})

describe("a CR on its own", () => {
  it.each(["\n", "\r\n", "\r\r\n"])("stays in its value where lines end in %j", async (end) => {
    expect(await rowsOf(["note", "a\rb", "c", ""].join(end))).toEqual([["a\rb"], ["c"]])
    expect(await rowsOf(["a\rb", "c", ""].join(end), { columns: ["note"] })).toEqual([["a\rb"], ["c"]])
  })

  it.each([
    "v\n1\r2\r3\r",
    "v\r\n1\r2\r3",
    "v\n1\r2\r3\n",
    "v\na\rb\rc\r",
    "v\na\nb\rc\r",
    "id,v\n1,a\r2,b\r3,c\r",
    "id,v\n1,a\r2,b\r3,c\n",
    'id,v\n1,"a\nb"\r2,b\r3,c',
  ])("ends the rows below a header that ends otherwise, in %j", async (file) =>
    expect(await rowsOf(file)).toHaveLength(3),
  )

  it("stays in a text that has many", async () =>
    expect(await rowsOf("note\na\rb\rc\rd\ne\n")).toEqual([["a\rb\rc\rd"], ["e"]]))

  it("is counted as --skip-rows counts it", async () => {
    const file = "Sales\r\r\nby day\r\r\na,b\r\r\n1,2\r\r\n3,4\r\r\n"
    expect(await doubtAbout(file)).toContain("Pass --skip-rows 4,")
    expect(await rowsOf(file, { skipRows: 4 })).toHaveLength(2)
  })

  it("makes a bad record, and never two rows", async () =>
    expect(await refusal("id,v\n1,a\r2,b\n")).toMatch(/line 2: it has 3 fields.*CR/))
})

describe("a row without values", () => {
  it.each([
    ["a,b\n1,x\n,\n2,y\n\n", [null, null]],
    ["a\n1\n\n2\n", [null]],
  ])("is counted in %j, and --keep-blank-rows loads it", async (file, nulls) => {
    const skipping = await load(file)
    expect([skipping.loaded, skipping.said]).toEqual([
      2,
      expect.stringMatching(/Skipped 1 blank row .*line 3.*--keep-/),
    ])
    expect((await load(file, { keepBlankRows: true })).rows).toEqual([expect.anything(), nulls, expect.anything()])
  })

  it("does not count as the footer", async () =>
    expect(await rowsOf("a,b\n,\nTotal,1\n,\n", { keepBlankRows: true, skipFooter: 1 })).toEqual([[null, null]]))
})

describe("records inside a JSON document", () => {
  const page = '{"meta":{"page":1},"data":[{"id":1},{"id":2}]}'

  it("are pointed out, and --records-at loads them", async () => {
    expect((await load(page, { name: "data.json" })).said).toContain("pass --records-at data,")
    expect((await load(`${page}\n${page}\n`, { name: "data.json" })).said).toContain("pass --records-at data,")
    expect((await load(page, { name: "data.json", recordsAt: "data" })).rows).toEqual([["1"], ["2"]])
  })

  it("are pointed out behind a long member, but not in orders with their items", async () => {
    const long = JSON.stringify({ pad: "x".repeat(200_000), "a.b": { list: [{ id: 1 }] } }, null, 1)
    expect((await load(long, { name: "data.json" })).said).toContain(String.raw`--records-at 'a\.b.list'`)
    expect(await rowsOf(long, { recordsAt: String.raw`a\.b.list` })).toEqual([["1"]])
    expect((await load('{"id":1,"items":[{"n":1}]}\n'.repeat(2), { name: "data.jsonl" })).said).not.toContain(
      "records-at",
    )
  })

  it.each([
    [page, "rows", 'the document has no key "rows". Its keys are "meta", "data"'],
    [page, "meta.rows", '"meta" has no key "rows". Its keys are "page"'],
    [page, "meta", '"meta" is an object. Its keys are "page"'],
    ['{"data":null,"error":1}', "data", '"data" is null. The keys of the document are "data", "error"'],
    [`${page}\n{"error":"x"}`, "data", "line 2: --records-at data leads to no array"],
    ['[{"id":1}]', "data", "the document is an array"],
    ['{"data":[{"id":1}],"data":[]}', "data", 'the key "data" twice'],
    ['{"data":[{"id":1}],"next":"x', "data", "cut off"],
    ['{"data":[{"id":1}],"next":nul}', "data", "not valid JSON"],
    ['{"data":[{"id":1}{"id":2}]}', "data", "not valid JSON"],
    ["id\n1\n", "data", "is for JSON"],
  ])("are refused in %j at %s", async (file, recordsAt, message) =>
    expect(await doubtAbout(file, { recordsAt })).toContain(message),
  )
})

describe("an ordinary file", () => {
  it("has times with a space before their offset", async () => {
    const file = "id,at\n1,2024-01-31 10:00:00 +0000\n2,2024-01-31 10:00:00 -0500\n"
    for (const types of [undefined, { at: "timestamptz" }]) {
      const { rows } = await load(file, { types })
      expect(rows.map(([, at]) => at)).toEqual(["2024-01-31 10:00:00", "2024-01-31 15:00:00"])
    }
  })

  it.each([
    ["id;v\n1;+50,00\n2;-12,30\n", {}],
    ["id;v\n1;+50,00\n2;-12,30\n", { decimal: ",", types: { v: "numeric" } }],
    ["id,v\n1,+50.00\n2,-12.30\n", {}],
  ])("has amounts with a plus in %j", async (file, options) => {
    const { types, rows } = await load(file, options)
    expect([types.v, rows.map(([, v]) => v)]).toEqual(["numeric", ["50.00", "-12.30"]])
  })

  it("has telephone numbers, which keep their plus", async () => {
    const numbers = ["+49", "+4930123456", "+1.5551234567", "+49 301 234"]
    expect((await load(`a;b;c;d;e\n${numbers.join(";")};+1,5\n`)).rows).toEqual([[...numbers, "1.5"]])
  })

  it("has years of two digits, which are read only by a named format", async () => {
    const file = "day\n31.01.24\n01.02.69\n01.02.70\n"
    expect(await load(file)).toMatchObject({ types: { day: "text" }, said: expect.stringContaining("--date-format") })
    expect((await load(file, { dateFormat: "DD.MM.YY" })).rows.flat()).toEqual([
      "2024-01-31",
      "2069-02-01",
      "1970-02-01",
    ])
  })

  it("has short rows, which --pad-rows fills", async () => {
    const file = "id,name,note\n1,Ann,x\n2,Bob\n3,Cy,y\n"
    expect(await refusal(file)).toMatch(/it has 2 fields, and the header has 3.*--pad-rows/)
    expect((await load(file, { padRows: true })).rows[1]).toEqual(["2", "Bob", null])
  })

  it("has backslash escapes, which --escape undoes", async () => {
    const file = 'id,note\n1,"say \\"hi\\""\n2,\\N\n3,"\\N ""x"""\n4,a\\,""b\\ \n'
    expect(await refusal(file)).toMatch(/line 2.*--escape '\\'/)
    const { rows } = await load(file, { escape: "\\" })
    expect(rows.map(([, note]) => note)).toEqual(['say "hi"', null, 'N "x"', 'a,""b '])
  })

  it("has MySQL's escapes between tabs", async () =>
    expect(await rowsOf("a\tb\nx\\ty\\n\\0\t\\N\nc\\\td\te\\\nf\\\\\n", { escape: "\\" })).toEqual([
      ["x\ty\n\0", null],
      ["c\td", "e\nf\\"],
    ]))
})

describe("advice", () => {
  it.each([
    ["a price", "id,v\n1,5.00\n2,£8.99\n3,7.50\n", "£8.99"],
    ["a word", "id,v\n1,5\n2,free\n3,7\n", "free"],
    ["a country of another column", "land,v\nDE,5\nNA,6\nFR,NA\n", "NA"],
  ])("does not call %s no value", async (_, file, value) => {
    const { said } = await load(file)
    expect(said).toContain(`because of "${value}"`)
    expect(said).not.toContain("--null")
  })

  it.each(["id,city\n1,\x93\x8c\x8b\x9e\n", "id,\x93\x8c\x8b\x9e\n1,x\n"])(
    "shows what encodings make of %j",
    async (file) =>
      expect(await refusal(Buffer.from(file, "latin1"))).toMatch(
        /not known.*windows-1252 reads "“Œ‹ž".*shift_jis reads "東京"/,
      ),
  )

  it("names no encoding for one stray line in UTF-8", async () => {
    const file = Buffer.concat([Buffer.from("v\nZoë\nPeña\n"), Buffer.from("Zoë\n", "latin1")])
    expect(await refusal(file)).toMatch(/line 4.*would garble the others/)
  })

  it("offers text first for what may be lists, and shows what a number would be", async () =>
    expect(await refusal('id,sizes\n1,"2,2"\n2,"1,10"\n3,4\n')).toMatch(
      /may be lists.*--type sizes=text.*--decimal ",", which would read "2,2" as 2\.2/,
    ))
})

describe("the records are the same", () => {
  const files = [
    ["blank rows", "a\r\n\r\n1\r\n\r\n\r\n2\r\n \r\n", { keepBlankRows: true }, 6],
    ["a blank first row", "\n1\n\n", { keepBlankRows: true, columns: ["a"] }, 3],
    ["bare CRs", 'a,b\r\r\n1,x\ry\r\r\n\r2,"\r"\r\r\n3,z\r', {}, 3],
    ["mixed line ends", "a,b\n1,x\r\n2,y\r3,z\r4,w\n5,v\ru\n", {}, 5],
    ["joined exports", "id,v\n1,a\n\ufeffid,v\nid,v\n2,b\nid,v", {}, 2],
    ["escapes", 'a,b\n1,x\\\ny\\\\\n2,"\\"\n"\n3,\\,"\\\r\nz\n', { escape: "\\" }, 3],
    [
      "pages",
      '{"x":["\\u00e9\\"",-1.5e3,{"b":[{}]}],"a":{"b":[{"n":1},\r\n{"n":2}],"c":true}}\n{"a":{"b":[]}} {"a":{"b":[{"n":3}]},"z":0}',
      { recordsAt: "a.b" },
      3,
    ],
  ]

  it.each(files)("with %s, wherever a border falls", async (_, content, options, count) => {
    const data = Buffer.from(content)
    const dialect = await sniff(fileOf(content), options)
    const spansWith = (borders) => {
      const [split, scan, spans] = [dialect.splitter(false, () => {}), { ...dialect.body }, []]
      const flaws = [...borders, undefined].map((end) => split(data.subarray(0, end), scan, end === undefined, spans))
      return flaws.find(Boolean) ?? spans
    }
    expect(spansWith([])).toHaveLength(count)
    expect(spansWith([...data.keys(), data.length])).toEqual(spansWith([]))
  })

  const [run, longRun, pad] = ["\r\n".repeat(40_000), `${" ".repeat(20)}\n`.repeat(110_000), "x".repeat(600_000)]
  it.each([
    ...files,
    ["long runs of empty lines", `${run}id,v${run}1,a\n${longRun}2,b\r\n3,c${run}`, {}, 3],
    ["long runs in JSON Lines", `${run}{"n":1}${run}{"n":2}\n${longRun}`, {}, 2],
    ["long members", `{"p":"${pad}","a":[{"n":1},{"n":2}],"q":"${pad}"}`.repeat(2), { recordsAt: "a" }, 4],
  ])("with %s, from every bookmark", async (_, content, options, count) => {
    const [data, limits] = [Buffer.from(content), { rows: 1, bytes: 1000 }]
    const hashTo = (offset) => createHash("sha256").update(data.subarray(0, offset))
    const pieces = await readPieces(fileOf(content), limits, undefined, options)
    expect(pieces.flatMap(({ rows }) => rows)).toHaveLength(count)
    expect(pieces.at(-1).bookmark.whole).toBe(hashTo().digest("hex"))
    for (const [index, { bookmark }] of pieces.entries()) {
      expect([bookmark.offset > 0, bookmark.sha256]).toEqual([true, hashTo(bookmark.offset).digest("hex")])
      const rest = await readPieces(
        inBlocks(data, 300_007),
        limits,
        { bookmark, hash: hashTo(bookmark.offset) },
        options,
      )
      expect(rest).toEqual(bookmark.whole ? [{ rows: [], lines: [], bookmark }] : pieces.slice(index + 1))
    }
  })
})
