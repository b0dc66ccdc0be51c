import { setTimeout as after } from "node:timers/promises"
import { start } from "../support/command-line.ts"
import { clientOn } from "../support/databases.ts"
import { until } from "../support/loads.ts"
import { proxyTo } from "../support/proxy.ts"

/** Numbers from 0 up to 1, the same for the same seed. */
export const seeded = (seed) => () => {
  seed = (seed * 48_271) % 2_147_483_647
  return seed / 2_147_483_647
}

export const progressLine = /^\d+% /m

/** Runs one command until it ends by itself. The first `kills` runs are killed some time after their first batch. */
export const killUntilDone = async (args, { seed, kills, withinMs }) => {
  const random = seeded(seed)
  const runs = []
  do {
    const loader = start(args)
    if (runs.length < kills) {
      await loader.said(progressLine)
      await after(random() * withinMs)
      loader.child.kill("SIGKILL")
    }
    runs.push(await loader.ended)
  } while (runs.at(-1).code === "SIGKILL")
  return runs
}

/** Waits until the server has noticed that the loaders are gone. */
export const untilAlone = ({ count }) =>
  until(() => count("pg_stat_activity where datname = current_database() and application_name = 'loadledger'")).toBe(0)

/** Kills a load where the proxy would `cutBefore` or `cutAfter`. One that never gets there ends by itself. */
export const killAt = async (space, args, cut, pattern, skip = 0) => {
  const proxy = await proxyTo(space.db)
  const loader = start([...args, "--db", proxy.db])
  void proxy[cut](pattern, { skip }).then(() => loader.signal("SIGKILL"))
  const { code } = await loader.ended
  await untilAlone(space)
  return code
}

/** Makes the table `t (n)`, in which the row with this number waits until the gate is opened. */
export const gateAt = async ({ db, query, count }, number) => {
  await query(`
    create table if not exists t (n integer);
    create function gate() returns trigger language plpgsql as
      'begin perform pg_advisory_xact_lock_shared(1); return new; end';
    create trigger gate before insert on t for each row when (new.n = ${number}) execute function gate()`)
  const keeper = await clientOn(db)
  await keeper.query("select pg_advisory_lock(1)")
  return {
    reached: () =>
      until(() => count("pg_stat_activity where datname = current_database() and wait_event = 'advisory'")).toBe(1),
    open: () => keeper.query("select pg_advisory_unlock(1)"),
  }
}
