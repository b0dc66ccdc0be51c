import pg from "pg"
import { produce, recordsPerReport, workload } from "./producers.js"

// The least that a durable log can do: reports that wait together share one prepared INSERT, with no rule and no projection.

const client = await new pg.Client(workload.db).connect()
await client.query("create table event (producer integer, batch text, records integer, primary key (producer, batch))")
const insert = {
  name: "insert",
  text: "insert into event select * from jsonb_populate_recordset(null::event, $1)",
}

let waiting = []
let isDraining = false
const drain = async () => {
  while ((await new Promise(setImmediate), waiting.length > 0)) {
    const group = waiting
    waiting = []
    await client.query({ ...insert, values: [JSON.stringify(group.map(({ row }) => row))] })
    for (const { resolve } of group) resolve()
  }
  isDraining = false
}

await produce({
  report: (producer, batch) =>
    new Promise((resolve) => {
      waiting.push({ row: { producer, batch, records: recordsPerReport }, resolve })
      if (!isDraining) void drain()
      isDraining = true
    }),
  projectedRecords: async () => Number((await client.query("select sum(records) from event")).rows[0].sum),
})
await client.end()
