import { readdirSync } from "node:fs"
import { join } from "node:path"
import { expect } from "vitest"
import { objects } from "../../../src/destinations.ts"
import { itOnServer, ledgerOn } from "../../support/databases.ts"
import { workspace } from "../../support/loads.ts"
import { counting, pipelineSpace } from "../../support/pipelines.ts"

const endingsIn = (lake) => readdirSync(lake).map((name) => name.replace(/^[^.]*\./, ""))

/** Each load finds one more row in its file, unless it is given other content. */
const setUp = async () => {
  const space = await workspace()
  const lake = join(space.folder, "lake")
  let text = "n,zip\n"
  return {
    ...space,
    endings: () => endingsIn(lake),
    load: (options, name = "a.csv", content = (text += "1,2\n")) =>
      space.load(space.file(name, content), { table: undefined, to: lake, pipeline: "p", ...options }),
  }
}

const expectRefused = (loading, text) =>
  expect(loading).rejects.toMatchObject({ kind: "usage", message: expect.stringMatching(`${text}.*(--|\`)restart`) })

itOnServer("another format is refused and writes nothing, until a restart makes it the pipeline's", async () => {
  const { load, endings } = await setUp()
  await load()
  await expectRefused(load({ outputFormat: "csv" }), "has written .jsonl objects .* would write .csv")
  await expectRefused(load({ gzip: true }), "would write .jsonl.gz. .* --output-format jsonl and no --gzip")
  expect(endings()).toEqual(["jsonl"])
  expect((await load({ outputFormat: "csv", gzip: true, restart: true })).read).toBe(4)
  await expectRefused(load(), "--output-format csv and --gzip")
  expect((await load({ outputFormat: "csv", gzip: true, objectSize: 2 ** 20 })).read).toBe(2)
  expect(endings()).toEqual(["jsonl", "csv.gz", "csv.gz"])
})

itOnServer("a restart that wrote no object leaves the format open", async () => {
  const { load, endings } = await setUp()
  await load()
  await load({ outputFormat: "csv", restart: true }, "empty.csv", "n\n")
  await load({ outputFormat: "csv" })
  expect(endings()).toEqual(["jsonl", "csv"])
})

itOnServer("a column keeps the type that it was given, however that is spelt", async () => {
  const { load } = await setUp()
  await load({ types: { zip: "text" } })
  await expectRefused(load(), '"zip" as text.*--type "zip=text"')
  await expectRefused(load({ types: { zip: "int" } }), '"zip" as text.* make it integer')
  await expectRefused(load({ allText: true }), '"n" as bigint.* make it text')
  expect((await load({ types: { ZIP: "TEXT", n: "int8" } })).read).toBe(4)
})

itOnServer("--all-text cannot be dropped", async () => {
  const { load } = await setUp()
  await load({ allText: true })
  await expectRefused(load(), '"n" as text.*--all-text')
})

itOnServer("a new column can be given a type, and a file may lack one that has been", async () => {
  const { load } = await setUp()
  const types = { code: "text" }
  await load()
  await load({ types }, "b.csv", "n,code\n1,2\n")
  expect((await load({ types }, "c.csv", "n\n3\n")).read).toBe(1)
  await expectRefused(load({}, "d.csv", "n,code\n4,5\n"), '"code" as text')
})

itOnServer("types have no say in JSON records that stay JSON", async () => {
  const { load } = await setUp()
  await load({ allText: true }, "a.jsonl", '{"n":1}\n')
  expect((await load({}, "b.jsonl", '{"n":2}\n')).read).toBe(1)
})

itOnServer("types from before a restart do not count, even once the restart's run is pruned", async () => {
  const { load, db } = await setUp()
  await load({ types: { zip: "text" } })
  await load({ restart: true }, "b.csv", "n\n1\n")
  await load({}, "c.csv", "n\n2\n")
  await (await ledgerOn(db)).prune({ keep: 1 })
  expect((await load({}, "d.csv", "n,zip\n3,4\n")).read).toBe(1)
})

itOnServer("objects of the first release, which noted no types, hold a pipeline to their format alone", async () => {
  const { load, query } = await setUp()
  await load({ types: { zip: "text" } })
  await query("update loadledger.object set options = '{}'")
  await expectRefused(load({ outputFormat: "parquet" }), "would write .parquet")
  expect((await load({ types: { n: "integer" } })).read).toBe(2)
})

itOnServer("pages are held to the format and the types too", async () => {
  const space = await pipelineSpace()
  const lake = join(space.folder, "lake")
  const load = (last, options) => space.load(counting(last), { into: objects(lake, options) })
  await load(1, { outputFormat: "csv", types: { id: "text" } })
  await expectRefused(load(2, {}), "would write .jsonl")
  await expectRefused(load(2, { outputFormat: "csv" }), '"id" as text')
  expect(endingsIn(lake)).toEqual(["t.csv"])
})
