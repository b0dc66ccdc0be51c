import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { fileLoads } from "../../support/file-loads.ts"

const { inbox, load, loadInputs, refusal, write, query } = fileLoads()

it("a namesake that begins like a file that is still there is loaded whole", async () => {
  await load("n\n1\n", { table: "namesakes" })
  expect((await load("n\n1\n2\n", { table: "namesakes" })).rows.flat()).toEqual(["1", "1", "2"])
})

it("a file that has moved and grown gives only its new lines", async () => {
  const first = write("n\n1\n")
  await loadInputs([first], { table: "grown" })
  rmSync(first)
  expect((await load("n\n1\n2\n", { table: "grown" })).rows.flat()).toEqual(["1", "2"])
})

it("a decimal comma in a loaded file holds for the next file of its folder", async () => {
  const folder = write({ "1.csv": "id;price\n1;1,5\n" })
  await loadInputs([folder], { table: "commas" })
  writeFileSync(join(folder, "2.csv"), "id;price\n2;1.234\n")
  await expect(loadInputs([folder], { table: "commas" })).rejects.toThrow(
    /decimal comma.*"1.234".*--decimal "," --thousands/,
  )
  const { rows } = await loadInputs([folder], { table: "commas", thousands: "." })
  expect(rows.map(([, price]) => price)).toEqual(["1.5", "1234"])
})

const western = (text) => Buffer.from(text, "latin1")

it("a loaded file stays as it is when another needs --encoding, or no longer does", async () => {
  const { put, move, load } = inbox({ lineage: true, replace: true })
  put("a.csv", "id,name\n1,Müller\n")
  await load()
  put("b.csv", western("id,name\n2,Jörg\n"))
  expect((await load({ encoding: "windows-1252" })).read).toBe(1)
  move("b.csv", "done/b.csv")
  put("c.csv", "id,name\n3,Zoë\n")
  expect(await load()).toMatchObject({ read: 1, lines: ["1,Müller", "2,Jörg", "3,Zoë"] })
  expect((await load({ encoding: "shift_jis" })).read).toBe(0)
})

it.for([{ mode: "upsert", key: ["id"] }, { mode: "overwrite" }])(
  "with %j, a file that was loaded as UTF-8 is not garbled when another needs --encoding",
  async (options) => {
    const { put, load } = inbox(options)
    put("b.csv", "id,name\n1,Müller\n")
    await load()
    put("a.csv", western("id,name\n2,Jörg\n"))
    for (const encoding of ["windows-1252", "windows-1252", "windows-1250"])
      expect((await load({ encoding })).lines).toEqual(["1,Müller", "2,Jörg"])
  },
)

it("a new column's type holds the values of every file, however each spells its name", async () => {
  const files = { "a.csv": "Order ID,Zip\n1,10115\n", "b.json": '{"orderId":1.5,"zip":"01067"}' }
  expect(await loadInputs([write(files)], { schema: "add-columns" })).toMatchObject({
    types: { order_id: "numeric", zip: "text" },
    rows: [
      ["1", "10115"],
      ["1.5", "01067"],
    ],
  })
})

it("--schema add-columns refuses a file that has none of the table's columns", async () => {
  const { put, load } = inbox({ schema: "add-columns" })
  put("a.csv", "id\n1\n")
  await load()
  for (const content of ["<html>Not found</html>\n", '{"error":"expired"}']) {
    put("b.csv", content)
    await expect(load()).rejects.toThrow(/b\.csv has none of the columns/)
  }
})

it("a misfit beside dates in another notation is a bad record, and the column stays", async () => {
  await load("id,day\n1,31/01/2024\n", { table: "days" })
  const { types, rows, rejects } = await load("id,day\n2,28/02/2024\n3,soon\n", { table: "days", maxErrors: 1 })
  expect(types.day).toBe("date")
  expect(rows.map(([, day]) => day)).toEqual(["2024-01-31", "2024-02-28"])
  expect(rejects).toMatchObject([{ raw: "3,soon" }])
})

it.each(["2024-01-31 10:00", "TRUE"])("a key like %s does not widen to text", async (key) => {
  const options = { table: `keys_${key.length}${key[0].toLowerCase()}`, mode: "upsert", key: ["k"] }
  await load(`k,v\n${key},old\n`, options)
  const { rows, rejected } = await load(`k,v\nother,new\n${key},new\n`, { ...options, maxErrors: 1 })
  expect([rows.map(([, v]) => v), rejected]).toEqual([["new"], 1])
})

it("prices in two currencies get two columns", async () => {
  await load("id,Price ($)\n1,10\n", { table: "prices" })
  expect((await load("id,Price (€)\n2,20\n", { table: "prices" })).rows).toEqual([
    ["1", "10", null],
    ["2", null, "20"],
  ])
})

it("an overwrite whose every record is bad leaves the old rows, and a header alone still empties the table", async () => {
  await load("n\n1\n", { table: "kept", into: "n integer" })
  const options = { table: "kept", mode: "overwrite", maxErrors: 10 }
  expect(await refusal("n\nx\ny\n", options)).toMatch(/^Every record is bad/)
  expect(await query("select n from kept")).toEqual([{ n: 1 }])
  expect((await load("n\n", options)).rows).toEqual([])
})

it("an upsert with other reading flags loads the file again", async () => {
  const file = write("id,note\n1,NA\n2,fine\n")
  const options = { table: "flags", mode: "upsert", key: ["id"] }
  await loadInputs([file], options)
  await loadInputs([file], { ...options, nulls: ["NA"] })
  expect(await query("select note from flags order by id")).toEqual([{ note: null }, { note: "fine" }])
})

it("a JSON key like 7E+3 does not widen to text", async () => {
  const options = { table: "json_keys", name: "data.jsonl", mode: "upsert", key: ["k"] }
  await load('{"k": 7E+3, "v": "old"}\n', options)
  const { rows, rejected } = await load('{"k": "x", "v": "new"}\n{"k": 7E+3, "v": "new"}\n', {
    ...options,
    maxErrors: 1,
  })
  expect([rows, rejected]).toEqual([[["7000", "new"]], 1])
})

it("a first row that names the table's columns is its header, whatever is below it", async () => {
  const content = "Ann,open\nBob,shut\nCy,open\nDi,open\n"
  expect(await refusal(content)).toContain("--columns")
  expect((await load(content, { into: "ann text, open text" })).rows).toHaveLength(3)
})
