import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { freshDatabase, itOnServer, ledgerOn, scratchFolder } from "../support/databases.ts"
import { expectVerified, markedBatch, plan, refusal } from "../support/runs.ts"

const open = async () => {
  const database = await freshDatabase()
  const ledger = await ledgerOn(database.db)
  /** A run that releases `cursor` with ten records, if there is one, marks another and fails. Returns where it began. */
  const attempt = async (pipeline, cursor, more) => {
    const run = await ledger.startRun(pipeline, { ...plan, takeover: true, ...more })
    if (cursor) await run.task("insert").record(await markedBatch(run, 10, cursor))
    await markedBatch(run, 5, "never released")
    await run.fail("no luck")
    return run.cursor("orders")
  }
  const runs = async (pipeline) => (await ledger.runs({ pipeline })).map(({ run }) => run)
  return { ...database, ledger, attempt, runs }
}

describe("a seed", () => {
  it("starts from X, and after Y is released, pruned and unpinned, resumes from Y three times", async () => {
    const { ledger, attempt } = await open()
    await attempt("old", "X")
    expect(await ledger.pin("old", "launch")).toMatchObject({ run: 1, checkpoint: 1 })
    await attempt("old", "later")
    const seeded = { seed: "old@launch" }
    expect([await attempt("new", undefined, seeded), await attempt("new", "Y", seeded)]).toEqual(["X", "X"])
    await ledger.unpin("old", "launch")
    for (let restarts = 0; restarts < 3; restarts++) {
      await ledger.prune()
      expect(await attempt("new", undefined, seeded)).toBe("Y")
    }
    expect(await ledger.totals("new")).toMatchObject([{ complete: 10 }])
  })

  it("that is missing is an error, and starts nothing", async () => {
    const { ledger, attempt } = await open()
    await attempt("old", "X")
    for (const seed of ["old@launch", "gone@launch", "old", { pipeline: "old", pin: "x" }])
      expect(await refusal(attempt("new", undefined, { seed }))).toBe("INVALID_ARGUMENT")
    expect((await ledger.runs()).map(({ pipeline }) => pipeline)).toEqual(["old"])
  })

  it("never moves a pipeline that has a position of its own", async () => {
    const { ledger, attempt } = await open()
    await attempt("a@b", "X")
    await ledger.pin("a@b", "launch")
    await attempt("other", "Z")
    await expect(attempt("other", undefined, { seed: "a@b@launch" })).rejects.toThrow("does not come from the seed")
    expect(await attempt("new", undefined, { seed: "a@b@launch" })).toBe("X")
  })

  it("gives way to another until the pipeline has released something", async () => {
    const { ledger, attempt } = await open()
    for (const cursor of ["X", "Y"]) await attempt("old", cursor).then(() => ledger.pin("old", cursor))
    expect(await attempt("new", undefined, { seed: "old@X" })).toBe("X")
    expect(await attempt("new", "Z", { seed: "old@Y" })).toBe("Y")
    await expect(attempt("new", undefined, { seed: "old@X" })).rejects.toThrow("does not come from the seed")
  })

  it("brings the manifest as it was released when the pin was set", async () => {
    const { ledger } = await open()
    const run = await ledger.startRun("old", plan)
    await run.checkpoint({ stream: "orders", cursor: "1", manifest: [["file", "1"]] })
    const tally = await run.read("orders", 1)
    await run.checkpoint({ stream: "orders", cursor: "2", manifest: [["file", "2"]] })
    await ledger.pin("old", "p")
    await run.task("insert").record({ batch: "b", state: "complete", tally })
    expect([...(await (await ledger.startRun("new", { ...plan, seed: "old@p" })).manifest())]).toEqual([["file", "1"]])
  })
})

describe("a pin", () => {
  it("needs a released cursor, and never moves", async () => {
    const { ledger, attempt } = await open()
    await attempt("p")
    await expect(ledger.pin("p", "x")).rejects.toThrow("nothing to pin")
    await attempt("p", "1")
    expect(await ledger.pin("p", "x")).toEqual(await ledger.pin("p", "x"))
    await attempt("p", "2")
    await expect(ledger.pin("p", "x")).rejects.toThrow("Unpin it first")
    expect(await refusal(ledger.pin("p", "a@b"))).toBe("INVALID_ARGUMENT")
  })

  itOnServer("that races prunes and new runs holds", async () => {
    const { db, ledger, attempt, runs } = await open()
    const other = await ledgerOn(db)
    await attempt("p", "0")
    for (let round = 1; round <= 15; round++) {
      const [pinned] = await Promise.all([
        other.pin("p", `pin ${round}`),
        attempt("p", String(round)).then(() => ledger.prune()),
        ledger.prune(),
      ])
      expect(await runs("p")).toContain(pinned.run)
      const checkpoints = await ledger.checkpoints({ pipeline: "p", run: pinned.run })
      expect(checkpoints[pinned.checkpoint - 1]).toMatchObject({
        status: "released",
        cursor: pinned.resumePoint.cursors[0].cursor,
      })
      await ledger.unpin("p", `pin ${round}`)
    }
  })
})

describe("prune", () => {
  it("keeps what is needed and says why, and more on request", async () => {
    const { ledger, attempt, runs } = await open()
    await attempt("p", "1")
    await ledger.pin("p", "first")
    for (const cursor of ["2", "3", undefined, undefined]) await attempt("p", cursor)
    await ledger.startRun("p", plan)
    const kept = [
      { run: 1, reason: "pinned" },
      { run: 3, reason: "cursor" },
      { run: 6, reason: "live" },
    ]
    expect(await ledger.prune({ dryRun: true })).toMatchObject([{ removed: [2, 4, 5], kept }])
    expect(await ledger.prune({ olderThanMs: 3_600_000 })).toMatchObject([{ removed: [] }])
    await ledger.prune({ keep: 2 })
    expect(await runs("p")).toEqual([1, 3, 5, 6])
    expect((await ledger.history()).map(({ type }) => type)).toEqual(["Pinned", "Pruned"])
  })

  it("deletes nothing for a name that is unknown or gone", async () => {
    const { ledger, attempt, runs } = await open()
    for (const cursor of ["1", "2"]) await attempt("p", cursor)
    for (const call of [
      ledger.prune({ pipeline: "q" }),
      ledger.prune({ pipeline: "" }),
      ledger.prune({ pipelines: "q" }),
      ledger.unpin("p", "late"),
    ].map(refusal))
      expect(await call).toBe("INVALID_ARGUMENT")
    expect(await runs("p")).toEqual([1, 2])
  })

  it("archives before it removes, and removes nothing if it cannot", async () => {
    const { ledger, attempt, runs } = await open()
    for (const cursor of ["1", "2"]) await attempt("p", cursor)
    const [taken, archive] = ["taken", "new"].map((name) => join(scratchFolder(), name))
    writeFileSync(taken, "mine")
    await expect(ledger.prune({ archive: taken })).rejects.toThrow("Cannot write the archive")
    expect([readFileSync(taken, "utf8"), await runs("p")]).toEqual(["mine", [1, 2]])
    const events = await ledger.events({ run: 1 })
    await ledger.prune({ archive })
    expect(readFileSync(archive, "utf8")).toBe(
      events.map((event) => `${JSON.stringify({ view: "events", ...event })}\n`).join(""),
    )
  })

  itOnServer("leaves no row of a run behind, and is the only way to delete an event", async () => {
    const { ledger, attempt, query } = await open()
    for (const cursor of ["1", "2"]) await attempt("p", cursor)
    await ledger.prune()
    const tables = await query(
      "select table_name from information_schema.columns where table_schema = 'loadledger' and column_name = 'run_id'",
    )
    for (const [table] of tables)
      expect(
        await query(`select from loadledger.${table} where run_id not in (select id from loadledger.run)`),
      ).toEqual([])
    await expect(query("delete from loadledger.run; delete from loadledger.event")).rejects.toThrow("append-only")
    await expect(query("delete from loadledger.pipeline_event")).rejects.toThrow("append-only")
  })

  it("in any order with failed runs keeps the resume point and the totals, and a rebuild agrees", async () => {
    const { ledger, attempt } = await open()
    let pipelines = 0
    const steps = fc.array(fc.constantFrom("release", "fail", "crash", "prune", "rebuild"), { maxLength: 10 })
    await fc.assert(
      fc.asyncProperty(steps, async (order) => {
        const pipeline = `p${++pipelines}`
        let released = 0
        for (const step of ["release", ...order, "prune", "rebuild"]) {
          if (step === "release") await attempt(pipeline, String(++released))
          else if (step === "fail") await attempt(pipeline)
          else if (step === "crash")
            await markedBatch(await ledger.startRun(pipeline, { ...plan, takeover: true }), 3, "lost")
          else await ledger[step]({ pipeline })
          expect((await ledger.resumePoint(pipeline)).cursors).toEqual([{ stream: "orders", cursor: String(released) }])
          expect(await ledger.totals(pipeline)).toMatchObject([{ complete: 10 * released }])
          expect((await ledger.receipts({ pipeline })).at(-1).rows).toBe(10 * released)
        }
      }),
      { numRuns: 20 },
    )
    await expectVerified(ledger)
  })
})

it("a worker that wakes after its run was pruned is told that it is superseded", async () => {
  const { db, ledger, attempt } = await open()
  const sleeper = await (await ledgerOn(db)).startRun("p", plan)
  const report = await markedBatch(sleeper, 5, "a")
  await attempt("p", "b")
  expect(await ledger.prune()).toMatchObject([{ removed: [1] }])
  expect(await refusal(sleeper.released(1))).toBe("RUN_SUPERSEDED")
  expect(await refusal(sleeper.task("insert").record(report))).toBe("RUN_SUPERSEDED")
})

itOnServer("rebuild and verify pass over runs that are pruned under them", async () => {
  const { db, ledger, attempt } = await open()
  for (let runs = 0; runs < 30; runs++) await attempt("p", String(runs))
  const pruner = await ledgerOn(db)
  const [rebuilt, verified] = await Promise.all([ledger.rebuild(), ledger.verify(), pruner.prune()])
  expect(rebuilt.runs).toBeGreaterThan(0)
  expect(verified.flatMap(({ differences }) => differences)).toEqual([])
})

it("a report at a time within a pruned run is refused, and is not another run's", async () => {
  const { ledger, attempt } = await open()
  await attempt("p", "a")
  await ledger.pin("p", "keep")
  await setTimeout(5)
  for (const cursor of ["b", "c"]) await attempt("p", cursor)
  const [first, second] = await ledger.runs()
  await ledger.prune()
  await expect(ledger.report("p", undefined, { at: second.startedAt })).rejects.toThrow("between runs 1 and 3")
  expect(await ledger.report("p", undefined, { at: first.endedAt })).toContain("Records Read: 15")
})

it("a disposable pipeline goes whole once its run has closed, unless it is recent or pinned", async () => {
  const { ledger, attempt } = await open()
  await ledger.startRun("live", { ...plan, disposable: true })
  for (const name of ["gone", "pinned"]) await attempt(name, "a", { disposable: true })
  await ledger.pin("pinned", "p")
  const left = async (options) =>
    ledger
      .prune(options)
      .then(() => ledger.runs())
      .then((runs) => runs.map(({ pipeline }) => pipeline))
  expect(await left({ olderThanMs: 60_000 })).toEqual(["gone", "live", "pinned"])
  expect(await left({ dryRun: true })).toEqual(["gone", "live", "pinned"])
  expect(await left({ keep: 3 })).toEqual(["live", "pinned"])
})

itOnServer("prune spares a disposable run whose process has only lost its connection", async () => {
  const { db, query, ledger } = await open()
  const run = await (await ledgerOn(db)).startRun("p", { ...plan, disposable: true })
  await query(`select pg_terminate_backend(pid) from loadledger.backends('attend', '${run.id}') pid`)
  expect(await ledger.prune()).toMatchObject([{ removed: [], kept: [{ reason: "live" }] }])
})
