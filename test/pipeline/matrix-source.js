// A Singer tap, or with `read` an Airbyte source. While the file --hold exists, it stops midway and sends no more.
import { existsSync, readFileSync } from "node:fs"
import { setTimeout as after } from "node:timers/promises"
import { parseArgs } from "node:util"
import { airbyte, numbers, singer, textOf } from "./matrix-inputs.js"

const options = { catalog: { type: "string" }, state: { type: "string" }, hold: { type: "string" } }
const { values, positionals } = parseArgs({ allowPositionals: true, options })
const protocol = positionals.includes("read") ? airbyte : singer
const state = values.state && JSON.parse(readFileSync(values.state, "utf8"))
const isHeld = existsSync(values.hold)

process.stdout.write(textOf(protocol.lines(state, isHeld ? numbers.held : numbers.last)))
// It outlives a loader that is killed, so the file's removal is what ends it.
while (existsSync(values.hold)) await after(50)
process.exitCode = isHeld ? 1 : 0
