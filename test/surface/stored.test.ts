import { readdirSync, readFileSync } from "node:fs"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { LedgerEvent } from "../../domain/messages/events.ts"
import { PipelineEvent } from "../../domain/pipeline/pins.ts"
import { ledgerLayer, runLoader } from "../../src/effect.ts"
import { sink } from "../runtime/harness.ts"
import { blankDatabase, embeddedDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { workspace } from "../support/loads.ts"
import { expectBatchesToAddUp, expectVerified } from "../support/runs.ts"

const folder = new URL("ledgers/", import.meta.url)
const dumps = readdirSync(folder).map((name) => ({ name, dump: readFileSync(new URL(name, folder), "utf8") }))
const databases = [
  { on: "a server, if there is one", makeDatabase: blankDatabase },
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
        ledger.transitions(),
        ledger.batches(),
      ])
    await expectVerified(ledger)
    const before = await books()
    await expectBatchesToAddUp(ledger)
    expect(await ledger.transitions()).toHaveLength((await ledger.events({ types: ["BatchRecorded"] })).length)
    expect(await ledger.batches({ pipeline: "hosted" })).toMatchObject([{ host: "a", records: 3, status: "released" }])
    expect(new Set((await ledger.runs()).map(({ labels }) => JSON.stringify(labels)))).toEqual(new Set(["{}"]))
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

itOnServer("a role that could use the first release's ledger can use the upgraded one", async () => {
  const { db, query } = await blankDatabase()
  const role = `writer_${crypto.randomUUID().slice(0, 8)}`
  await query(readFileSync(new URL("ledgers/first.sql", import.meta.url), "utf8"))
  await query(`
    create role ${role} login password 'x'; grant usage on schema loadledger to ${role};
    grant all on all tables in schema loadledger to ${role}`)
  await ledgerOn(db)
  const ledger = await ledgerOn(Object.assign(new URL(db), { username: role, password: "x" }).href)
  expect(await ledger.prune({ dryRun: true })).not.toEqual([])
  expect([(await ledger.batches()).length > 0, await ledger.projections()]).toEqual([true, []])
})
