import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { objects, postgresTables, transactional } from "../../src/destinations.ts"
import { airbyteConnector, files, singerTap } from "../../src/sources.ts"
import { linesIn } from "../destinations/formats/objects.ts"
import { generation, overwrite, stream } from "../sources/airbyte/harness.ts"
import { embeddedDatabase, itOnServer } from "../support/databases.ts"
import { linesFrom, loadInto, until } from "../support/loads.ts"
import { counting, failingAt, numbers, pipelineSpace } from "../support/pipelines.ts"
import { expectVerified } from "../support/runs.ts"

/** Each page of ten is a checkpoint, and each checkpoint a run. */
const rolling = { rollover: { events: 1 }, batchRows: 10 }
const replacing = { ...rolling, into: postgresTables({ mode: "overwrite" }) }
const statuses = async (ledger) => (await ledger.runs()).map(({ status }) => status).join()
const page = (first, last, cursor) => ({ stream: "t", rows: numbers(first, last).map((id) => ({ id })), cursor })
const program = join(import.meta.dirname, "../sources/sync/source.js")

describe("a load that rolls over", () => {
  it.for([{ on: "a server, if there is one" }, { on: "the embedded database", makeDatabase: embeddedDatabase }])(
    "opens its source once, restarts once, and sums up all its runs, on $on",
    async ({ makeDatabase }) => {
      const { load, ledger } = await pipelineSpace(makeDatabase)
      await load(counting(10), { into: transactional(() => {}) })
      const [opened, written] = [[], []]
      const source = (context) => (opened.push(context.cursor("t")), counting(40)(context))
      const into = transactional((rows) => void written.push(...rows.map(({ id }) => id)))
      const transform = (row) => (row.id % 10 === 0 ? undefined : row)
      expect(await load(source, { ...rolling, into, transform, restart: true })).toMatchObject({
        run: 5,
        read: 40,
        loaded: 36,
        filtered: 4,
        outputs: [{ loaded: 36 }],
      })
      expect([opened, written]).toEqual([[undefined], numbers(1, 40).filter((id) => id % 10 !== 0)])
      await expectVerified(ledger)
    },
  )

  itOnServer("does so by time while its source is silent, but not over rows that wait for a cursor", async () => {
    const { load, ledger, tally } = await pipelineSpace()
    const source = async function* () {
      yield page(1, 10, "10")
      await until(() => statuses(ledger)).toBe("continued,running")
      yield page(11, 40)
      await until(async () => (await ledger.runs()).at(-1).recordsRead).toBeGreaterThan(0)
      yield page(41, 45, "45")
      await until(() => statuses(ledger)).toBe("continued,continued,running")
    }
    await load(source, { batchRows: 10, rollover: { afterMs: 1 } })
    expect([(await ledger.runs()).map(({ recordsComplete }) => recordsComplete), await tally()]).toEqual([
      [10, 35, 0],
      "45,45,45",
    ])
  })

  itOnServer("publishes an overwrite only at its end, also after a failure", async () => {
    const { load, ledger, tally } = await pipelineSpace()
    await load(counting(3))
    await expect(load(counting(60, failingAt(35)), replacing)).rejects.toThrow("The API is down.")
    expect([await statuses(ledger), await tally()]).toEqual(["finished,continued,continued,failed", "3,3,3"])
    expect(await load(counting(60), replacing)).toMatchObject({ read: 30, loaded: 60 })
    expect(await tally()).toBe("60,60,60")
    expect(await load(counting(20), replacing)).toMatchObject({ read: 20, loaded: 20 })
    expect([await tally(), await ledger.totals("p")]).toMatchObject(["20,20,20", [{ complete: 83, owed: 0 }]])
    await expectVerified(ledger)
  })

  itOnServer("counts on towards maxErrors, also after a failure and a prune", async () => {
    const { load, ledger, tally } = await pipelineSpace()
    const source = counting(60, { rowOf: (id) => ({ id: [15, 35, 55].includes(id) ? NaN : id }) })
    await expect(load(source, { ...rolling, maxErrors: 1 })).rejects.toThrow("29 rows are loaded and kept")
    expect((await ledger.prune())[0].removed).toEqual([1])
    await expect(load(source, { ...rolling, maxErrors: 2 })).rejects.toThrow("48 rows are loaded and kept")
    expect(await load(source, { ...rolling, maxErrors: 3 })).toMatchObject({ rejected: 3 })
    expect(await tally()).toBe("57,57,60")
  })

  itOnServer("writes a table and objects side by side", async () => {
    const { load, ledger, folder, file, count } = await pipelineSpace()
    const to = join(folder, "out")
    const input = file("t.csv", `id\n${linesFrom(1, 2000)}`)
    const into = [postgresTables({ table: "t" }), objects(to, { objectSize: 4096, partSize: 1024 })]
    const summary = await load(files(input), { into, rollover: { events: 1 } })
    expect(summary).toMatchObject({ read: 2000, outputs: [{ loaded: 2000 }, { loaded: 2000 }] })
    expect([summary.run > 1, await count(), linesIn(to).map((line) => JSON.parse(line).id)]).toEqual([
      true,
      2000,
      numbers(1, 2000),
    ])
    await expectVerified(ledger)
  })
})

describe("files", () => {
  itOnServer("are booked under the runs that loaded them, with their rejects", async () => {
    const { ledger, folder, file, db, count } = await pipelineSpace()
    file("in/a.csv", `n\n${linesFrom(1, 20)}`)
    file("in/b.csv", `n\n${linesFrom(21, 29)}bad\n`)
    await loadInto(db, join(folder, "in"), { ...rolling, lineage: true, maxErrors: 1, types: { n: "integer" } })
    expect(await ledger.files()).toMatchObject([{ rejects: 0 }, { run: 3, rejects: 1 }])
    await expect(ledger.undo({ pipeline: "t", run: 1 })).rejects.toThrow("which runs 1 to 2 loaded")
    expect([(await ledger.undo({ pipeline: "t", run: 3 })).rows, await count()]).toEqual([9, 20])
  })

  itOnServer("replace a table's rows at the end, also with none", async () => {
    const { file, db, count, query } = await pipelineSpace()
    await query("create table t (n integer); insert into t values (0)")
    const options = { ...rolling, mode: "overwrite" }
    const { run, loaded } = await loadInto(db, file("a.csv", `n\n${linesFrom(1, 155)}`), options)
    expect([run > 1, loaded, await count()]).toEqual([true, 155, 155])
    await loadInto(db, [file("b.csv", "n\n"), file("c.csv", "n\n\n")], options)
    expect(await count()).toBe(0)
  })
})

describe("a connector", () => {
  itOnServer("hears of each state once and in order", async () => {
    const { load, count } = await pipelineSpace()
    const states = []
    const tap = singerTap([process.execPath, program, "--count", "50"], {
      onState: (line) => states.push(line),
      onLog() {},
    })
    expect((await load(tap, rolling)).run).toBeGreaterThan(2)
    expect([states.map((line) => JSON.parse(line).n), await count()]).toEqual([[10, 20, 30, 40, 50], 50])
  })

  itOnServer("discards what a failed refresh left, and none of its own earlier runs' records", async () => {
    const { load, ledger, count } = await pipelineSpace()
    const refresh = (id, ...args) => {
      const catalog = { streams: [stream("t", { n: "integer" }, { ...overwrite, ...generation(id) })] }
      return load(airbyteConnector([process.execPath, program, "read", ...args], { catalog, onLog() {} }), rolling)
    }
    await expect(refresh(1, "--count", "20", "--then", "fail")).rejects.toThrow("7")
    expect(await refresh(2, "--count", "50")).toMatchObject({ read: 50, loaded: 50 })
    expect([await count(), await ledger.totals("p")]).toMatchObject([50, [{ complete: 50, owed: 0 }]])
    await expectVerified(ledger)
  })
})
