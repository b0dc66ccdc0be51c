import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect } from "vitest"
import { ownServer } from "../faults/servers.ts"
import { query as queryOnce } from "../pipeline/matrix-runs.js"
import { loadledger, start } from "../support/command-line.ts"
import { ledgerOn } from "../support/databases.ts"
import { linesFrom } from "../support/loads.ts"
import { historiesOf, itOnTemporal, queueOn, startWorker, temporalForFile, textIn } from "./servers.ts"

const temporal = temporalForFile()

/** Holds each slice inside the transaction of one of its steps, where it has every lock that the others need. */
const gate = `
  create table gate as select 2 as step;
  create function gate() returns trigger language plpgsql as $$ begin
    while split_part(new.data->>'batch', '-', 3)::int >= (select step from gate)
      or (select step < 100 and pipeline = 'snapshot' from gate, loadledger.run where id = new.run_id)
    loop perform pg_sleep(0.05); end loop;
    return new;
  end $$;
  create trigger gate before insert on loadledger.event for each row
    when (new.type = 'BatchRecorded' and new.data->>'batch' like 'slice-%') execute function gate()`

const heldAtGate = `
  select s.pipeline, split_part(worker, '@', 1) from loadledger.slice s join loadledger.plan using (pipeline),
    loadledger.backends('slice ' || slice, run_id) backend join pg_stat_activity on pid = backend
  where wait_event = 'PgSleep' and (steps + 1 >= (select step from gate) or pipeline = 'snapshot') order by 1`

itOnTemporal(
  "every mode ends with each record once, though both servers restart, a worker is killed and another freezes",
  // A frozen worker can hold a snapshot up for longer than this waits. docs/temporal.md has that limit.
  { timeout: 300_000, retry: { count: 2, condition: /expected \[ '[0-3]' \] to deeply equal \[ '4' \]/ } },
  async () => {
    const space = await ownServer()
    const [{ db }, queue, lake] = [space, queueOn(temporal), join(space.folder, "lake")]
    const query = (text) => queryOnce(db, text)
    const rows = async (text) => (await query(text)).map(String)
    const ledger = await ledgerOn(db)
    await query(
      `${gate}; create table origin as select n as id, 'confidential' as note from generate_series(1, 3000) n`,
    )
    const workers = await Promise.all(
      [1, 2, 3].map(() => startWorker([...queue, "--db", db, "--concurrency", "4"], { env: { LOADLEDGER_FROM: db } })),
    )
    const file = space.file(
      "a.csv",
      `id,n,note\n${linesFrom(1000, 3999, (n) => `${1000 + (n % 2000)},${n},confidential`)}`,
    )
    const load = (table, ...flags) =>
      start([
        "load",
        file,
        "--table",
        table,
        "--slice-size",
        "23KiB",
        "--batch-rows",
        "150",
        "--db",
        db,
        ...queue,
        ...flags,
      ])
    const snapshot = ["--tables", "origin", "--into-schema", "copy", "--snapshot", "--pipeline", "snapshot"]
    const loads = [
      load("append", "--to", lake, "--object-size", "4KiB"),
      load("upsert", "--mode", "upsert", "--key", "id"),
      load("overwrite", "--mode", "overwrite"),
      start(["replicate", "--from", db, ...snapshot, "--slice-size", "72KiB", "--db", db, ...queue]),
    ]
    const slowly = (look) => expect.poll(look, { interval: 500, timeout: 60_000 })
    const allAreHeld = () => slowly(async () => (await query(heldAtGate)).length).toBe(4)

    await allAreHeld()
    space.control("restart", "-m", "immediate")
    await temporal.restart()
    await query("update gate set step = 4")
    await allAreHeld()

    const [[, pid]] = await query(heldAtGate)
    const frozen = workers.find(({ child }) => child.pid === Number(pid))
    frozen.child.kill("SIGSTOP")
    await workers.find((worker) => worker !== frozen).signal("SIGKILL")
    await query("update gate set step = 100")
    await slowly(async () =>
      (await ledger.explain("append")).slices.held
        .filter(({ silentMs }) => silentMs > 8000)
        .map(({ worker }) => Number.parseInt(worker, 10)),
    ).toContain(Number(pid))
    // The load must not wait for the frozen worker for over a minute, which is how long this looks.
    await slowly(() => rows("select count(*) from loadledger.runs where status = 'finished'")).toEqual(["4"])
    for (const { ended } of loads) expect(await ended).toMatchObject({ code: 0 })

    frozen.child.kill("SIGCONT")
    expect(await frozen.signal("SIGTERM")).toMatchObject({ code: 143 })
    const lines = readdirSync(lake).flatMap((name) => readFileSync(join(lake, name), "utf8").trimEnd().split("\n"))
    expect([lines.length, new Set(lines).size]).toEqual([3000, 3000])
    for (const table of ["append", "overwrite"])
      expect(await rows(`select count(*), count(distinct n) from ${table}`)).toEqual(["3000,3000"])
    expect(await rows("select count(*), min(n) from upsert")).toEqual(["2000,2000"])
    expect(await rows("select count(*), count(distinct id) from copy.origin")).toEqual(["3000,3000"])
    expect(await loadledger(["verify", "--db", db])).toMatchObject({ code: 0 })

    const history = textIn(await historiesOf(temporal, "loadledger-"))
    expect(history).toContain("loadledgerSlice")
    expect(history).not.toMatch(/confidential|throwaway-secret|postgres:\/\//)
  },
)
