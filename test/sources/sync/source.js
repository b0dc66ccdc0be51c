// A source of the keyless records 1 to --count, in either protocol. It resumes after the number in its state.
import { readFileSync, statSync, writeSync } from "node:fs"
import { setTimeout as after } from "node:timers/promises"
import { parseArgs } from "node:util"

const names = ["catalog", "state", "count", "every", "pause", "then", "token"]
const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]))
const { values, positionals } = parseArgs({ allowPositionals: true, options })
const { count, every = 10, pause = 0, then } = values

const stream_descriptor = { name: "t" }
const status = (status) => ({
  type: "TRACE",
  trace: { type: "STREAM_STATUS", emitted_at: 0, stream_status: { stream_descriptor, status } },
})
const airbyte = {
  position: ([state]) => state.stream.stream_state.n,
  first: status("STARTED"),
  record: (n) => ({ type: "RECORD", record: { stream: "t", data: { n }, emitted_at: 0 } }),
  state: (n) => ({ type: "STATE", state: { type: "STREAM", stream: { stream_descriptor, stream_state: { n } } } }),
  last: status("COMPLETE"),
}
const singer = {
  position: (state) => state.n,
  first: { type: "SCHEMA", stream: "public-t", schema: { properties: { n: { type: "integer" } } } },
  record: (n) => ({ type: "RECORD", stream: "public-t", record: { n } }),
  state: (n) => ({ type: "STATE", value: { n } }),
}

const protocol = positionals.includes("read") ? airbyte : singer
const send = (message) => process.stdout.write(`${JSON.stringify(message)}\n`)
const from = values.state ? protocol.position(JSON.parse(readFileSync(values.state, "utf8"))) : 0
const stateFile = values.state ? `${String(values.state)} ${(statSync(values.state).mode & 0o777).toString(8)}` : "none"
writeSync(2, `\u001b[2Jsource ${process.pid} starts after ${from}, state file ${stateFile}\n`)

send(protocol.first)
for (let n = from + 1; n <= Number(count); n++) {
  send(protocol.record(n))
  if (n % every !== 0) continue
  send(protocol.state(n))
  if (pause > 0) await after(Number(pause))
}
if (then === "hang") setInterval(() => {}, 1000)
else if (then === "fail") process.exitCode = 7
else if (protocol.last) send(protocol.last)
