import { spawn } from "node:child_process"
import { createInterface } from "node:readline"
import { setTimeout as after } from "node:timers/promises"
import { openLedger } from "loadledger"
import pg from "pg"
import { atLeast, atMost, median, printFigure, printRatio } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

/** Sixteen producers fill a log, and a projection that sums their records by partition then reads it. */
const catchingUp = (bench) => async (db) => {
  const workload = { db, entry: "loadledger", producers: 16, runs: 1, reportsEach: bench.scaled(3000) }
  const { stdout } = await runProgram(process.execPath, [pathOf("ledger-producers.js"), JSON.stringify(workload)])
  await bench.query(db, "create table totals (partition integer primary key, records bigint)")
  const ledger = await openLedger({ db })
  const startedAtMs = performance.now()
  const { events } = await ledger.project({
    name: "totals",
    types: ["BatchRecorded"],
    follow: false,
    apply: (page, tx) =>
      tx.query(
        `insert into totals select partition, sum(records) from unnest($1::integer[], $2::bigint[]) e (partition, records)
         group by 1 on conflict (partition) do update set records = totals.records + excluded.records`,
        [page.map(({ data }) => data.partition), page.map(({ data }) => data.postings[0].records)],
      ),
  })
  const read = (1000 * events) / (performance.now() - startedAtMs)
  const [{ same }] = await bench.query(
    db,
    "select (select sum(records) from totals) = (select sum(complete) from loadledger.partitions) as same",
  )
  await ledger.close()
  if (!same) throw new Error("The projection's totals are not the ledger's.")
  return { written: JSON.parse(stdout).rate, read }
}

/** From just before a commit until a subscriber in another process has its release. */
const delay = (bench) => async (db) => {
  const ledger = await openLedger({ db })
  const child = spawn(process.execPath, [pathOf("subscriber.js"), db], { stdio: ["ignore", "pipe", "inherit"] })
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const delays = await ledger.withRun("p", async (run) => {
    const all = []
    for (let page = 0; page <= bench.scaled(100); page++) {
      await after(Math.random() * 100)
      const sentAtMs = Date.now()
      await run.commit({ stream: "s", from: await run.position("s"), cursor: String(page), records: 1 }, () => {})
      all.push(Number((await lines.next()).value) - sentAtMs)
    }
    return all.slice(1)
  })
  child.kill()
  await ledger.close()
  return median(delays)
}

/** Every query goes through pg's client, so they are counted there. */
const idling = (bench) => async (db) => {
  const ledger = await openLedger({ db })
  const pipelines = bench.scaled(1000)
  for (let at = 0; at < pipelines; at++) await ledger.withRun(`p${at}`, () => {})
  const events = ledger.subscribe({ types: ["RunFinished"] })
  for (let at = 0; at < pipelines; at++) await events.next()
  const { query } = pg.Client.prototype
  const sent = []
  pg.Client.prototype.query = function (...args) {
    const startedAtMs = performance.now()
    const result = query.apply(this, args)
    const note = () => sent.push({ isLook: args[0].text?.includes("digest"), ms: performance.now() - startedAtMs })
    void result.then(note, () => {})
    return result
  }
  void events.next()
  await after(3000)
  pg.Client.prototype.query = query
  await events.return()
  await ledger.close()
  return { queries: sent.length / sent.filter(({ isLook }) => isLook).length, ms: median(sent.map(({ ms }) => ms)) }
}

/** What the readers of the log cost, and how far behind they are. */
export default async (bench) => {
  const rounds = await bench.interleave({ catchingUp: catchingUp(bench), delay: delay(bench), idling: idling(bench) })
  const figuresOf = (name, figure) => rounds[name].map((round) => round[figure])
  const [written, read] = [figuresOf("catchingUp", "written"), figuresOf("catchingUp", "read")]
  printFigure("16 producers write", written, "events/s")
  printFigure("a projection catches up", read, "events/s")
  printRatio("the projection against the producers", read, written, atLeast(5))
  printFigure("to a subscriber in another process", rounds.delay, "ms", atMost(150))
  printFigure("a look at 1,000 idle pipelines", figuresOf("idling", "queries"), "queries", atMost(1))
  printFigure("its time", figuresOf("idling", "ms"), "ms")
}
