import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { expect } from "vitest"
import { ownServer } from "../faults/servers.ts"
import { logical, pairOf } from "../sources/postgres/two-servers.ts"
import { isBrief } from "../support/brief.ts"
import { startProgram } from "../support/command-line.ts"
import { itOnServer } from "../support/databases.ts"
import { until } from "../support/loads.ts"

const kills = Number(process.env.LOADLEDGER_KILLS ?? (isBrief ? 6 : 12))
const tables = ["pgbench_accounts", "pgbench_branches", "pgbench_tellers", "pgbench_history"]

itOnServer(
  `under pgbench, ${kills} kills and restarts of both servers, the target only ever shows whole transactions`,
  async () => {
    const [from, to] = [await ownServer({ settings: logical }), await ownServer()]
    const { source, target, command, ledger } = await pairOf(from.url, to.url)
    const pgbench = (...args) => startProgram(join(from.bin, "pgbench"), [...args, from.url])
    expect((await pgbench("--initialize").ended).code).toBe(0)
    await source("alter table pgbench_history replica identity full")

    let [isBusy, writer] = [true, undefined]
    // It ends when the source goes down. Each start truncates the history.
    const writing = (async () => {
      for (; isBusy; await sleep(100)) await (writer = pgbench("--time=3600", "--rate=200", "--client=2")).ended
    })()
    const sums = new Map()
    const looking = (async () => {
      const both = "select (select sum(abalance) from pgbench_accounts), (select sum(bbalance) from pgbench_branches)"
      for (; isBusy; await sleep(200))
        for (const [accounts, branches] of await target(both).catch(() => [])) sums.set(accounts, branches)
    })()

    const follow = () => command("--tables", "public.*", "--follow", "--rollover-events", "20")
    const cursor = async () => (await ledger.resumePoint("p").catch(() => {}))?.sharedCursor ?? null
    const restarts = [
      () => from.control("restart", "-m", "fast"),
      () => to.control("restart", "-m", "immediate"),
      () => from.control("restart", "-m", "immediate"),
    ]
    for (let kill = 0; kill < kills; kill++) {
      const [before, replicator] = [await cursor(), follow()]
      await replicator.said(/Using/)
      // The first kills fall in the copy. Every fourth process has to get on by itself after a restart.
      if (kill % 4 === 3) {
        await until(cursor).not.toBe(before)
        restarts[((kill - 3) / 4) % restarts.length]()
        const atRestart = await until(cursor).not.toBeNull().then(cursor)
        await until(async () => (await cursor()) ?? atRestart).not.toBe(atRestart)
      }
      // The sums prove something only if several have been seen.
      if (kill === kills - 1) await until(() => sums.size).toBeGreaterThan(2)
      await sleep(Math.random() * 1200)
      const { code, stderr } = await replicator.signal("SIGKILL")
      expect(code, `kill ${kill}: ${stderr}`).toBe("SIGKILL")
    }

    isBusy = false
    await Promise.all([looking, writer.signal("SIGKILL"), writing])
    await until(() => source("select 1 from pg_stat_activity where application_name = 'pgbench'")).toEqual([])
    expect(await command("--tables", "public.*").ended).toMatchObject({ code: 0 })
    expect([...sums].filter(([accounts, branches]) => accounts !== branches)).toEqual([])
    for (const table of tables) {
      const contents = `select count(*), md5(string_agg(t::text, '' order by t::text)) from ${table} t`
      expect(await target(contents), table).toEqual(await source(contents))
    }
    expect((await ledger.verify()).flatMap(({ differences }) => differences)).toEqual([])
  },
  60_000 + 10_000 * kills,
)
