import { once } from "node:events"
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { connect } from "node:net"
import { join } from "node:path"
import { setTimeout as after } from "node:timers/promises"
import { isDueFor } from "../../pipeline/matrix-runs.js"

// Nobody can query an embedded database while a load has it. So triggers read from a file when the load is to be
// killed, and write another file once that time has come. With "gate" they then keep its transaction waiting for good.

export const killTriggers = `
  create function public.tell() returns trigger language plpgsql as $$
  declare
    is_due boolean;
  begin
    execute 'select ' || coalesce(pg_read_file(tg_name, 0, 10000, true), 'false') into is_due;
    if is_due then
      execute format('copy (select 1) to %L', current_setting('data_directory') || '/due');
      while tg_name = 'gate' loop perform pg_sleep(1); end loop;
    end if;
    return null;
  end $$;
  create trigger gate before insert on loadledger.event execute function public.tell();
  create constraint trigger idle after insert on loadledger.event initially deferred
    for each row execute function public.tell()`

export const dropKillTriggers = "drop function public.tell cascade"

/** The owner of the lock hangs up on a caller only between statements, so the commit that was under way is then over. */
const pastItsCommit = (db) => {
  const lock = join(db, "pglock")
  return once(connect(join(lock, readdirSync(lock)[0])).resume(), "close")
}

/** Starts a case of the matrix in an embedded database that has those triggers, and kills it midway. */
export const killEmbedded = async (place, one) => {
  const { gate, input } = one.kill
  const [condition, due] = [gate ? "gate" : "idle", "due"].map((name) => join(place.db, "pgdata", name))
  writeFileSync(condition, isDueFor(place, one))
  writeFileSync(place.hold, "")
  const { child, ended } = place.start(one.command(place).args)
  if (input) child.stdin.write(input())
  while (!existsSync(due)) {
    if (child.exitCode !== null) throw new Error(`The load ended before it was killed:\n${(await ended).stderr}`)
    await after(20)
  }
  if (!gate) await pastItsCommit(place.db)
  child.kill("SIGKILL")
  rmSync(place.hold)
  const { code } = await ended
  for (const file of [condition, due]) rmSync(file)
  return code
}
