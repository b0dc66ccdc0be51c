import type pg from "pg"
import { parsersOf } from "../session.ts"
import { pidOf } from "./activity.ts"
import { Client } from "./client.ts"
import type { Demands } from "./demands.ts"

/** What the server says of one of its processes. */
export type Backend =
  | { readonly state: "working" | "gone" }
  /** It waits for its client. `progress` changes whenever it receives a statement, or more of a COPY. */
  | { readonly state: "waiting"; readonly progress: string }

/** A connection of its own, for one question to a server that may have gone silent. */
export class Probe extends Client {
  constructor(config: pg.ClientConfig, demands: Demands | undefined, timeoutMs: number) {
    super(
      { ...config, password: config.password, connectionTimeoutMillis: timeoutMs },
      demands && { ...demands, session: "any" },
    )
  }

  /** Nothing if the server cannot tell: a pooler gives its clients process ids of its own making. */
  async backends(pids: ReadonlyArray<number>): Promise<ReadonlyMap<number, Backend> | undefined> {
    const { rows } = await this.query<Record<"pid" | "waits" | "progress" | "standby" | "own", string>>({
      text: `select a.pid, a.wait_event in ('ClientRead', 'ClientWrite') as waits, a.pid = pg_backend_pid() as own,
          concat(a.state_change, ' ', c.bytes_processed) as progress, pg_is_in_recovery() as standby
        from pg_stat_activity a left join pg_stat_progress_copy c using (pid)
        where a.pid = any($1::integer[]) or a.pid = pg_backend_pid()`,
      values: [pids],
      types: parsersOf(new Map()),
    })
    const own = rows.find((row) => row.own === "t")
    if (!own || Number(own.pid) !== pidOf(this)) return undefined
    const backendOf = (pid: number): Backend => {
      const row = rows.find((one) => one !== own && Number(one.pid) === pid)
      // One address may spread its connections over several standbys, so the process may be on another.
      if (!row) return { state: own.standby === "t" ? "working" : "gone" }
      return row.waits === "t" ? { state: "waiting", progress: row.progress } : { state: "working" }
    }
    return new Map(pids.map((pid) => [pid, backendOf(pid)]))
  }

  /** Frees the locks of a lost connection. After a failover its id may be a stranger's, which its age tells apart. */
  async terminate(pid: number, ageMs: number): Promise<void> {
    await this.query(
      `select pg_terminate_backend(pid) from pg_stat_activity
        where pid = $1 and usename = session_user and datname = current_database()
          and abs(extract(epoch from now() - backend_start) * 1000 - $2) < 5000`,
      [pid, Math.round(ageMs)],
    )
  }
}
