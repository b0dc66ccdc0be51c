import { appendFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as after } from "node:timers/promises"
import { expect } from "vitest"
import { keyOf } from "../reading/logs.ts"
import { isBrief } from "../support/brief.ts"
import { clientOn, itOnServer, ledgerOn, scratchFolder, serverDatabase } from "../support/databases.ts"
import { ledgerProcess } from "../support/ledger-process.ts"
import { until } from "../support/loads.ts"
import { seeded } from "./killing.ts"

const kills = Number(process.env.LOADLEDGER_KILLS ?? (isBrief ? 3 : 5))

/** Eight writers in each of two processes, which share four of the pipelines. They take over from each other, and from the dead. */
const writers = `
  const ledger = await openLedger({ db: input.db })
  say("ready")
  await Promise.all(Array.from({ length: 8 }, async (_, writer) => {
    for (;;)
      await ledger.withRun("p" + ((input.first + writer) % 12), { takeover: true }, async (run) => {
        for (let left = 8; left > 0; left--) {
          const from = await run.position("s")
          await run.commit({ stream: "s", from, cursor: String(Number(from ?? 0) + 1), records: 5 }, () => {})
        }
      }).catch(() => {}).then(() => new Promise((resolve) => setTimeout(resolve, 100)))
  }))`

const projector = `
  const ledger = await openLedger({ db: input.db })
  say("ready")
  await ledger.project({
    name: "copy",
    apply: (events, tx) =>
      tx.query("insert into seen (key) select unnest($1::text[])", [events.map((e) => [e.pipeline, e.run, e.seq].join("/"))]),
  })`

/** Each line is written whole, with the position that the next process goes on from. */
const subscriber = `
  const { appendFileSync, readFileSync } = await import("node:fs")
  const ledger = await openLedger({ db: input.db })
  const after = readFileSync(input.file, "utf8").split("\\n").at(-2)?.split(" ")[1]
  say("ready")
  for await (const e of ledger.subscribe({ after }))
    appendFileSync(input.file, [e.pipeline, e.run, e.seq].join("/") + " " + e.position + "\\n")`

const pipelines = Array.from({ length: 12 }, (_, at) => `p${at}`)

/** Nothing keeps a run for a subscriber. So a projection stands in for it, and stops at the run that it has reached. */
const keepFrom = (ledger, pipeline, run) =>
  ledger
    .project({
      name: `for ${pipeline}`,
      pipeline,
      follow: false,
      apply: ([event]) => event.run >= run && Promise.reject("stop"),
    })
    .catch((error) => expect(error).toBe("stop"))

const byPipeline = (keys) => keys.toSorted((a, b) => a.split("/")[0].localeCompare(b.split("/")[0]))

itOnServer(
  "a subscriber and a projection get exactly the log, through kills, takeovers and prunes",
  { timeout: 900_000 },
  async () => {
    const { db, query } = await serverDatabase()
    const [ledger, random, folder] = [await ledgerOn(db), seeded(20_261_229), scratchFolder()]
    const file = join(folder, "events")
    appendFileSync(file, "")
    await query("create table seen (id serial, key text); create table other (n integer)")
    await ledger.project({ name: "copy", apply: () => {}, follow: false })
    await (await clientOn(db)).query("begin; insert into other values (1)")

    const roles = [
      () => ledgerProcess({ db, first: 0 }, writers),
      () => ledgerProcess({ db, first: 4 }, writers),
      () => ledgerProcess({ db }, projector),
      () => ledgerProcess({ db }, projector),
      () => ledgerProcess({ db, file }, subscriber),
    ]
    const running = roles.map((start) => start())
    await Promise.all(running.map(({ next }) => next()))
    const heard = () =>
      readFileSync(file, "utf8")
        .split("\n")
        .slice(0, -1)
        .map((line) => line.split(" ")[0])

    const pruned = []
    for (let kill = 0; kill < kills || pruned.length === 0; kill++) {
      await after(200 + random() * 500)
      const role = (3 * kill + 4) % roles.length
      await running[role].kill()
      const reached = new Map(heard().map((key) => [key.split("/")[0], Number(key.split("/")[1])]))
      for (const pipeline of pipelines) await keepFrom(ledger, pipeline, reached.get(pipeline) ?? 0)
      const archive = join(folder, `archive ${kill}`)
      await ledger.prune({ archive })
      const rows = readFileSync(archive, "utf8").split("\n").slice(0, -1)
      pruned.push(...rows.map((line) => JSON.parse(line)).filter(({ view }) => view === "events"))
      running[role] = roles[role]()
      await running[role].next()
    }
    for (const writer of running.slice(0, 2)) await writer.kill()
    await until(() =>
      query(
        "select 1 from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())",
      ),
    ).toEqual([])

    const log = [...pruned, ...(await ledger.events())].sort((a, b) => a.run - b.run || a.seq - b.seq)
    const expected = byPipeline(log.map(keyOf))
    await until(() => [heard().length >= log.length]).toEqual([true])
    await until(async () => (await ledger.projections())[0]).toMatchObject({ name: "copy", lag: 0, error: null })
    expect(byPipeline(heard())).toEqual(expected)
    expect(byPipeline((await query("select key from seen order by id")).flat())).toEqual(expected)
    expect(log.map(({ type }) => type)).toContain("RunSuperseded")
  },
)
