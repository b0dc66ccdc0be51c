import { spawn } from "node:child_process"
import { once } from "node:events"
import { setTimeout as after } from "node:timers/promises"
import { awsEnvironment } from "../../support/s3-server.js"
import { checkAfterKill, checkAtEnd, oldRecord } from "./checks.js"

const hangsAfterMs = 180_000

const start = ({ folder }, args) => {
  const env = { PATH: process.env.PATH, TMPDIR: folder, ...awsEnvironment }
  const options = { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"], timeout: hangsAfterMs }
  const child = spawn(process.execPath, args, options)
  const load = { child, stderr: "", isOver: false }
  child.stderr.on("data", (text) => (load.stderr += text))
  load.ended = once(child, "close").then(([code, signal]) => {
    load.isOver = true
    return code ?? signal
  })
  return load
}

const expectSuccess = async (load) => {
  const code = await load.ended
  if (code !== 0) throw new Error(`A run ended with ${code}:\n${load.stderr}`)
}

const prepare = async ({ target, origin }, { into }) => {
  const table = "create table t (n bigint, id bigint, label text)"
  const { n, id, label } = oldRecord
  if (into.isOwnSql || into.mode === "overwrite") await target.query(table)
  if (into.mode === "overwrite") await target.query(`insert into t values (${n}, ${id}, '${label}')`)
  if (origin)
    await origin.query(`${table}; alter table t replica identity full; create sequence numbers start 301;
      insert into t select n, n % 450, 'first' from generate_series(1, 300) n`)
}

const change = `insert into t select n, n % 450, 'new' from nextval('numbers') n, generate_series(1, 2);
  update t set label = label || '!' where n = (select last_value - 100 from numbers);
  delete from t where n = (select last_value - 200 from numbers)`

const newestEvent = {
  name: "newest",
  text: "select run, seq::int from loadledger.events order by 1 desc, 2 desc limit 1",
}

/** Starts a run, and resolves once it has logged so many events after its first, or has ended. */
const startUntilLogged = async (place, args, events) => {
  const look = async () => (await place.target.query(newestEvent)).rows[0] ?? { run: 0 }
  const [before, load] = [await look(), start(place, args)]
  for (let now = before; !load.isOver && (now.run === before.run || now.seq <= events); now = await look()) {
    if (place.origin) await place.origin.query(change)
    await after(now.run === before.run || place.origin ? 50 : 15)
  }
  return load
}

/** Nobody else can look into the embedded database, so this waits for the load to print how many rows it has read. */
const startUntilSaid = async (place, args) => {
  const load = start(place, args)
  while (!load.isOver && !/\d rows\b/.test(load.stderr)) await after(15)
  return load
}

/**
 * Loads a pair in a new place, and kills up to `kills` runs of it. Early moments are the likeliest, since a run first
 * clears up after the one before. Gives the number of kills that hit, which is lower if a run got to its end.
 */
export const playRound = async (place, pair, kills, dice) => {
  const { source, into } = pair
  await prepare(place, pair)
  const args = source.args(place, into)
  let hits = 0
  for (; hits < kills; hits++) {
    const events = Math.floor((source.events + 1) ** dice.next()) - 1
    const load = await (into.isEmbedded ? startUntilSaid(place, args) : startUntilLogged(place, args, events))
    await after(dice.between(0, into.isEmbedded ? 300 : 40))
    load.child.kill("SIGKILL")
    if ((await load.ended) !== "SIGKILL") {
      await expectSuccess(load)
      break
    }
    await checkAfterKill(place, pair)
  }
  await expectSuccess(start(place, source.lastArgs?.(place) ?? args))
  await checkAtEnd(place, pair)
  return hits
}
