import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs"
import { join } from "node:path"
import { gzipSync } from "node:zlib"
import * as Effect from "effect/Effect"
import { expect } from "vitest"
import { postgresTables } from "../../src/destinations.ts"
import { mapStage } from "../../src/effect.ts"
import { finishLoad } from "../../src/slices/finish.ts"
import { slicedPages } from "../../src/sources/sliced-pages.ts"
import { ownServer } from "../faults/servers.ts"
import { clientOn, itOnServer, ledgerOn } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { withWorkers } from "./workers.ts"

const csv = (lineOf = (n) => `${n},${n}`, last = 600) => `id,n\n${linesFrom(1, last, lineOf)}`
const withBad = (bad) => csv((n) => (bad.includes(n) ? "short" : `${n},${n}`))
const tally = async ({ rows }) => (await rows("select count(*), count(distinct id) from t"))[0]
const expectSound = async ({ db }) =>
  expect((await (await ledgerOn(db)).verify()).flatMap(({ differences }) => differences)).toEqual([])

/** Loads the slices around the third, and then some of that, up to its bad record. */
const stoppedMidway = async (space, options) => {
  const file = space.file("a.csv", withBad([330]))
  const load = await space.cutFiles(file, { batchRows: 20, ...options })
  await expect(load.load([1, 4, 5, 3])).rejects.toThrow("a.csv line 331")
  return file
}

itOnServer.for([
  ["corrected", csv(), "600,600"],
  ["taken out", withBad([330]).replace("short\n", ""), "599,599"],
  ["made two", withBad([330]).replace("short", "330,1\n601,1"), "601,601"],
])("an append goes on once its bad line is %s, and loads only what is missing", async ([, mended, rows]) => {
  const space = await withWorkers()
  const file = await stoppedMidway(space, { lineage: true })
  const before = await space.count()
  space.file("a.csv", mended)
  // A second plan that loads nothing must not lose what the first knew.
  await (await space.cutFiles(file, { lineage: true })).abandon()
  const { read } = await space.inSlices(file, { lineage: true, sliceSize: 2000 })
  expect([await tally(space), before + read]).toEqual([rows, Number.parseInt(rows, 10)])
  expect((await space.load(file, { lineage: true })).read).toBe(0)
  await (await ledgerOn(space.db)).undo({ pipeline: "t", file })
  expect(await space.count()).toBe(0)
})

itOnServer("a partly loaded file is refused if a loaded record has changed, or it has moved", async () => {
  const space = await withWorkers()
  const file = await stoppedMidway(space)
  const before = await tally(space)
  space.file("a.csv", csv().replace("590,590", "590,591"))
  await expect(space.inSlices(file)).rejects.toThrow("loaded records are no longer as and where they were")
  space.file("a.csv", csv())
  renameSync(file, `${file}.moved.csv`)
  await expect(space.inSlices(`${file}.moved.csv`)).rejects.toThrow("no longer among the inputs")
  expect(await tally(space)).toBe(before)
})

itOnServer("an unfinished load keeps local loads, undos, pins and other modes out, until a restart", async () => {
  const space = await withWorkers()
  const file = await stoppedMidway(space, { lineage: true })
  space.file("a.csv", csv())
  await expect(space.load(file)).rejects.toThrow("has a load on Temporal that is unfinished")
  await expect((await ledgerOn(space.db)).undo({ pipeline: "t", run: 1 })).rejects.toThrow("unfinished")
  await expect((await ledgerOn(space.db)).pin("t", "launch")).rejects.toThrow("unfinished")
  await expect(space.inSlices(file, { mode: "upsert", key: ["id"], lineage: true })).rejects.toThrow(
    "in another --mode",
  )
  await space.query("truncate t")
  await expect(space.inSlices(file)).rejects.toThrow("has been emptied since")
  await space.load(file, { restart: true })
  expect([await tally(space), await space.count("loadledger.slices")]).toEqual(["600,600", 0])
})

itOnServer("a pipeline that is run now here and now in slices takes no record twice", async () => {
  const space = await withWorkers()
  const file = space.file("in/a.csv", csv(undefined, 100))
  await space.load(join(space.folder, "in"))
  appendFileSync(
    file,
    linesFrom(101, 600, (n) => `${n},${n}`),
  )
  space.file("in/b.csv.gz", gzipSync(`id,n\n${linesFrom(601, 700, (n) => `${n},${n}`)}`))
  expect((await space.inSlices(join(space.folder, "in"))).read).toBe(600)
  appendFileSync(file, "701,701\n")
  expect((await space.load(join(space.folder, "in"))).read).toBe(1)
  renameSync(file, join(space.folder, "in/moved.csv"))
  expect([(await space.inSlices(join(space.folder, "in"))).read, await tally(space)]).toEqual([0, "701,701"])
})

itOnServer("--replace swaps a corrected file's rows in one step", async () => {
  const space = await withWorkers()
  const options = { lineage: true, replace: true, batchRows: 100 }
  await space.inSlices(space.file("a.csv", csv()), options)
  await space.inSlices(
    space.file(
      "a.csv",
      csv((n) => `${n},0`, 500),
    ),
    options,
  )
  expect(await space.rows("select count(*), sum(n) from t")).toEqual(["500,0"])
})

itOnServer.for(["upsert", "overwrite"])(
  "a cancelled %s shows nothing, and keeps its rows while the input is the same",
  async (mode) => {
    const space = await withWorkers()
    const options = { mode, key: mode === "upsert" ? ["id"] : undefined }
    await space.load(space.file("0.csv", "id,n\n1,0\n"), options)
    const inputs = [space.file("a.csv", csv()), space.file("b.csv.gz", gzipSync(csv((n) => `${600 + n},1`, 50)))]
    const cancelled = async () => {
      const load = await space.cutFiles(inputs, options)
      await load.load([2, 6])
      await load.abandon()
    }
    await cancelled()
    expect(await space.rows()).toEqual(["1,0"])
    space.file("a.csv", csv((n) => `${n},${-n}`, 601).replace("601,-601\n", ""))
    await cancelled()
    const { read, loaded, said } = await space.inSlices(inputs, options)
    expect([read < 600, loaded, said]).toEqual([true, 650, expect.stringContaining("Going on with")])
    expect(await space.rows("select count(*), count(*) filter (where n = -id) from t")).toEqual(["650,600"])
    expect((await (await ledgerOn(space.db)).totals("t")).filter(({ owed }) => owed > 0)).toEqual([])
    await expectSound(space)
  },
)

itOnServer("an overwrite that was left half done here starts again in slices", async () => {
  const space = await withWorkers()
  const file = space.file("a.csv", withBad([500]))
  await expect(space.load(file, { mode: "overwrite", batchRows: 100 })).rejects.toThrow("line 501")
  await space.inSlices(space.file("a.csv", csv()), { mode: "overwrite" })
  expect(await tally(space)).toBe("600,600")
  await expectSound(space)
})

itOnServer(
  "an attempt that goes on after its slice was done elsewhere adds nothing, to the table or the objects",
  async () => {
    const space = await withWorkers()
    const to = join(space.folder, "out")
    await space.query(`
    create table t (id bigint, n bigint);
    create function gate() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock_shared(1); return null; end $$;
    create trigger gate before insert on t execute function gate()`)
    const load = await space.cutFiles(space.file("a.csv", csv()), { to, sliceSize: 2 ** 20 })
    const gate = await clientOn(space.db)
    await gate.query("select pg_advisory_lock(1)")
    const [alpha, beta] = space.workers
    const late = alpha.load(load.options, 1).catch((error) => error.code)
    const waiting = () =>
      space.count("pg_locks join pg_database d on d.oid = database where not granted and datname = current_database()")
    await until(waiting).toBe(1)
    const second = beta.load(load.options, 1)
    await until(() => space.rows("select attempts from loadledger.slices")).toEqual(["2"])
    await gate.query("select pg_advisory_unlock(1)")
    expect([await second, await late]).toEqual([undefined, "CURSOR_MOVED"])
    expect(readdirSync(to)).toHaveLength(2)
    await load.finish()
    const lines = readdirSync(to).flatMap((name) => readFileSync(join(to, name), "utf8").trimEnd().split("\n"))
    expect([await tally(space), lines.length]).toEqual(["600,600", 600])
  },
)

itOnServer("a slice that the database has lost is open again, although it was done", async () => {
  const server = await ownServer()
  const space = await withWorkers(() => server)
  const load = await space.cutFiles(space.file("a.csv", csv()))
  await load.load([1])
  const goBack = server.coldCopy()
  const persistently = (work) => work().catch(() => persistently(work))
  const loadAll = async () => {
    for (const slice of await load.open()) await persistently(() => space.workers[0].load(load.options, slice))
  }
  await loadAll()
  goBack()
  await until(() => space.workers[0].run(finishLoad(load.options)).catch(() => "unavailable")).toBeUndefined()
  expect(await load.open()).toEqual([2, 3, 4, 5])
  await loadAll()
  expect([(await load.finish()).read, await tally(space)]).toEqual([600, "600,600"])
})

itOnServer("an attempt does not outlive a crash, which may have taken the rows that wait for its cursor", async () => {
  const space = await withWorkers()
  let hasCrashed = false
  const source = async function* () {
    yield { stream: "t", rows: [1, 2, 3, 4, 5].map((id) => ({ id })) }
    if (!hasCrashed) {
      const staging = () => space.rows("select 'loadledger.' || tablename from pg_tables where tablename ~ '^staging_'")
      await until(staging).toHaveLength(1)
      const [name] = await staging()
      await until(() => space.count(name)).toBe(5)
      // A replica that takes over may lack them, and like a crash it has empty unlogged tables.
      await space.query(`delete from ${name}; delete from loadledger.epoch`)
      hasCrashed = true
    }
    yield { stream: "t", rows: [], cursor: "1" }
  }
  const pages = slicedPages({ slices: () => ["a"], source })
  const load = await space.cut({ pipeline: "p", source: pages, into: [postgresTables()], batchRows: 2 })
  const failure = await space.workers[0].load(load.options, 1).catch(({ code }) => code)
  await load.all()
  expect([await space.count(), failure]).toEqual([5, "CURSOR_MOVED"])
})

itOnServer("a worker that lacks a file, or has another in its place, says so", async () => {
  const space = await withWorkers()
  const file = space.file("a.csv", csv())
  const [first] = [await space.cutFiles(file)]
  space.file("a.csv", csv().replace("1,1", "1,2"))
  await expect(first.load([1])).rejects.toThrow("is not the file that was cut into slices")
  const second = await space.cutFiles(file)
  rmSync(file)
  await expect(second.load([1])).rejects.toThrow(/There is no file .*a\.csv.* Every worker must see each input/)
})

itOnServer("--replace is refused for a file whose later part is half loaded in slices", async () => {
  const space = await withWorkers()
  const options = { lineage: true, replace: true }
  await space.load(space.file("a.csv", csv(undefined, 100)), options)
  const load = await space.cutFiles(space.file("a.csv", csv()), options)
  await load.load([2])
  await load.abandon()
  const before = await tally(space)
  const corrected = space.file("a.csv", csv().replace("50,50", "50,51"))
  await expect(space.inSlices(corrected, options)).rejects.toThrow("no longer as and where they were")
  expect(await tally(space)).toBe(before)
})

itOnServer.for(["drop table", "truncate"])("an overwrite whose staged rows meet a %s starts again", async (verb) => {
  const space = await withWorkers()
  await space.load(space.file("0.csv", "id,n\n1,0\n"))
  const file = space.file("a.csv", csv())
  const load = await space.cutFiles(file, { mode: "overwrite" })
  await load.load(await load.open())
  const [staged] = await space.rows("select name from loadledger.staging")
  await space.query(`${verb} loadledger.${staged}`)
  await expect(load.finish()).rejects.toThrow("Rows that were staged have been removed")
  expect(await space.rows()).toEqual(["1,0"])
  expect([(await space.inSlices(file, { mode: "overwrite" })).read, await tally(space)]).toEqual([600, "600,600"])
})

itOnServer.for([1, 300])(
  "an upsert of JSON that has grown by %i records knows the file's earlier keys",
  async (more) => {
    const space = await withWorkers()
    const [file, options] = [space.file("a.jsonl", '{"id":1,"v":1,"note":"old"}\n'), { mode: "upsert", key: ["id"] }]
    await space.load(file, options)
    appendFileSync(
      file,
      linesFrom(1, more, (n) => `{"id":${1 + more - n},"v":2}`),
    )
    await space.inSlices(file, options)
    expect(await space.rows("select v, note is null from t where id = 1")).toEqual(["2,t"])
  },
)

itOnServer("an upsert forgets its earlier files when its table is emptied, also while rows are staged", async () => {
  const space = await withWorkers()
  const options = { mode: "upsert", key: ["id"] }
  const [first, second] = [space.file("0.csv", "id,n\n0,0\n"), space.file("a.csv", csv())]
  await space.load(first, options)
  const load = await space.cutFiles(second, options)
  await load.load([1])
  await load.abandon()
  await space.query("truncate t")
  await space.inSlices(second, options)
  await space.inSlices([first, second], options)
  expect(await tally(space)).toBe("601,601")
})

itOnServer("rows of two streams commit with their own cursor, also after a page that a stage has dropped", async () => {
  const space = await withWorkers()
  let hasDropped = false
  const dropping = mapStage({
    name: "drop",
    reaches: "processed",
    map: ({ stream, items, records, filter }) =>
      Effect.sync(() => {
        if (stream !== "noise") return items
        filter(records)
        hasDropped = true
        return []
      }),
  })
  const into = {
    open: (load, source) =>
      Effect.map(postgresTables().open(load, source), (output) => ({ ...output, stages: dropping.to(output.stages) })),
  }
  const pages = (isDown) => ({
    slices: () => ["a"],
    source: async function* ({ cursor = "0" }) {
      if (cursor < "1") {
        yield { stream: "noise", rows: [{ n: 0 }, { n: 0 }, { n: 0 }] }
        // These rows are gone before their cursor comes, so its mark releases them.
        await until(() => hasDropped).toBe(true)
        // So long a cursor is marked at once, and shares no checkpoint with the next.
        yield { stream: "noise", rows: [], cursor: "1".padEnd(3 * 2 ** 20) }
      }
      if (cursor < "2") {
        yield { stream: "log", rows: [{ n: 1 }] }
        yield { stream: "t", rows: [{ n: 1 }], cursor: "2" }
      }
      if (isDown) throw new Error("The API is down.")
    },
  })
  const load = async (isDown) =>
    (await space.cut({ pipeline: "p", source: slicedPages(pages(isDown)), into: [into], batchRows: 2 })).all()
  await expect(load(true)).rejects.toThrow("The API is down.")
  await load(false)
  expect([await space.count(), await space.count("log")]).toEqual([1, 1])
})
