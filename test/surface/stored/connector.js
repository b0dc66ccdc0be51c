// node connector.js singer|airbyte cut|whole [--state FILE]
// A full read of the ids 1 to 4, with a state after every second. When cut, it sends three and waits for its loader's death.
import { readFileSync } from "node:fs"
import { setTimeout as after } from "node:timers/promises"

const [protocol, extent, , stateFile] = process.argv.slice(2)
const [isCut, loader] = [extent === "cut", process.ppid]
const state = stateFile && JSON.parse(readFileSync(stateFile, "utf8"))
const send = (message) => console.log(JSON.stringify(message))
const idsAfter = (last = 0) => [1, 2, 3, 4].slice(last, isCut ? 3 : 4)

if (protocol === "singer") {
  const stream = "versioned"
  send({ type: "SCHEMA", stream, schema: { properties: { id: { type: "integer" } } }, key_properties: ["id"] })
  // A tap that resumes does not announce its version again.
  if (!state) send({ type: "ACTIVATE_VERSION", stream, version: 2 })
  for (const id of idsAfter(state?.id)) {
    send({ type: "RECORD", stream, version: 2, record: { id } })
    if (id % 2 === 0) send({ type: "STATE", value: { id } })
  }
} else {
  const stream_descriptor = { name: "refreshed" }
  for (const id of idsAfter(state?.[0].stream.stream_state.id)) {
    send({ type: "RECORD", record: { stream: "refreshed", emitted_at: 0, data: { id } } })
    if (id % 2 === 0)
      send({ type: "STATE", state: { type: "STREAM", stream: { stream_descriptor, stream_state: { id } } } })
  }
  const stream_status = { stream_descriptor, status: "COMPLETE" }
  if (!isCut) send({ type: "TRACE", trace: { type: "STREAM_STATUS", emitted_at: 0, stream_status } })
}

while (isCut && process.ppid === loader) await after(50)
