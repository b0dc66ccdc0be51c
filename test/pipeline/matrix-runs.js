// Nothing here needs vitest, so that the scripts that record a release run a case just as the tests do.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as after } from "node:timers/promises"
import pg from "pg"
import { files } from "./matrix-inputs.js"

/** Rows as arrays of text, as Postgres prints them. `db` is a URL, or the `query` of an open embedded database. */
export const query = async (db, text) => {
  if (typeof db === "function") return db(text)
  const client = await new pg.Client({ connectionString: db, options: "-c timezone=UTC" }).connect()
  try {
    return [await client.query({ text, types: { getTypeParser: () => String }, rowMode: "array" })].flat().at(-1).rows
  } finally {
    await client.end()
  }
}

/** What a script has in place of the tests' `startProgram`. */
export const startPlainly = (program, args) => {
  const child = spawn(program, args, { env: { PATH: process.env.PATH }, stdio: ["pipe", "ignore", "pipe"] })
  let stderr = ""
  child.stdin.on("error", () => {})
  child.stderr.on("data", (text) => (stderr += text))
  return { child, ended: once(child, "close").then(([code, signal]) => ({ code: code ?? signal, stderr })) }
}

/** Where a case runs. The input files are large, so places may share the folder `inputs`. */
export const placeOf = ({ bin, start, db, folder, inputs = folder, name = "shop" }) => {
  const own = join(folder, name)
  for (const path of [own, inputs]) mkdirSync(path, { recursive: true })
  return {
    bin,
    db,
    name,
    directory: join(own, "objects"),
    hold: join(own, "hold"),
    start: (args) => start(process.execPath, args),
    input: (file) => {
      if (!existsSync(join(inputs, file))) writeFileSync(join(inputs, file), files[file]())
      return join(inputs, file)
    },
    json: (file, value) => {
      writeFileSync(join(own, `${file}.json`), JSON.stringify(value))
      return join(own, `${file}.json`)
    },
  }
}

/** Runs a command to its end, and gives its exit code. That is 3 if it has set a record aside. */
export const run = async (place, command) => {
  const { args, input } = command(place)
  const { child, ended } = place.start(args)
  child.stdin.end(input)
  const { code, stderr } = await ended
  if (code !== 0 && code !== 3) throw new Error(`The load ended with ${code}:\n${stderr}`)
  return code
}

export const loadEarlier = async (place, { earlier }) => {
  await query(place.db, `create schema ${place.name}`)
  await run(place, earlier.command)
}

/** The pipeline and number of a case's newest run, as SQL. Every named pipeline begins with the name of a schema. */
export const newestRun = ({ name }, { isUnnamed }) => {
  const own = isUnnamed
    ? "split_part(pipeline, '-earlier', 1) not in (select nspname from pg_namespace)"
    : `pipeline = '${name}'`
  return `(pipeline, run) = (select pipeline, run from loadledger.runs where ${own} order by started_at desc limit 1)`
}

export const until = async (db, condition, giveUp = async () => {}) => {
  const client = await new pg.Client(db).connect()
  try {
    for (let tries = 0; !(await client.query(`select ${condition} as met`)).rows[0].met; tries++) {
      await giveUp()
      if (tries === 1000) throw new Error(`This never came true: ${condition}`)
      await after(40)
    }
  } finally {
    await client.end()
  }
}

/**
 * Holds up every write to the log once the condition is true, which stops a load of files in any mode and into any
 * destination. The name of the log's table is all that it knows of the product, beyond the views.
 */
const gateOn = async (db, condition) => {
  const keeper = await new pg.Client(db).on("error", () => {}).connect()
  await keeper.query(`
    select pg_advisory_lock(7, 7);
    create function public.gate() returns trigger language plpgsql as $$ begin
      if ${condition} then perform pg_advisory_xact_lock_shared(7, 7); end if;
      return null;
    end $$;
    create trigger gate before insert on loadledger.event execute function public.gate()`)
  return keeper
}

const here = "(select oid from pg_database where datname = current_database())"
const isAtGate = `exists (select from pg_locks where database = ${here} and (classid, objid) = (7, 7) and not granted)`
const isAlone = `not exists (select from pg_stat_activity where datid = ${here} and application_name = 'loadledger')`

/** Whether a case has got as far as it is to get before its kill, as SQL. */
export const isDueFor = (place, one, { released, staged } = one.kill) =>
  released
    ? `(select sum(records) >= ${released} from loadledger.checkpoints where ${newestRun(place, one)} and status = 'released')`
    : `(select sum(staged + persisted + complete) >= ${staged} from loadledger.partitions where ${newestRun(place, one)})`

/** Starts a case, and resolves once it is held midway, with what `killAll` needs. */
export const holdMidway = async (place, one) => {
  const { gate, input } = one.kill
  const isDue = isDueFor(place, one)
  const keeper = gate && (await gateOn(place.db, isDue))
  writeFileSync(place.hold, "")
  const { child, ended } = place.start(one.command(place).args)
  if (input) child.stdin.write(input())
  await until(place.db, gate ? `${isAtGate} and ${isDueFor(place, one, { released: 1 })}` : isDue, async () => {
    if (child.exitCode !== null) throw new Error(`The load ended before it was killed:\n${(await ended).stderr}`)
  })
  return { place, child, ended, keeper }
}

/** Kills loads that are held in one database, and waits until the server has noticed. Gives how each one ended. */
export const killAll = async (held) => {
  for (const { child } of held) child.kill("SIGKILL")
  for (const { place } of held) rmSync(place.hold)
  const endings = await Promise.all(held.map(({ ended }) => ended))
  for (const { keeper } of held) if (keeper) await keeper.end()
  const { db } = held[0].place
  await until(db, isAlone)
  await query(db, "drop function if exists public.gate cascade")
  return endings.map(({ code }) => code)
}

/** How many records the newest run of a case has read. */
export const recordsRead = async (place, one) =>
  Number(await query(place.db, `select records_read from loadledger.runs where ${newestRun(place, one)}`))
