import pg from "pg"
import { postgresTables } from "../../dist/src/destinations.js"
import { openLedger } from "../../dist/src/index.js"

// A job that rolls over and prunes itself. It prints what it and its ledger take, at even steps of its checkpoints.

const { db, door, checkpoints, samples } = JSON.parse(process.argv[2])
const endless = { rollover: { events: 10_000 }, retain: { runs: 3 } }
const sizeOfLedger = `
  select sum(pg_total_relation_size(oid)) as bytes
  from pg_class where relnamespace = 'loadledger'::regnamespace and relkind = 'r'`
const locks = "select count(*) as locks from pg_locks where locktype = 'advisory'"

const [ledger, client] = [await openLedger({ db }), await new pg.Client(db).connect()]
const taken = []
let lastMs = performance.now()

/** The rate of a statement that owes nothing to the ledger, which shows how fast the machine is at this moment. */
const bareRate = async () => {
  const [count, startedAtMs] = [300, performance.now()]
  for (let done = 0; done < count; done++) await client.query("insert into bare values ($1)", [done])
  return (1000 * count) / (performance.now() - startedAtMs)
}

const sampleAt = async (done) => {
  const step = Math.ceil(checkpoints / samples)
  if (done % step !== 0) return
  const rate = (1000 * step) / (performance.now() - lastMs)
  const [{ rows }, { rows: held }] = [await client.query(sizeOfLedger), await client.query(locks)]
  globalThis.gc()
  const { heapUsed, rss } = process.memoryUsage()
  taken.push({
    rate,
    share: rate / (await bareRate()),
    disk: Number(rows[0].bytes),
    heap: heapUsed,
    rss,
    locks: Number(held[0].locks),
  })
  lastMs = performance.now()
}

const doors = {
  commit: async () => {
    await client.query("create table orders (id integer)")
    await ledger.withRun("orders", endless, async (run) => {
      for (let id = 1; id <= checkpoints; id++) {
        const step = { stream: "orders", from: id === 1 ? undefined : String(id - 1), cursor: String(id), records: 1 }
        await run.commit(step, (tx) => tx.query("insert into orders values ($1)", [id]))
        await sampleAt(id)
      }
    })
  },
  load: () =>
    ledger.load({
      ...endless,
      pipeline: "orders",
      batchRows: 1,
      source: async function* () {
        for (let id = 1; id <= checkpoints; id++) {
          yield { stream: "orders", rows: [{ id }], cursor: String(id) }
          await sampleAt(id)
        }
      },
      into: postgresTables(),
    }),
}

await client.query("create table bare (n integer)")
await doors[door]()
const [{ rows, ids }] = (await client.query("select count(*) as rows, count(distinct id) as ids from orders")).rows
if (Number(rows) !== checkpoints || ids !== rows) throw new Error(`The table has ${rows} rows with ${ids} ids.`)
console.log(JSON.stringify({ taken, runs: (await ledger.runs()).at(-1).run }))
await Promise.all([ledger.close(), client.end()])
