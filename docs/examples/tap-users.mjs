import { readFileSync } from "node:fs"

const at = process.argv.indexOf("--state")
const { after = 0 } = at < 0 ? {} : JSON.parse(readFileSync(process.argv[at + 1], "utf8"))
const send = (message) => console.log(JSON.stringify(message))

const properties = { id: { type: "integer" }, name: { type: "string" } }
send({ type: "SCHEMA", stream: "users", key_properties: ["id"], schema: { properties } })
for (const id of [after + 1, after + 2]) send({ type: "RECORD", stream: "users", record: { id, name: `User ${id}` } })
send({ type: "STATE", value: { after: after + 2 } })
