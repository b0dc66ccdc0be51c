import { createReadStream, createWriteStream, writeFileSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { pipeline } from "node:stream/promises"
import { ordersFile } from "./orders.js"
import { pathOf, runProgram } from "./programs.js"

const properties = {
  id: { type: "integer" },
  customer_id: { type: "integer" },
  email: { type: "string" },
  status: { type: "string" },
  quantity: { type: "integer" },
  amount: { type: "number" },
  paid: { type: "boolean" },
  placed_at: { type: "string", format: "date-time" },
  deliver_on: { type: "string", format: "date" },
  note: { type: "string" },
}

const startMs = Date.UTC(2025, 0, 1)
const descriptor = '"stream_descriptor":{"name":"orders"}'

const catalogIn = (folder) => {
  const stream = { name: "orders", json_schema: { type: "object", properties } }
  const file = join(folder, "catalog.json")
  writeFileSync(
    file,
    JSON.stringify({ streams: [{ stream, sync_mode: "incremental", destination_sync_mode: "append" }] }),
  )
  return file
}

/** Each appends to the table `orders`, with the protocol's metadata columns. */
export const protocols = {
  singer: {
    argsIn: () => ["singer"],
    first: `${JSON.stringify({ type: "SCHEMA", stream: "public-orders", schema: { properties } })}\n`,
    record: (json, n) =>
      `{"type":"RECORD","stream":"public-orders","record":${json},"time_extracted":"${new Date(startMs + n).toISOString()}"}\n`,
    state: (n) => `{"type":"STATE","value":{"bookmarks":{"public-orders":{"id":${n}}}}}\n`,
    last: "",
  },
  airbyte: {
    argsIn: (folder) => {
      writeFileSync(join(folder, "config.json"), "{}")
      return ["airbyte", "write", "--config", join(folder, "config.json"), "--catalog", catalogIn(folder)]
    },
    first: "",
    record: (json, n) => `{"type":"RECORD","record":{"stream":"orders","data":${json},"emitted_at":${startMs + n}}}\n`,
    state: (n) => `{"type":"STATE","state":{"type":"STREAM","stream":{${descriptor},"stream_state":{"id":${n}}}}}\n`,
    last: `{"type":"TRACE","trace":{"type":"STREAM_STATUS","emitted_at":0,"stream_status":{${descriptor},"status":"COMPLETE"}}}\n`,
  },
}

async function* chunksOf({ first, record, state, last }, orders, stateEvery) {
  let [chunk, count] = [first, 0]
  for await (const json of createInterface({ input: createReadStream(orders) })) {
    count++
    chunk += record(json, count) + (count % stateEvery === 0 ? state(count) : "")
    if (count % 1000 > 0) continue
    yield chunk
    chunk = ""
  }
  yield chunk + last
}

/** Writes the orders as messages. Returns a contender that pipes them into the command, and checks what comes of it. */
export const pipingOrders = async (bench, name, rows, stateEvery) => {
  const protocol = protocols[name]
  const file = join(bench.folder, `${name}-${rows}-${stateEvery}.messages`)
  const orders = await ordersFile(bench, "jsonl", rows)
  await pipeline(chunksOf(protocol, orders, stateEvery), createWriteStream(file, { flush: true }))
  const node = [process.execPath, "--import", new URL("peak-memory.js", import.meta.url).href]
  const command = [...node, pathOf("../../dist/src/bin.js"), ...protocol.argsIn(bench.folder)]

  return async (db) => {
    const { seconds, machineCpuMs, stdout, aside } = await runProgram("sh", [
      "-c",
      'cat "$0" | "$@"',
      file,
      ...command,
      "--db",
      db,
    ])
    const [{ count, sum }] = await bench.query(db, "select count(*), sum(id) from orders")
    const echoed = stdout.split("\n").length - 1
    if (Number(count) !== rows || Number(sum) !== (rows * (rows + 1)) / 2 || echoed !== Math.floor(rows / stateEvery))
      throw new Error(
        `Of ${rows} records, ${name} loaded ${count} whose ids add up to ${sum}, and echoed ${echoed} states.`,
      )
    return { rate: rows / seconds, machineCpuMs, peakMegabytes: Number(aside) / 1e6 }
  }
}
