import { appendFileSync, utimesSync, writeFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { describe, expect, it } from "vitest"
import { fileLoads } from "../../support/file-loads.ts"
import { xlsxOf, zipOf } from "../../support/packed-files.js"

const { inbox, query } = fileLoads()

const upsert = { mode: "upsert", key: ["id"] }

/** An upsert that has loaded a.csv, and then b.csv with a newer value for the same key. */
const oldAndNew = async (options) => {
  const box = inbox({ ...upsert, ...options })
  box.put("a.csv", "id,v\n1,old\n")
  box.put("b.csv", "id,v\n1,new\n")
  await box.load()
  return box
}

describe("a file that has moved", () => {
  it.for(["processed/a.csv", "done-a.csv"])("to %s does not bring an upsert's old value back", async (to) => {
    const { move, put, load } = await oldAndNew()
    move("a.csv", to)
    put("c.csv", "id,v\n2,x\n")
    expect(await load()).toMatchObject({ read: 1, lines: ["1,new", "2,x"], said: expect.stringContaining(to) })
    put("0-late.csv", "id,v\n1,older\n")
    expect((await load()).lines).toEqual(["1,new", "2,x"])
  })

  it("keeps its turn when an upsert loads everything again", async () => {
    const { move, load, table } = await oldAndNew()
    move("a.csv", "processed/a.csv")
    expect(await load({ nulls: ["NA"] })).toMatchObject({ read: 2, lines: ["1,new"] })
    await query(`truncate ${table}`)
    expect(await load({ nulls: ["NA"] })).toMatchObject({ read: 2, lines: ["1,new"] })
  })

  it("follows an earlier file that a late one has an upsert load again", async () => {
    const { move, put, load } = await oldAndNew()
    move("b.csv", "0-processed/b.csv")
    put("0.csv", "id,v\n1,older\n")
    expect(await load()).toMatchObject({ read: 3, lines: ["1,new"] })
  })

  it("does not follow the next delivery under a name that comes before it", async () => {
    const { move, put, load } = await oldAndNew()
    for (const name of ["a.csv", "b.csv"]) move(name, `processed/monday-${name}`)
    put("a.csv", "id,v\n1,newest\n")
    expect(await load()).toMatchObject({ read: 1, lines: ["1,newest"] })
  })

  it.for([["a.csv", "b.csv"], ["b.csv"], ["a.csv"]])(
    "still wins over an earlier one that is corrected, after moving %s",
    async (names) => {
      const { move, put, load } = await oldAndNew()
      for (const name of names) move(name, `processed/${name}`)
      await load()
      put(names.includes("a.csv") ? "processed/a.csv" : "a.csv", "id,v\n1,older\n2,fixed\n")
      expect((await load()).lines).toEqual(["1,new", "2,fixed"])
    },
  )

  it("still wins over an earlier one that is touched, and not over one that is delivered again", async () => {
    const { move, put, remove, path, load } = await oldAndNew()
    move("b.csv", "processed/b.csv")
    utimesSync(path("a.csv"), 1000, 1000)
    expect(await load()).toMatchObject({ read: 0, lines: ["1,new"] })
    remove("a.csv")
    put("a.csv", "id,v\n1,old\n")
    expect((await load()).lines).toEqual(["1,old"])
  })

  it("keeps its turn through --restart, and its place if it has only been gzipped", async () => {
    const { move, gzip, put, load } = await oldAndNew()
    move("a.csv", "processed/a.csv")
    gzip("b.csv")
    expect((await load({ restart: true })).lines).toEqual(["1,new"])
    put("a2.csv", "id,v\n1,late\n")
    expect((await load()).lines).toEqual(["1,new"])
  })

  it.for(["app.csv", "app.1.csv", "app.csv.1"])(
    "is known as %s.gz although it grew before it was compressed",
    async (name) => {
      const { put, path, move, gzip, load } = inbox()
      put("app.csv", "n\n1\n")
      await load()
      appendFileSync(path("app.csv"), "2\n")
      move("app.csv", name)
      gzip(name)
      put("app.csv", "n\n3\n")
      expect((await load({}, "app*")).lines).toEqual(["1", "2", "3"])
    },
  )

  it("is appended once, renamed and then gzipped", async () => {
    const { put, move, gzip, load, files } = inbox()
    put("app.csv", "id,v\n1,a\n")
    await load()
    move("app.csv", "app-1.csv")
    expect(await load()).toMatchObject({ lines: ["1,a"], said: expect.stringContaining("app-1.csv") })
    gzip("app-1.csv")
    expect(await load()).toMatchObject({ lines: ["1,a"], said: expect.stringContaining("app-1.csv.gz") })
    expect(await files()).toMatchObject([{ name: "app-1.csv.gz", run: 1, records: 1, status: "loaded" }])
  })

  it("is known in a rotation of logs, where each takes the path of the next, and the last lines came late", async () => {
    const { put, path, move, load, files } = inbox()
    put("app.csv", "n\n1\n")
    for (const day of [2, 3, 4]) {
      await load()
      appendFileSync(path("app.csv"), `${day}0\n`)
      if (day > 2) move("app.1.csv", "app.2.csv")
      move("app.csv", "app.1.csv")
      put("app.csv", `n\n${day}\n`)
    }
    expect((await load()).lines).toEqual(["1", "2", "20", "3", "30", "4", "40"])
    expect((await files()).map(({ name, records }) => `${name} ${records}`).sort()).toEqual([
      "app.1.csv 2",
      "app.2.csv 2",
      "app.2.csv 2",
      "app.csv 1",
    ])
  })

  it("while half loaded goes on where it was", async () => {
    const { put, move, load } = inbox({ types: { n: "integer" }, batchRows: 1 })
    put("a.csv", "n\n1\nx\n3\n")
    await expect(load()).rejects.toThrow("line 3")
    move("a.csv", "failed/b.csv")
    expect((await load({ maxErrors: 1 })).lines).toEqual(["1", "3"])
  })

  it("is new with --identity path", async () => {
    const { put, move, load } = inbox({ identity: "path" })
    put("a.csv", "n\n1\n")
    await load()
    move("a.csv", "b.csv")
    expect((await load()).lines).toEqual(["1", "1"])
  })
})

describe("equal content alone", () => {
  const twoDays = async (options) => {
    const box = inbox(options)
    for (const day of ["day1", "day2"]) box.put(`${day}/orders.csv`, "id,v\n1,a\n")
    await box.load({}, "day1/orders.csv")
    return box
  }

  it.for([false, true])(
    "under one name is skipped by an append, until --identity path (first gone: %s)",
    async (isGone) => {
      const { load, remove } = await twoDays()
      if (isGone) remove("day1")
      expect(await load({}, "day2")).toMatchObject({ read: 0, said: expect.stringContaining("--identity path") })
      expect((await load({ identity: "path" }, "day2")).lines).toEqual(["1,a", "1,a"])
    },
  )

  it("under another name is appended", async () => {
    const { put, remove, load } = await twoDays()
    remove("day1")
    put("other.csv", "id,v\n1,a\n")
    expect((await load({}, "other.csv")).read).toBe(1)
  })

  it.for(["day1", "day2"])("in %s is upserted, since a day between has changed the row", async (day) => {
    const { put, load } = await twoDays(upsert)
    put("between.csv", "id,v\n1,b\n")
    await load({}, "between.csv")
    put(`${day}/orders.csv`, "id,v\n1,a\n")
    expect((await load({}, day)).lines).toEqual(["1,a"])
  })

  it("is not upserted again where all that followed it is still there, nor once that has gone", async () => {
    const { put, remove, load } = await oldAndNew()
    put("a.csv", "id,v\n1,old\n")
    expect((await load()).read).toBe(0)
    remove("b.csv")
    expect(await load()).toMatchObject({ read: 0, lines: ["1,new"] })
  })

  it("at the start of two files that have both grown does not cost the second its first row", async () => {
    const { put, load } = await twoDays()
    for (const day of ["day1", "day2"]) put(`${day}/orders.csv`, "id,v\n1,a\n2,b\n")
    expect((await load({}, "day2")).lines).toEqual(["1,a", "1,a", "2,b"])
  })
})

it("an upsert refuses to load an old file again without a newer one that is gone, and the late file loads alone", async () => {
  const { put, remove, load } = await oldAndNew()
  remove("b.csv")
  put("0.csv", "id,v\n2,late\n")
  await expect(load()).rejects.toThrow(/a\.csv again, but not .*b\.csv.*name only the files that are new/)
  await expect(load({ nulls: ["NA"] })).rejects.toThrow(/options have changed.*b\.csv/)
  await load({}, "0.csv")
  expect(await load()).toMatchObject({ read: 0, lines: ["1,new", "2,late"] })
})

it("a late file does not win over a loaded one that --min-age leaves for now", async () => {
  const { put, path, load } = await oldAndNew({ minAge: 60_000 })
  put("a2.csv", "id,v\n1,late\n")
  appendFileSync(path("b.csv"), "2,x\n")
  await load()
  utimesSync(path("b.csv"), 1000, 1000)
  expect((await load()).lines).toEqual(["1,new", "2,x"])
})

it("an upsert loads all of a new delivery that begins like the last of its name", async () => {
  const { put, remove, load } = await oldAndNew()
  for (const name of ["a.csv", "b.csv"]) remove(name)
  put("a.csv", "id,v\n1,old\n2,x\n")
  expect(await load()).toMatchObject({ lines: ["1,old", "2,x"], said: expect.stringMatching(/wins over .*b\.csv/) })
})

describe("an empty file", () => {
  it.for([
    ["b.csv", "", {}],
    ["b.csv", "\ufeff\r\n", upsert],
    ["b.csv.gz", gzipSync(""), {}],
  ])("is left until it has grown: %s %j", async ([name, content, options]) => {
    const { put, load } = inbox(options)
    put("a.csv", "id,v\n1,10\n")
    put(name, content)
    expect(await load()).toMatchObject({ lines: ["1,10"], said: expect.stringMatching(/b\.csv.*empty/) })
    put(name, "id,v\n2,20\n")
    expect((await load()).lines).toEqual(["1,10", "2,20"])
  })

  it("stops an overwrite, as does a file that is too young, or no file", async () => {
    const { put, path, remove, load, lines } = inbox({ mode: "overwrite", allowEmpty: true })
    put("a.csv", "n\n1\n")
    await load()
    writeFileSync(path("b.csv"), "")
    await expect(load()).rejects.toThrow("b.csv is empty")
    await expect(load({ minAge: 60_000 })).rejects.toMatchObject({ kind: "unavailable" })
    for (const name of ["a.csv", "b.csv"]) remove(name)
    await expect(load()).rejects.toThrow("would empty the table")
    expect(await lines()).toEqual(["1"])
  })
})

it("--min-age leaves a file that is being written, and --allow-empty a folder with none", async () => {
  const { put, path, remove, load } = inbox({ minAge: 60_000 })
  put("a.csv", "n\n1\n")
  await load()
  remove("a.csv")
  await expect(load()).rejects.toThrow("--allow-empty")
  expect((await load({ allowEmpty: true })).read).toBe(0)
  writeFileSync(path("b.csv"), "n\n2")
  expect(await load()).toMatchObject({ read: 0, said: expect.stringMatching(/b\.csv.*--min-age/) })
  appendFileSync(path("b.csv"), "2\n")
  utimesSync(path("b.csv"), 1000, 1000)
  expect((await load()).lines).toEqual(["1", "22"])
})

describe("a folder", () => {
  const archive = (n) => zipOf({ "data.csv": `n\n${n}\n` })

  it("of CSV leaves other kinds out and says how to load them, also on a day without CSV", async () => {
    const { put, remove, load } = inbox()
    put("a.csv", "n\n1\n")
    put("b.zip", archive(2))
    expect(await load()).toMatchObject({ lines: ["1"], said: expect.stringMatching(/b\.zip.*--all-formats/) })
    remove("a.csv")
    await expect(load()).rejects.toThrow(/no data files.*b\.zip.*--all-formats/)
    expect((await load({ allFormats: true })).lines).toEqual(["1", "2"])
  })

  it.for(["append", "overwrite"])("of other kinds goes on giving them in an %s when CSV comes", async (mode) => {
    const { put, load } = inbox({ mode })
    put("a.zip", archive(1))
    put("~$open.xlsx", "a lock")
    await load()
    put("b.xlsx", xlsxOf({ Sheet1: [["n"], [2]] }))
    put("c.csv", "n\n3\n")
    await load()
    expect((await load()).lines).toEqual(["1", "2", "3"])
  })
})

it("each sheet of a workbook is loaded once, named or not, and also after a move", async () => {
  const { put, move, load } = inbox()
  put("a.xlsx", xlsxOf({ Jan: [["n"], [1]], Feb: [["n"], [2]] }))
  for (const sheet of [undefined, "Jan", "Feb"]) await load({ sheet })
  move("a.xlsx", "done/b.xlsx")
  for (const sheet of ["Feb", "Jan"]) expect((await load({ sheet })).lines).toEqual(["1", "2"])
})

it("a renamed archive is not loaded again, and a later one with a further member gives that alone", async () => {
  const { put, move, load } = inbox()
  put("a.zip", zipOf({ "1.csv": "n\n1\n", "__MACOSX/._1.csv": "\0", "readme.txt": "Hello" }))
  expect((await load()).said).toContain("readme.txt")
  move("a.zip", "b.zip")
  expect((await load()).read).toBe(0)
  put("b.zip", zipOf({ "1.csv": "n\n1\n", "2.csv": "n\n2\n" }))
  expect((await load()).lines).toEqual(["1", "2"])
})
