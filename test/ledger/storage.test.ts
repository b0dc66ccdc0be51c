import { randomBytes } from "node:crypto"
import { readFileSync } from "node:fs"
import pg from "pg"
import { describe, expect, it, onTestFinished } from "vitest"
import { migrations } from "../../migrations/index.ts"
import { openLedger, splitTally } from "../../src/index.ts"
import { blankDatabase, freshDatabase, itOnServer, ledgerOn } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { linesFrom, workspace } from "../support/loads.ts"
import { expectVerified, markedBatch, openRun, plan, refusal } from "../support/runs.ts"

describe("the log", () => {
  itOnServer("refuses UPDATE, DELETE and TRUNCATE, also from its owner", async () => {
    const { query } = await openRun()
    for (const change of [
      "update loadledger.event set seq = 9",
      "delete from loadledger.event",
      "truncate loadledger.event",
    ]) {
      await expect(query(change)).rejects.toThrow("append-only")
      await expect(query(`set session_replication_role = replica; ${change}`)).rejects.toThrow("append-only")
    }
  })

  itOnServer("cannot lose its run through a view", async () => {
    const { query } = await openRun()
    await expect(query("delete from loadledger.runs")).rejects.toThrow("append-only")
    const changeable =
      "select table_name from information_schema.views where table_schema = 'loadledger' and is_updatable = 'YES' and is_trigger_deletable = 'NO'"
    expect(await query(changeable)).toEqual([])
  })

  itOnServer("shows up tampered projections, and mends them", async () => {
    const { ledger, run, insert, query } = await openRun()
    await insert.record(await markedBatch(run, 10, "a"))
    await query(`update loadledger.partition set complete = 11; delete from loadledger.checkpoint;
      update loadledger.run set version = 3`)
    expect((await ledger.verify())[0].differences).toEqual([
      "The run has version 3, but the log gives 6.",
      'insert[0] of "orders" has complete 11, but the log gives 10.',
      "Checkpoint 1 is in the log, but not in the projections.",
    ])
    await expect(run.read("orders", 1)).rejects.toThrow("loadledger rebuild")
    await ledger.rebuild()
    await run.read("orders", 1)
    await expectVerified(ledger)
  })

  itOnServer("is the last word: no table that a resume rests on can be emptied by hand", async () => {
    const { query, file, load, count, folder } = await workspace()
    const loadAll = (lines) => load(file("in.csv", `n\n${linesFrom(1, lines)}`), { to: `${folder}/out` })
    await loadAll(3)
    for (const table of "identity run stream partition checkpoint manifest target outputs object".split(" ")) {
      await expect(query(`delete from loadledger.${table}`), table).rejects.toThrow("is refused")
      await expect(query(`truncate loadledger.${table} cascade`), table).rejects.toThrow("is refused")
    }
    await loadAll(4)
    expect(await count()).toBe(4)
  })

  const deleteRuns = `select loadledger.allow_deletes(); delete from loadledger.run; delete from loadledger.stream;
    delete from loadledger.pipeline`

  itOnServer("brings back runs whose rows are all gone, and until then no run starts", async () => {
    const { ledger, run, insert, query } = await openRun()
    await insert.record(await markedBatch(run, 10, "a"))
    await run.fail("enough")
    const before = await ledger.runs()
    await query(deleteRuns)
    expect(await ledger.verify()).toEqual([
      { pipeline: "shop", run: 1, events: 7, differences: ["The run is in the log, but not in the projections."] },
    ])
    await expect(ledger.startRun("shop", plan)).rejects.toThrow("loadledger rebuild")
    expect(await ledger.rebuild()).toEqual({ runs: 1, events: 7 })
    expect([await ledger.runs(), (await ledger.startRun("shop", plan)).cursor("orders")]).toEqual([before, "a"])
    await expectVerified(ledger)
  })

  itOnServer("shows a run that the pipeline started again without, until that is pruned", async () => {
    const { ledger, run, query } = await openRun()
    await run.fail("enough")
    // An older log with the same number is what the first release left after a DELETE.
    await query("insert into loadledger.event select $1, seq, at_ms - 1000, type, null, data from loadledger.event", [
      crypto.randomUUID(),
    ])
    expect((await ledger.verify()).map(({ differences }) => differences)).toEqual([
      [],
      [expect.stringContaining("started again")],
    ])
    expect(await ledger.rebuild()).toMatchObject({ runs: 1 })
    expect((await ledger.startRun("shop", plan)).number).toBe(2)
    await ledger.prune({ keep: 2 })
    await expectVerified(ledger)
  })

  itOnServer("gives each event's version, and refuses one from a later loadledger", async () => {
    const { ledger, query } = await openRun()
    expect(await ledger.events({ limit: 1 })).toMatchObject([{ type: "RunStarted", version: 1 }])
    await query("insert into loadledger.event select id, 3, 0, 'Novel', null, '{}', 0, 2 from loadledger.run")
    expect([await refusal(ledger.events()), await refusal(ledger.verify())]).toEqual(Array(2).fill("DATABASE_TOO_NEW"))
  })

  itOnServer("is reported when an event is missing, and no rebuild is made of it", async () => {
    const { ledger, run, query } = await openRun()
    await markedBatch(run, 10, "a")
    await query("alter table loadledger.event disable trigger only_pruned; delete from loadledger.event where seq = 3")
    expect((await ledger.verify())[0].differences).toEqual(['The log of run 1 of "shop" lacks event 3.'])
    expect(await refusal(ledger.rebuild())).toBe("DATABASE_ERROR")
    expect(await ledger.runs()).toMatchObject([{ recordsRead: 10 }])
  })

  it("returns any text as it was given, under any name", async () => {
    const text = "nul\0 half\ud800 \udc00 \\\0 \\u0000 \ufdd00041 😀 '\"$1"
    const ledger = await ledgerOn((await freshDatabase()).db)
    for (const name of ["__proto__", "constructor", "NULL", `a,"b'}{\\u0000`, "😀".repeat(255)]) {
      const options = { streams: [name], tasks: { [name]: { reaches: "complete" } } }
      const run = await ledger.startRun(name, options)
      const [tally, rejected] = splitTally(await run.read(name, 2, { id: name }), 1)
      await run.checkpoint({ stream: name, cursor: text, manifest: [[text, text]] })
      const report = { batch: name, state: "complete", tally, rejected, rejects: [{ raw: text, reason: text }] }
      await (await ledger.joinRun(name, 1)).task(name).record(report)
      expect(await run.task(name).record(report)).toEqual({ repeated: true })
      await run.fail(text)

      const next = await ledger.startRun(name, options)
      expect([next.cursor(name), await next.manifest()]).toEqual([text, new Map([[text, text]])])
      expect(await ledger.runs({ pipeline: name, run: 1 })).toMatchObject([{ error: text }])
      expect(await ledger.rejects({ pipeline: name })).toMatchObject([
        { stream: name, task: name, raw: text, reason: text },
      ])
    }
    await expectVerified(ledger)
  })

  it("is read by page, and by newest run", async () => {
    const { ledger, run } = await openRun()
    await markedBatch(run, 10, "a")
    await ledger.startRun("shop", { ...plan, takeover: true })
    expect(await ledger.events({ pipeline: "shop", run: 1, afterSeq: 2, limit: 1 })).toMatchObject([
      { seq: 3, type: "RecordsRead", data: { records: 10 } },
    ])
    expect(await ledger.runs({ run: "newest" })).toMatchObject([{ run: 2 }])
    expect(await refusal(ledger.joinRun("shop", 3))).toBe("INVALID_ARGUMENT")
  })
})

describe("the schema", () => {
  itOnServer("is made once when four processes open an empty database together", async () => {
    const { db, query } = await blankDatabase()
    const children = [1, 2, 3, 4].map(() =>
      ledgerProcess({ db }, `say("ready"); await heard(); await (await openLedger(input)).close()`),
    )
    await Promise.all(children.map((child) => child.next()))
    for (const child of children) child.tell()
    expect(await Promise.all(children.map((child) => child.exited))).toEqual([0, 0, 0, 0])
    expect(await query("select count(*) from loadledger.migration")).toEqual([[String(migrations.length)]])
  })

  itOnServer("is refused when it is too new", async () => {
    const { db, query } = await openRun()
    await query("insert into loadledger.migration values (999)")
    expect(await refusal(openLedger({ db }))).toBe("DATABASE_TOO_NEW")
  })

  itOnServer("can be opened, queried and verified by a role that may only read", async () => {
    const { db, query } = await openRun()
    const role = `reader_${randomBytes(4).toString("hex")}`
    await query(`create role ${role} login password 'reading'; grant usage on schema loadledger to ${role};
      grant select on all tables in schema loadledger to ${role}`)
    const ledger = await ledgerOn(Object.assign(new URL(db), { username: role, password: "reading" }).href)
    expect(await ledger.runs()).toMatchObject([{ pipeline: "shop" }])
    expect(await ledger.report("shop")).toContain("Records Read: 0")
    await expectVerified(ledger)
    expect(await refusal(ledger.startRun("other", plan))).toBe("DATABASE_REFUSED")
  })
})

itOnServer("is unmoved by pg's global parsers and by the database's own settings", async () => {
  const { db, query } = await blankDatabase()
  for (const setting of [
    "datestyle = 'SQL, DMY'",
    "timezone = 'Asia/Kathmandu'",
    "default_transaction_isolation = serializable",
    "search_path = ''",
  ]) {
    await query(`alter database ${new URL(db).pathname.slice(1)} set ${setting}`)
  }
  for (const oid of [16, 20, 23, 25, 114, 1184, 2950, 3802]) {
    const parser = pg.types.getTypeParser(oid)
    pg.types.setTypeParser(oid, () => "mangled")
    onTestFinished(() => pg.types.setTypeParser(oid, parser))
  }
  const [ledger, other] = await Promise.all([ledgerOn(db), ledgerOn(db)])
  const handles = [await ledger.startRun("shop", plan), await other.joinRun("shop", 1)]
  await Promise.all(
    handles.map(async (run, at) => {
      for (let round = 0; round < 20; round++)
        await run.task("insert").record(await markedBatch(run, 10, `${at}/${round}`))
    }),
  )
  const [[startedAtMs]] = await query("select started_at_ms from loadledger.run")
  expect(await ledger.runs()).toMatchObject([
    { run: 1, recordsComplete: 400, startedAt: new Date(Number(startedAtMs)) },
  ])
  await expectVerified(ledger)
})

it("declares the Promise API without a type of any other package", () => {
  const files = new Set([new URL("../../dist/src/index.d.ts", import.meta.url).href])
  for (const file of files) {
    for (const [, path] of readFileSync(new URL(file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)) {
      expect(path).toMatch(/^\./)
      files.add(new URL(path.replace(/\.[jt]s$/, ".d.ts"), file).href)
    }
  }
  expect(files.size).toBeGreaterThan(5)
})

it("a run fails with a reason of 1 MB, which is stored masked and cut", async () => {
  const { ledger, run } = await openRun()
  await run.fail(`postgres://ann:s3cret@db ${'"http://h:80",'.repeat(75_000)}`)
  const [{ status, error }] = await ledger.runs()
  expect([status, error.slice(0, 21), error.endsWith("[cut at 16 KiB]")]).toEqual([
    "failed",
    "postgres://ann:***@db",
    true,
  ])
})
