import { readdirSync, readFileSync } from "node:fs"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { LedgerEvent } from "../../domain/events.ts"
import { PipelineEvent } from "../../domain/history.ts"
import { ledgerLayer, runLoader } from "../../src/effect.ts"
import { sink } from "../loader/harness.ts"
import { embeddedDatabase, freshDatabase, ledgerOn } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"
import { expectVerified } from "../support/runs.ts"

const folder = new URL("ledgers/", import.meta.url)
const dumps = readdirSync(folder).map((name) => ({ name, dump: readFileSync(new URL(name, folder), "utf8") }))
const databases = [
  { on: "a server, if there is one", makeDatabase: freshDatabase },
  { on: "the embedded database", makeDatabase: embeddedDatabase },
]

it("the stored ledgers have every type of event", () => {
  const types = [...LedgerEvent.members, ...PipelineEvent.members].map(({ fields }) => fields.type.literal)
  expect(
    types.filter((type) => !dumps.some(({ dump }) => new RegExp(`^INSERT INTO .*, '${type}', `, "m").test(dump))),
  ).toEqual([])
})

it.for(dumps.flatMap((dump) => databases.map((database) => ({ ...dump, ...database }))))(
  "$name opens, rebuilds and resumes on $on",
  async ({ dump, makeDatabase }) => {
    const { db, query, file, load, rows } = await workspace(makeDatabase)
    await query(`drop schema if exists loadledger cascade; ${dump}`)
    const ledger = await ledgerOn(db)
    const books = () =>
      Promise.all([
        ledger.runs(),
        ledger.checkpoints(),
        ledger.receipts(),
        ledger.rejects(),
        ledger.buckets(),
        ledger.pins(),
      ])
    await expectVerified(ledger)
    const before = await books()
    await ledger.rebuild()
    expect(await books()).toEqual(before)
    for (const pipeline of ["seeded", "new"])
      expect(
        (
          await ledger.startRun(pipeline, { tasks: { write: { reaches: "complete" } }, seed: "hosted@launch" })
        ).cursor(),
      ).toBe("page=1")
    await ledger.close()

    const mended = file("orders.csv", "n\n1\nbad\n3\n4\n5\n6\n")
    for (const mode of ["append", "overwrite"])
      expect(await load(mended, { table: mode, mode, maxErrors: 1, types: { n: "integer" } })).toMatchObject({
        read: 2,
        rejected: 1,
      })
    expect(await rows("select n from append union all select n from overwrite order by 1")).toEqual(
      "1 1 3 3 4 4 5 5 6 6".split(" "),
    )

    const batches = []
    await Effect.runPromise(
      Effect.provide(
        runLoader({ pipeline: "parked", stages: sink(batches, { name: "write" }), source: () => Effect.void }),
        ledgerLayer({ db }),
      ),
    )
    expect(batches.flatMap(({ items }) => items)).toEqual([{ id: 1n }, { at: new Date(0) }])
  },
)
