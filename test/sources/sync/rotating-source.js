// An Airbyte source whose token works once. The file `valid` beside its config stands in for the service.
import { readFileSync, writeFileSync, writeSync } from "node:fs"
import { parseArgs } from "node:util"

const options = Object.fromEntries(["config", "catalog", "state"].map((name) => [name, { type: "string" }]))
const { values } = parseArgs({ allowPositionals: true, options })
const old = JSON.parse(readFileSync(values.config, "utf8")).token
if (old !== readFileSync("valid", "utf8")) process.exit(9)
const token = `${old.split("-")[0]}-${Number(old.split("-")[1]) + 1}`
writeFileSync("valid", token)

const print = (line) => writeSync(1, `${line}\n`)
const send = (message) => print(JSON.stringify(message))
const both = `from ${old} to ${token}`

writeSync(2, `on stderr ${both}\n`)
send({ type: "LOG", log: { level: "WARN", message: `in a log ${both}` } })
print(`in a print ${both}`)
send({ type: "CONTROL", control: { type: "CONNECTOR_CONFIG", connectorConfig: { config: { token } } } })
send({ type: "RECORD", record: { stream: "t", data: { n: 1 }, emitted_at: 0 } })
send({ type: "STATE", state: { data: { n: 1 } } })

const then = process.env.THEN
if (then === "trace") send({ type: "TRACE", trace: { type: "ERROR", error: { message: `in a trace ${both}` } } })
if (then === "malformed") print(`{"type":"LOG","log":${both}}`)
// It ends with its reader, since a sync that is killed cannot end it.
if (then === "hang") setInterval(() => print(""), 20)
