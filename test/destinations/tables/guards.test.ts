import { describe, expect, it } from "vitest"
import { withNewestBy } from "../../../infra/tables/merge-rules.ts"
import { postgresTables } from "../../../src/destinations.ts"
import { singerTap } from "../../../src/sources.ts"
import { fileLoads } from "../../support/file-loads.ts"
import { pipelineSpace } from "../../support/pipelines.ts"

const { inbox, query, refusal } = fileLoads()

/** Loads one file after another into one table, each with its own options. Gives the last load. */
const days = async (usual, ...loads) => {
  const box = inbox(usual)
  let last
  for (const [day, given] of loads.entries()) {
    const [content, options] = [given].flat()
    box.put(`${day}.txt`, content)
    last = await box.load(options, `${day}.txt`)
  }
  return { ...box, ...last }
}

describe("--schema", () => {
  const [first, misfit, wider] = ["id,v\n1,1.5\n", "id,v\n2,N/A\n3,2.5\n", "id,v,extra\n2,2.5,x\n"]

  it.for(["add-columns", "freeze"])("%s makes a value bad that would widen its column", async (schema) => {
    expect(await days({ schema }, first, [misfit, { maxErrors: 1 }])).toMatchObject({
      types: { v: "numeric" },
      lines: ["1,1.5", "3,2.5"],
      rejects: [{ raw: "2,N/A" }],
    })
  })

  it("is named when a column widens", async () => {
    expect(await days({}, first, misfit)).toMatchObject({
      types: { v: "text" },
      said: expect.stringMatching(/Widening.*--schema/),
    })
  })

  it("freeze refuses a new field by name, and add-columns adds it, also to a table of yours", async () => {
    await expect(days({ schema: "freeze" }, first, wider)).rejects.toThrow(/"extra".*--schema add-columns/)
    await expect(days({ schema: "freeze" }, '{"id":1}', '{"id":2,"extra":1}')).rejects.toThrow('"extra"')
    expect((await days({ schema: "add-columns" }, [wider, { into: "id integer, v numeric" }])).types.extra).toBe("text")
  })

  it("evolve widens a table of yours", async () => {
    expect((await days({ schema: "evolve" }, [first, { into: "id integer, v integer" }])).types.v).toBe("numeric")
  })
})

describe("a column that has never had a value", () => {
  it.for([
    {},
    { mode: "upsert", key: ["id"] },
    { mode: "overwrite" },
    { partitionBy: "id" },
    { schema: "add-columns" },
  ])("takes its type from its first ones: %j", async (options) => {
    expect(await days(options, "id,day\n", "id,day\n1,2024-01-31\n")).toMatchObject({
      types: { id: "bigint", day: "date" },
      lines: ["1,2024-01-31"],
    })
  })

  it("is NULL in its earlier rows, as in one load", async () => {
    const { types, rows } = await days({}, 'id,n\n1,""\n2,\n', "id,n\n3,5\n")
    expect([types.n, rows.map(([, n]) => n)]).toEqual(["bigint", [null, null, "5"]])
  })

  it("stays text once it has had text", async () => {
    expect(await days({}, "id,n\n", "id,n\n1,a\n", "id,n\n2,TRUE\n")).toMatchObject({ lines: ["1,a", "2,TRUE"] })
  })

  it.for([
    "update $ set n = 'mine'",
    "create view $_view as select n from $",
    "create index on $ (lower(n))",
    "create trigger same before update on $ for each row execute function suppress_redundant_updates_trigger()",
  ])("stays text after: %s", async (statement) => {
    const { table, put, load } = await days({}, "id,n\n1,\n")
    await query(statement.replaceAll("$", table))
    put("next.csv", "id,n\n2,5\n")
    const { types, lines } = await load({}, "next.csv")
    expect([types.n, lines]).toEqual(["text", [statement.startsWith("update") ? "1,mine" : "1,", "2,5"]])
  })
})

it("after a decimal comma, 1.234 needs a flag, and 1.25 and 1,234 do not", async () => {
  const [comma, point] = ["id;v\n1;1,5\n", "id;v\n2;1.234\n"]
  await expect(days({}, comma, point)).rejects.toThrow(/--decimal.*--thousands/)
  await expect(days({}, [comma, { decimal: "," }], point)).rejects.toThrow(/--decimal.*--thousands/)
  expect((await days({}, comma, [point, { decimal: ",", thousands: "." }])).lines).toEqual(["1,1.5", "2,1234"])
  expect((await days({}, comma, "id;v\n2;1.25\n", "id;v\n3;1,234\n")).lines).toEqual(["1,1.5", "2,1.25", "3,1.234"])
})

it("a key that is a date does not become text for a time, which would make two keys of one", async () => {
  const loading = days({ mode: "upsert", key: ["day"] }, "day,v\n2024-01-01,a\n", "day,v\n2024-01-01 00:00:00,b\n")
  await expect(loading).rejects.toThrow("is a date")
})

it("--max-shrink keeps the rows that an overwrite would lose too many of, and lets the whole input through", async () => {
  const { put, load, lines } = inbox({ mode: "overwrite", maxShrink: "50%" })
  put("a.csv", "n\n1\n2\n3\n4\n")
  await load()
  for (const content of ["n\n", "n\n5\n"]) {
    put("a.csv", content)
    await expect(load()).rejects.toThrow(/in the place of 4.*--max-shrink 50%/)
  }
  expect(await lines()).toEqual(["1", "2", "3", "4"])
  put("a.csv", "n\n5\n6\n")
  expect((await load()).lines).toEqual(["5", "6"])
})

describe.for([{ batchRows: 1 }, {}, { partitionBy: "id" }])("an upsert with %j", (more) => {
  const upsert = { mode: "upsert", key: ["id"], ...more }

  it("keeps the newest by a column, against the table and within a file, and the last of equals", async () => {
    const { lines } = await days(
      { ...upsert, newestBy: "at" },
      "id,at,v\n1,10,a\n2,5,b\n",
      "id,at,v\n1,9,c\n2,7,d\n2,6,e\n3,1,f\n3,1,g\n",
    )
    expect(lines).toEqual(["1,10,a", "2,7,d", "3,1,g"])
  })

  it("deletes by a value, in input order", async () => {
    const { lines } = await days(
      { ...upsert, deleteWhen: "op=D" },
      "id,op\n1,U\n2,U\n3,U\n",
      "id,op\n1,D\n2,D\n2,U\n4,U\n4,D\n5,D\n",
    )
    expect(lines).toEqual(["2,U", "3,U"])
  })

  it("deletes only what is not newer", async () => {
    const options = { ...upsert, newestBy: "at", deleteWhen: "gone=true" }
    const { lines } = await days(
      options,
      '{"id":1,"at":5}\n{"id":2,"at":5}',
      '{"id":1,"at":4,"gone":true}\n{"id":2,"at":6,"gone":true}',
    )
    expect(lines).toEqual(["1,5,"])
  })

  it("gives a row that is deleted and put again none of its old values, unless the deletion comes too late", async () => {
    const { lines } = await days(
      { ...upsert, newestBy: "at", deleteWhen: "op=D" },
      "id,at,op,v\n1,2,U,old\n2,2,U,old\n3,2,U,old\n",
      "id,at,op\n1,3,D\n1,4,U\n2,4,U\n2,3,D\n3,1,D\n3,4,U\n",
    )
    expect(lines).toEqual(["1,4,U,", "2,4,U,old", "3,4,U,old"])
  })

  describe("remembers a deletion", () => {
    const options = { ...upsert, newestBy: "at", deleteWhen: "op=D" }
    const csv = (...lines) => `id,at,op\n${lines.join("\n")}\n`
    const changes = ["1,1,U", "1,10,D", "2,10,D", "3,10,D", "4,10,D", "1,2,D", "1,9,U", "2,9,U", "3,10,U", "4,11,U"]

    it.for([
      { within: "one batch", loads: [csv(...changes)] },
      { within: "a batch each", loads: [[csv(...changes), { batchRows: 1 }]] },
      { within: "a load each", loads: changes.map((line) => csv(line)) },
    ])("against older records alone, in $within", async ({ loads }) => {
      expect((await days(options, ...loads)).lines).toEqual(["3,10,U", "4,11,U"])
    })

    const icu = { into: 'id int, at text collate "und-x-icu", op text' }
    it.for([
      { when: "its key has widened", loads: [csv("1,5,D"), csv("a,1,U"), csv("1,4,U")], lines: ["a,1,U"] },
      { when: "its order has widened", loads: [csv("1,5,D"), csv("1,4.5,U", "2,4.5,U")], lines: ["2,4.5,U"] },
      {
        when: "its key is spelled otherwise",
        loads: [[csv("1.50,5,D"), { into: "id numeric, at int, op text" }], csv("1.5,4,U")],
        lines: [],
      },
      {
        when: "--delete-when is left out",
        loads: [csv("1,5,D"), [csv("1,4,U"), { deleteWhen: undefined }]],
        lines: [],
      },
      {
        when: "its order has a collation",
        loads: [[csv("1,a,D", "2,B,D", "3,B,U", "3,a,U"), icu], csv("1,B,U", "2,a,U")],
        lines: ["1,B,U", "3,B,U"],
      },
      { when: "no --restart has come", loads: [csv("1,5,D"), [csv("1,4,U"), { restart: true }]], lines: ["1,4,U"] },
      {
        when: "no overwrite has come",
        loads: [
          csv("1,5,D"),
          [
            csv("2,1,U"),
            { mode: "overwrite", key: undefined, newestBy: undefined, deleteWhen: undefined, partitionBy: undefined },
          ],
          csv("1,4,U"),
        ],
        lines: ["1,4,U", "2,1,U"],
      },
    ])("when $when", async ({ loads, lines }) => {
      expect((await days(options, ...loads)).lines).toEqual(lines)
    })

    it("when its key has become a timestamp, and not when its order has", async () => {
      for (const [change, line, count] of [
        ["id type timestamp", "2024-01-01 00:00:00,4,U", 0],
        ["at type timestamptz using now()", "2024-01-01,2024-01-01T00:00:00Z,U", 1],
      ]) {
        const box = await days(options, csv("2024-01-01,5,D"))
        await query(`alter table ${box.table} alter ${change}`)
        box.put("late.txt", csv(String(line)))
        expect((await box.load({}, "late.txt")).lines).toHaveLength(count)
      }
    })

    it("but not for another pipeline, key or order", async () => {
      const first = [csv("1,5,D"), { into: "id int, at int, op text" }]
      for (const other of [{ pipeline: "another" }, { key: ["at"], newestBy: "id" }, { newestBy: "id" }])
        expect((await days(options, first, [csv("1,1,U"), other])).lines).toEqual(["1,1,U"])
    })
  })
})

it.for([
  ["id,v\n1,a\n", { newestBy: "at" }, '--newest-by names "at"'],
  ["id,at\n1,9\n1,ten\n", { newestBy: "at" }, "as text 9 would be newer than 10"],
  ["id,at\n1,9\n1,\n", { newestBy: "at" }, "--newest-by needs a value"],
  ["id,v\n1,a\n", { deleteWhen: "op=D" }, '--delete-when names "op"'],
  ['{"id":1,"op":"D"}', { deleteWhen: "op=D", exclude: ["op"] }, "--exclude leaves out"],
  ["id\n1\n", { deleteWhen: "op" }, "--delete-when takes column=value"],
  ["id\n1\n", { maxShrink: "50%" }, "--max-shrink goes with --mode overwrite"],
  ["id\n1\n", { maxShrink: "50" }, "--max-shrink takes a percentage"],
  ["id\n1\n", { schema: "freeze", evolve: true }, "contradict"],
])("%j with %j is refused", async ([content, options, message]) => {
  expect(await refusal(content, { mode: "upsert", key: ["id"], ...options })).toContain(message)
})

const printing = (messages) => {
  const lines = messages.map((message) => JSON.stringify(message)).join("\n")
  return [process.execPath, "-e", `console.log(${JSON.stringify(lines)})`, "--"]
}

it("a tap has them too: --max-shrink guards a new version, and --schema its columns", async () => {
  const { load, rows } = await pipelineSpace()
  const sync = (version, ids, options, properties = {}) => {
    const messages = [
      {
        type: "SCHEMA",
        stream: "public-t",
        schema: { properties: { id: { type: "integer" }, ...properties } },
        key_properties: ["id"],
      },
      ...ids.map((id) => ({ type: "RECORD", stream: "public-t", record: { id }, version })),
      { type: "ACTIVATE_VERSION", stream: "public-t", version },
      { type: "STATE", value: { version } },
    ]
    const tap = singerTap(printing(messages), { config: { hard_delete: true } })
    return load(tap, { into: postgresTables(options) })
  }
  await sync(1, [1, 2, 3, 4])
  await expect(sync(2, [1], { maxShrink: "50%" })).rejects.toThrow("1 row in the place of 4")
  await expect(sync(3, [1], { schema: "freeze" }, { more: { type: "string" } })).rejects.toThrow('a column "more"')
  await sync(4, [1, 2], { maxShrink: "50%" })
  expect(await rows("select id from t order by 1")).toEqual(["1", "2"])
})

it("a tap's older record is ignored whole, also where a newer one marks a deletion and leaves columns out", async () => {
  const { load, rows } = await pipelineSpace()
  const sync = (...records) => {
    const properties = { id: { type: "integer" }, at: { type: "integer" }, v: { type: "string" } }
    const tap = printing([
      { type: "SCHEMA", stream: "public-t", schema: { properties }, key_properties: ["id"] },
      ...records.map((record) => ({ type: "RECORD", stream: "public-t", record })),
    ])
    return load(singerTap(tap), { into: postgresTables({ newestBy: "at", deleteWhen: "v=purged" }) })
  }
  const marking = (id, at, v) => ({ id, at, v, _sdc_deleted_at: "2024-01-01T00:00:00Z" })
  await sync(...[1, 2, 3].map((id) => ({ id, at: 5, v: "kept" })), { id: 4, at: 5, v: "purged" })
  await sync(
    marking(1, 4, "older than the row"),
    marking(1, 7),
    marking(2, 7),
    marking(2, 6, "older than the record before"),
    marking(3, 6, "new"),
    marking(3, 7),
    marking(4, 4, "older than the deletion"),
    marking(4, 7),
  )
  expect(await rows("select id, at, v from t order by 1")).toEqual(["1,7,kept", "2,7,kept", "3,7,new", "4,7,"])
})

it("an amended layout widens only if the one beneath it can, or encoding would try for ever", () => {
  const layout = { shape: { columns: [] }, bind: () => [], remarks: () => [] }
  const widened = []
  withNewestBy({ ...layout, widen: (misfits) => widened.push(misfits) }, "at").widen("misfits", [])
  expect([widened, withNewestBy(layout, "at").widen]).toEqual([["misfits"], undefined])
})

it("plain objects have the same guards", async () => {
  const { load, rows } = await pipelineSpace()
  const into = postgresTables({ mode: "upsert", key: ["id"], newestBy: "at", deleteWhen: "op=D", schema: "freeze" })
  const page = (...some) => load(() => [{ stream: "t", rows: some }], { into })
  await page({ id: 1, at: 2, op: "U" }, { id: 2, at: 2, op: "U" })
  await page({ id: 1, at: 1, op: "U" }, { id: 2, at: 3, op: "D" })
  await expect(page({ id: 3, at: 1, extra: 1 })).rejects.toThrow('"extra"')
  expect(await rows()).toEqual(["1,2,U"])
})
