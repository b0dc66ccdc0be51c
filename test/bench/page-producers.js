import { openLedger } from "loadledger"
import pg from "pg"
import { columns, order } from "./orders.js"
import { produce, recordsPerReport, workload } from "./producers.js"

const { db, producers, runs, byHand } = workload
const pool = new pg.Pool({ connectionString: db, max: 16 })
await pool.query(`
  create table orders (${Object.entries(columns).map((column) => column.join(" "))});
  create table cursors (stream text primary key, cursor text);
  insert into cursors select 's' || n from generate_series(0, ${producers - 1}) n`)

let orders = 0
const insertPage = (client) => {
  const rows = Array.from({ length: recordsPerReport }, () => order(orders++))
  return client.query("insert into orders select * from jsonb_populate_recordset(null::orders, $1)", [
    JSON.stringify(rows),
  ])
}

const handWritten = async (producer, cursor) => {
  const client = await pool.connect()
  await client.query("begin")
  await insertPage(client)
  await client.query("update cursors set cursor = $1 where stream = $2", [cursor, `s${producer}`])
  await client.query("commit")
  client.release()
}

const ledger = byHand ? undefined : await openLedger({ db })
const handles = []
for (let number = 0; ledger && number < runs; number++) handles.push(await ledger.startRun(`pipeline-${number}`))
const cursors = []
const committed = async (producer, cursor) => {
  const step = { stream: `s${producer}`, from: cursors[producer], cursor, records: recordsPerReport }
  await handles[producer % runs].commit(step, insertPage)
  cursors[producer] = cursor
}

await produce({
  report: byHand ? handWritten : committed,
  projectedRecords: async () => Number((await pool.query("select count(*) from orders")).rows[0].count),
})
await Promise.all([ledger?.close(), pool.end()])
