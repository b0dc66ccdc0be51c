// A Singer tap, or with `read` an Airbyte source, that sends a state after every tenth record and resumes from one.
import { readFileSync } from "node:fs"
import { setTimeout as after } from "node:timers/promises"
import { parseArgs } from "node:util"
import { properties, recordsAfter } from "./records.js"

const options = {
  catalog: { type: "string" },
  state: { type: "string" },
  keyed: { type: "boolean" },
  pause: { type: "string", default: "0" },
}
const { values, positionals } = parseArgs({ allowPositionals: true, options })

const stream_descriptor = { name: "t" }
const status = (status) => ({
  type: "TRACE",
  trace: { type: "STREAM_STATUS", emitted_at: 0, stream_status: { stream_descriptor, status } },
})
const airbyte = {
  position: ([state]) => state?.stream.stream_state?.n,
  first: status("STARTED"),
  record: (data) => ({ type: "RECORD", record: { stream: "t", data, emitted_at: data.n } }),
  state: (n) => ({ type: "STATE", state: { type: "STREAM", stream: { stream_descriptor, stream_state: { n } } } }),
  last: status("COMPLETE"),
}
const singer = {
  position: (state) => state.n,
  first: { type: "SCHEMA", stream: "t", schema: { properties }, key_properties: values.keyed ? ["id"] : [] },
  record: (record) => ({ type: "RECORD", stream: "t", record }),
  state: (n) => ({ type: "STATE", value: { n } }),
}

const protocol = positionals.includes("read") ? airbyte : singer
const send = (message) => process.stdout.write(`${JSON.stringify(message)}\n`)

send(protocol.first)
for (const record of recordsAfter(values.state && protocol.position(JSON.parse(readFileSync(values.state, "utf8"))))) {
  send(protocol.record(record))
  if (record.n % 10 > 0) continue
  send(protocol.state(record.n))
  await after(Number(values.pause))
}
if (protocol.last) send(protocol.last)
