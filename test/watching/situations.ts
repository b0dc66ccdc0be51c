import { setMaxListeners } from "node:events"
import { setTimeout as sleep } from "node:timers/promises"
import { onTestFinished } from "vitest"
import { postgresTables } from "../../src/destinations.ts"
import { files } from "../../src/sources.ts"
import { clientOn, ledgerOn } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { plan } from "../support/runs.ts"

/** The URL of a role with the grants that the docs give. */
export const readerOf = async (db, query) => {
  const role = `reader_${crypto.randomUUID().slice(0, 8)}`
  await query(`
    create role ${role} login password 'x'; alter role ${role} set default_transaction_read_only = on;
    grant usage on schema loadledger to ${role}; grant select on all tables in schema loadledger to ${role}`)
  return Object.assign(new URL(db), { username: role, password: "x" }).href
}

/** Ways to get runs into trouble in one workspace. All are stopped when the test ends. */
export const troubleIn = async ({ db, query, file }) => {
  const ledger = await ledgerOn(db)
  const stop = new AbortController()
  const { signal } = stop
  setMaxListeners(100, signal)
  onTestFinished(async () => {
    stop.abort()
    // Closing the ledger would wait for them.
    await query(
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'",
    )
  })
  const inBackground = (work) => void work.catch(() => {})
  const step = { stream: "orders", from: undefined, cursor: "1", records: 1 }

  return {
    ledger,
    signal,
    inBackground,
    step,
    /** Somebody else's session, which runs a text in a transaction and stays there. */
    stranger: async (text) => {
      const client = await clientOn(`${db}?application_name=migrator`)
      const { pid } = (await client.query("select pg_backend_pid() as pid")).rows[0]
      return { pid, client, done: client.query(`begin; ${text}`).catch(() => {}) }
    },
    /** A table whose every row takes some seconds. */
    slowTable: (name, seconds) =>
      query(`
        create table ${name} (n bigint);
        create function ${name}() returns trigger language plpgsql as $$ begin perform pg_sleep(${seconds}); return new; end $$;
        create trigger slow before insert on ${name} for each row execute function ${name}()`),
    /** Loads a file of 1,000 rows into the table of the pipeline's name. */
    load: (pipeline) =>
      inBackground(
        ledger.load({
          pipeline,
          source: files([file(`${pipeline}.csv`, `n\n${linesFrom(1, 1000)}`)]),
          into: postgresTables({ table: pipeline }),
          signal,
        }),
      ),
    commit: (pipeline, write) => inBackground(ledger.withRun(pipeline, { signal }, (run) => run.commit(step, write))),
    /** Starts a run, and does something with it twice a second. */
    keepOn: async (pipeline, first, next) => {
      const run = await ledger.startRun(pipeline, plan)
      const held = await first(run)
      inBackground(
        (async () => {
          for (let turn = 1; ; turn++) await next(run, turn, await sleep(500, held, { signal }))
        })(),
      )
    },
  }
}

/** Waits for an explanation that matches, and gives it. */
export const explanationLike = async (ledger, pipeline, wanted) => {
  let last
  const look = async () => (last = await sleep(200).then(() => ledger.explain(pipeline).catch(() => undefined)))
  await until(look, pipeline).toMatchObject(wanted)
  return last
}
