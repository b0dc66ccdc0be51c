// node work.js begin|finish <db> <folder>
// Each kind of work that can be left half done. "begin" takes them all halfway and then kills itself. "finish" runs them
// again on what that left, and prints what each of them found. The dump of 0.2.0 is of this program, so a later release
// may add kinds, and must leave these as they are.
import { utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { objects, postgresTables } from "../../../build/src/destinations.js"
import { ledgerLayer, mapStage, runLoader } from "../../../build/src/effect.js"
import { openLedger } from "../../../build/src/index.js"
import { finishLoad } from "../../../build/src/slices/finish.js"
import { makeLoaders } from "../../../build/src/slices/loaders.js"
import { planLoad } from "../../../build/src/slices/plan.js"
import { airbyteConnector, files, postgresSource, singerTap } from "../../../build/src/sources.js"
import { query, until } from "../../pipeline/matrix-runs.js"

const [phase, db, folder] = process.argv.slice(2)
const isCut = phase === "begin"
const isServer = db.startsWith("postgres:")
const never = new Promise(() => {})
const ledger = await openLedger({ db })

const csv = (name, ...ids) => {
  const path = join(folder, name)
  writeFileSync(path, `id\n${ids.join("\n")}\n`)
  utimesSync(path, 1e9, 1e9)
  return path
}

const hasReleased = (pipeline, records) =>
  `(select sum(records) >= ${records} from loadledger.checkpoints where pipeline = '${pipeline}' and status = 'released')`

/** Leaves a load hanging once it has released so many records and `also` is true. Or finishes it, and says how many it read. */
const load = async (options, released, also = "true") => {
  const loading = ledger.load({ batchRows: 2, ...options })
  if (!isCut) return (await loading).read
  const ended = loading.then(() => Promise.reject(new Error(`${options.pipeline} was not left half done.`)))
  return Promise.race([ended, until(db, `${hasReleased(options.pipeline, released)} and ${also}`)])
}

const hasStaged = (pipeline) =>
  `exists (select from loadledger.partitions where pipeline = '${pipeline}' and staged > 0)`

// An overwrite resumes only if the text of this function is the same.
const hangAt7 = (row) => (isCut && row.id === "7" ? never : row)

/** Pages of one stream. When cut, the second is sent without its cursor, and nothing follows. */
const pages = (stream, ...all) =>
  async function* ({ cursor }) {
    for (let at = Number(cursor(stream) ?? 0); at < all.length; at++) {
      const isHeld = isCut && at === 1
      yield { stream, rows: all[at], cursor: isHeld ? undefined : String(at + 1) }
      if (isHeld) await never
    }
  }

const connector = (protocol) => [
  process.execPath,
  fileURLToPath(new URL("connector.js", import.meta.url)),
  protocol,
  isCut ? "cut" : "whole",
]
const tasks = { write: { reaches: "complete" } }
const inEffect = (effect) => Effect.runPromise(Effect.provide(effect, [ledgerLayer({ db }), Logger.layer([])]))

/** The database that is replicated. No dump has it or its slot, so it is made anew, with two more rows the second time. */
const shop = db.replace(/\/\w+$/, "/shop")
const openShop = async () => {
  await query(db, "create database shop")
  for (const table of ["followed", "polled"])
    await query(
      shop,
      `create table ${table} (id int primary key); insert into ${table} select generate_series(1, ${isCut ? 2 : 4})`,
    )
}

const anywhere = {
  /** With a reject, and a file that has been undone. Afterwards a file that the stored release loaded is undone. */
  async direct() {
    const [a, b, c] = [csv("a.csv", 1, 2), csv("b.csv", 3, 4), csv("c.csv", 5, "too,long", 7, 8)]
    const options = { pipeline: "direct", into: postgresTables({ table: "direct", lineage: true }), maxErrors: 1 }
    if (isCut) {
      await ledger.load({ ...options, source: files([a, b]) })
      await ledger.undo({ pipeline: "direct", file: b })
    }
    const read = await load({ ...options, source: files(isCut ? [a, c] : [a, b, c]), transform: hangAt7 }, 6)
    return isCut || [read, (await ledger.undo({ pipeline: "direct", file: a })).rows]
  },

  async overwrite() {
    if (isCut) await query(db, "create table overwritten as select 900 as id")
    const into = postgresTables({ table: "overwritten", mode: "overwrite" })
    return load({ pipeline: "overwrite", source: files(csv("d.csv", 5, 6, 7, 8)), into, transform: hangAt7 }, 2)
  },

  /** The last page has an older record of the row that the first has deleted. */
  staged() {
    const row = (id, at, op = "I") => ({ id, at, op })
    const source = pages("staged", [row(1, 5), row(2, 5, "D")], [row(3, 5), row(4, 5)], [row(2, 4)])
    const into = postgresTables({ mode: "upsert", key: ["id"], newestBy: "at", deleteWhen: "op=D" })
    return load({ pipeline: "staged", source, into }, 2, hasStaged("staged"))
  },

  /** The second page fills a part, and a batch follows that, so its upload has begun. */
  objects() {
    const into = [postgresTables(), objects(join(folder, "objects"), { partSize: 1024 })]
    const hasUpload = "(select count(upload_id) > 1 from loadledger.object where pipeline = 'objects')"
    return load(
      {
        pipeline: "objects",
        batchRows: 1,
        source: pages("beside", [{ id: 1 }, { id: 2 }], [{ id: 3, text: "x".repeat(2500) }, { id: 4 }]),
        into,
      },
      2,
      hasUpload,
    )
  },

  async singer() {
    if (isCut)
      await query(
        db,
        "create table versioned (id bigint primary key, _sdc_table_version bigint); insert into versioned values (900, 1)",
      )
    const source = singerTap(connector("singer"), { config: { default_target_schema: "public", hard_delete: true } })
    return load({ pipeline: "singer", source, into: postgresTables() }, 2)
  },

  async airbyte() {
    const sourceAt = (generation, extent) => {
      const stream = { name: "refreshed", json_schema: { properties: { id: { type: "integer" } } } }
      const generations = { generation_id: generation, minimum_generation_id: generation, sync_id: generation }
      const catalog = {
        streams: [{ stream, sync_mode: "incremental", destination_sync_mode: "overwrite", ...generations }],
      }
      return airbyteConnector(connector("airbyte").with(-1, extent), { config: { schema: "public" }, catalog })
    }
    const options = { pipeline: "airbyte", into: postgresTables() }
    if (isCut) await ledger.load({ ...options, source: sourceAt(1, "whole") })
    return load({ ...options, source: sourceAt(2, isCut ? "cut" : "whole") }, 6)
  },

  /** A series that has rolled over. The last step of the stored release is sent again. */
  async commits() {
    const run = await ledger.startRun("commits", {
      rollover: { events: 8 },
      retain: { runs: 10 },
      labels: { team: "a" },
    })
    const repeats = []
    for (const id of isCut ? [1, 2, 3] : [3, 4]) {
      const step = { stream: "s", from: id === 1 ? undefined : String(id - 1), cursor: String(id), records: 1 }
      const text = `create table if not exists committed (id int); insert into committed values (${id})`
      repeats.push((await run.commit(step, (tx) => tx.query(text))).repeated)
    }
    return repeats
  },

  async projection() {
    const apply = async (events, tx) => {
      await tx.query("create table if not exists projected (id int)")
      for (const { data } of events) await tx.query("insert into projected values ($1)", [data.cursor])
    }
    const interest = { pipeline: "commits", types: ["CheckpointReleased"] }
    return (await ledger.project({ name: "cursors", ...interest, apply, follow: false })).events
  },

  /** One host has done its part of a checkpoint. The other joins the same run. */
  async hosts() {
    if (isCut) await ledger.startRun("hosts", { tasks, streams: ["a", "b"], hosts: ["a", "b"] })
    const name = isCut ? "a" : "b"
    const host = await ledger.joinRun("hosts", 1, { host: name, exclusive: true, streams: [name] })
    const tally = await host.read(name, 3)
    await host.checkpoint({ number: 1, cursor: "page=1" })
    await host.task("write").record({ batch: name, state: "complete", tally })
    return (await ledger.checkpoints({ pipeline: "hosts" })).map(({ status, records }) => [status, records])
  },

  /** The events that no other kind writes. */
  async pins() {
    if (!isCut) return (await ledger.startRun("new", { tasks, seed: "hosted@launch" })).cursor()
    const both = { ...tasks, spare: { reaches: "complete" } }
    await ledger.startRun("hosted", { tasks: both })
    await (await ledger.startRun("hosted", { tasks: both, takeover: true })).fail("No luck.")
    await ledger.prune({ pipeline: "hosted" })
    await ledger.startRun("hosted", { tasks: both })
    const run = await ledger.startRun("hosted", { tasks: both, streams: ["s"], hosts: ["a"], takeover: true })
    await run.restart()
    await run.detach("spare", "It is not needed.")
    const host = await ledger.joinRun("hosted", run.number, { host: "a", exclusive: true })
    const tally = await host.read("s", 3)
    await host.checkpoint({ number: 1, cursor: "page=1" })
    await host.flush()
    await host
      .task("write")
      .record({ batch: "b", state: "complete", tally, buckets: [{ bucket: 7, records: 3, bytes: 30 }] })
    await host.endStream("s")
    await host.task("write").end("s")
    await host.finish()
    for (const pin of ["launch", "spare"]) await ledger.pin("hosted", pin)
    await ledger.unpin("hosted", "spare")
    return (await ledger.startRun("seeded", { tasks, seed: "hosted@launch" })).fail("No luck.")
  },

  /** Two pages share a commit and the second has a bad record, so the mark is moved back. */
  async mended() {
    const source = ({ cursor }) =>
      [1, isCut ? NaN : 2]
        .map((id, at) => ({ stream: "mended", rows: [{ id }], cursor: String(at + 1) }))
        .slice(Number(cursor("mended") ?? 0))
    const loading = ledger.load({ pipeline: "mended", source, into: postgresTables() })
    return isCut ? loading.catch(() => {}) : (await loading).read
  },
}

const sliced = (mode) => {
  const options = {
    id: `${mode} ${phase}`,
    pipeline: `sliced-${mode}`,
    source: files(["e", "f", "g"].map((name, at) => csv(`${name}.csv`, 2 * at + 1, 2 * at + 2))),
    into: [postgresTables({ table: `sliced_${mode}`, mode })],
  }
  return inEffect(
    Effect.scoped(
      Effect.gen(function* () {
        const loadSlice = yield* makeLoaders
        yield* planLoad(options)
        const open = `select slice from loadledger.slices where pipeline = '${options.pipeline}' and status <> 'done' order by 1`
        const slices = (yield* Effect.promise(() => query(db, open))).flat().map(Number)
        for (const slice of isCut ? slices.slice(1, 2) : slices) yield* loadSlice(options, slice, "worker")
        return isCut || (yield* finishLoad(options)).read
      }),
    ),
  )
}

const onServer = {
  slices: async () => [await sliced("append"), await sliced("overwrite")],

  /** Without its slot it must be refused, and a restart must bring the copy up to date. */
  async replication() {
    await openShop()
    const source = postgresSource({ from: shop, tables: ["followed"], follow: isCut })
    const options = { pipeline: "replication", source, into: postgresTables() }
    if (isCut) return load(options, 2)
    return [
      await load(options).catch(({ message }) => /Pass `restart`/.test(message) || message),
      await load({ ...options, restart: true }),
    ]
  },

  async polling() {
    const source = postgresSource({ from: shop, tables: ["polled"], cursorColumn: "id" })
    return (await ledger.load({ pipeline: "polling", source, into: postgresTables() })).read
  },
}

const parked = async () => {
  const written = []
  const running = inEffect(
    runLoader({
      pipeline: "parked",
      deadlines: isCut ? { parkAfterMs: 0 } : {},
      stages: mapStage({
        name: "write",
        reaches: "complete",
        map: ({ items }) => (isCut ? Effect.never : Effect.sync(() => void written.push(...items))),
      }),
      source: (feed) =>
        isCut ? Effect.andThen(feed.emit("s", [1n, new Date(0)], { cursor: "1" }), Effect.never) : Effect.void,
    }),
  )
  await (isCut ? until(db, hasReleased("parked", 2)) : running)
  return written.map((item) => `${item.constructor.name} ${Number(item)}`)
}

const found = {}
for (const [name, work] of Object.entries({ ...anywhere, ...(isServer && onServer) })) found[name] = await work()
// The runtime opens the database by itself, and the embedded one can be open only once.
if (!isCut) await ledger.close()
found.parked = await parked()
if (isCut) process.kill(process.pid, "SIGKILL")
console.log(JSON.stringify(found))
