import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { LedgerEvent } from "../../domain/messages/events.ts"
import { PipelineEvent } from "../../domain/pipeline/pins.ts"
import { migrations } from "../../migrations/index.ts"
import { ledgerLayer, runLoader } from "../../src/effect.ts"
import { ownServer } from "../faults/servers.ts"
import { leftoversIn } from "../pipeline/matrix-outcome.js"
import { query as queryServer } from "../pipeline/matrix-runs.js"
import { sink } from "../runtime/harness.ts"
import { startProgram } from "../support/command-line.ts"
import {
  blankDatabase,
  embeddedDatabase,
  itOnServer,
  ledgerOn,
  scratchFolder,
  withEmbedded,
} from "../support/databases.ts"
import { workspace } from "../support/loads.ts"
import { expectBatchesToAddUp, expectVerified } from "../support/runs.ts"

const read = (name) => readFileSync(new URL(`ledgers/${name}`, import.meta.url), "utf8")
const newest = "0.2.0"

it("the newest stored ledger has every migration and every type of event", () => {
  const dump = read(`${newest}.sql`)
  const types = [...LedgerEvent.members, ...PipelineEvent.members].map(({ fields }) => fields.type.literal)
  expect(types.filter((type) => !new RegExp(`^INSERT INTO .*, '${type}', `, "m").test(dump))).toEqual([])
  expect(dump.match(/^INSERT INTO loadledger.migration /gm)).toHaveLength(migrations.length)
})

const expectToOpenAndRebuild = async (db) => {
  const ledger = await ledgerOn(db)
  const views = ["runs", "checkpoints", "receipts", "rejects", "buckets", "pins", "transitions", "batches", "files"]
  const books = () => Promise.all(views.map((view) => ledger[view]()))
  await expectVerified(ledger)
  const before = await books()
  await expectBatchesToAddUp(ledger)
  expect(await ledger.transitions()).toHaveLength((await ledger.events({ types: ["BatchRecorded"] })).length)
  expect(await ledger.batches({ pipeline: "hosted" })).toMatchObject([{ host: "a", records: 3, status: "released" }])
  await ledger.rebuild()
  expect(await books()).toEqual(before)
  return ledger
}

// The first is that of 0.1.0. The others are from between the releases.
it.for(
  ["first.sql", "second.sql", "third.sql"].flatMap((name) => [
    { name, on: "a server, if there is one", makeDatabase: blankDatabase },
    { name, on: "the embedded database", makeDatabase: embeddedDatabase },
  ]),
)("$name opens, rebuilds and resumes on $on", async ({ name, makeDatabase }) => {
  const { db, query, file, load, rows } = await workspace(makeDatabase)
  await query(`drop schema if exists loadledger cascade; ${read(name)}`)
  const ledger = await expectToOpenAndRebuild(db)
  expect(new Set((await ledger.runs()).map(({ labels }) => JSON.stringify(labels)))).toEqual(new Set(["{}"]))
  for (const pipeline of ["seeded", "new"])
    expect(
      (await ledger.startRun(pipeline, { tasks: { write: { reaches: "complete" } }, seed: "hosted@launch" })).cursor(),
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
})

describe("the ledger of 0.2.0 opens and rebuilds, and its half-done work is finished", () => {
  const work = fileURLToPath(new URL("stored/work.js", import.meta.url))

  /** `using` gives its function a `query`. The ledger knows files by their paths, so the dump gets those of this test. */
  const expectFinished = async (db, using, also = { found: {}, ids: {} }) => {
    const folder = realpathSync(scratchFolder())
    const objects = join(folder, "objects")
    mkdirSync(objects)
    for (const [name, text] of Object.entries(JSON.parse(read("0.2.0.objects.json"))))
      writeFileSync(join(objects, name), text)
    expect(readdirSync(objects)).toContainEqual(expect.stringMatching(/\.upload$/))
    await using((query) =>
      query(`drop schema if exists loadledger cascade; ${read("0.2.0.sql").replaceAll("/half-done", folder)}`),
    )
    await (await expectToOpenAndRebuild(db)).close()

    const { code, stdout, stderr } = await startProgram(process.execPath, [work, "finish", db, folder]).ended
    expect(code, stderr).toBe(0)
    // A number is that of the records that a load has read: only those that were not released.
    expect.soft(JSON.parse(stdout)).toEqual({
      direct: [4, 2],
      overwrite: 2,
      staged: 3,
      objects: 2,
      singer: 2,
      airbyte: 2,
      commits: [true, false],
      projection: 1,
      hosts: [["released", 6]],
      pins: "page=1",
      mended: 1,
      parked: ["BigInt 1", "Date 0"],
      ...also.found,
    })
    const ids = {
      direct: "3 4 5 7 8",
      overwritten: "5 6 7 8",
      staged: "1 3 4",
      beside: "1 2 3 4",
      versioned: "1 2 3 4",
      refreshed: "1 2 3 4",
      committed: "1 2 3 4",
      projected: "1 2 3 4",
      mended: "1 2",
      ...also.ids,
    }
    await using(async (query) => {
      for (const [table, expected] of Object.entries(ids))
        expect.soft((await query(`select id from ${table} order by 1`)).join(" "), table).toBe(expected)
      expect(await query("select distinct _airbyte_generation_id from refreshed")).toEqual([["2"]])
      expect(await query("select raw from loadledger.rejects where pipeline = 'direct'")).toEqual([["too,long"]])
      if (also.ids.sliced_overwrite) expect(await leftoversIn(query)).toEqual([])
    })
    const lines = readdirSync(objects)
      .toSorted()
      .map((name) => readFileSync(join(objects, name), "utf8"))
    expect(lines.join("").replace(/x{2500}/, "x")).toBe('{"id":1}\n{"id":2}\n{"id":3,"text":"x"}\n{"id":4}\n')
  }

  itOnServer("on a server", async () => {
    const { url } = await ownServer({ settings: { wal_level: "logical" } })
    await expectFinished(url, (use) => use((text) => queryServer(url, text)), {
      // The source is another cluster, so both tables are read whole. Emptying a copy counts as a record.
      found: { slices: [4, 4], replication: [true, 5], polling: 4 },
      ids: { sliced_append: "1 2 3 4 5 6", sliced_overwrite: "1 2 3 4 5 6", followed: "1 2 3 4", polled: "1 2 3 4" },
    })
    await expectVerified(await ledgerOn(url))
  })

  it("in the embedded database, as far as it can do that work", async () => {
    const { db } = await embeddedDatabase()
    await expectFinished(db, (use) => withEmbedded(db, use))
  })
})

itOnServer("a role that could use the first release's ledger can use the upgraded one", async () => {
  const { db, query } = await blankDatabase()
  const role = `writer_${crypto.randomUUID().slice(0, 8)}`
  await query(read("first.sql"))
  await query(`
    create role ${role} login password 'x'; grant usage on schema loadledger to ${role};
    grant all on all tables in schema loadledger to ${role}`)
  const asRole = Object.assign(new URL(db), { username: role, password: "x" }).href
  await expect(ledgerOn(asRole)).rejects.toThrow("only the owner of its tables can upgrade it")
  await ledgerOn(db)
  const ledger = await ledgerOn(asRole)
  expect(await ledger.prune({ dryRun: true })).not.toEqual([])
  expect([(await ledger.batches()).length > 0, await ledger.projections()]).toEqual([true, []])
})
