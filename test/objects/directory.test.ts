import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { range } from "../loader/harness.ts"
import { freshDatabase, ledgerOn, scratchFolder } from "../support/databases.ts"
import { loadObjects, numbers, valuesIn } from "./harness.ts"

const setUp = async () => {
  const [{ db }, folder] = [await freshDatabase(), await scratchFolder()]
  const names = () => readdirSync(folder).toSorted()
  return {
    db,
    folder,
    names,
    load: (options) => loadObjects(db, folder, options),
    files: () => names().map((name) => readFileSync(join(folder, name))),
  }
}

describe("objects in a directory", () => {
  it("hold one checkpoint each, sort in input order, and add up to the receipts", async () => {
    const { db, load, files, names, folder } = await setUp()
    await load({ source: numbers(250, 100), flush: { rows: 10 }, objects: { partBytes: 64 } })
    expect(valuesIn(files())).toEqual(range(250))
    const ledger = await ledgerOn(db)
    expect(await ledger.objects()).toEqual(
      [
        [100, 290],
        [100, 400],
        [50, 200],
      ].map(([records, bytes], index) => ({
        pipeline: "p",
        run: 1,
        checkpoint: index + 1,
        stream: "s",
        url: join(folder, names()[index]),
        records,
        bytes,
      })),
    )
    expect((await ledger.receipts()).at(-1)).toMatchObject({
      output: "commit",
      rows: 250,
      bytes: 890,
      accuracy: "exact",
    })
  })
})
