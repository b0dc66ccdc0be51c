import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { PassThrough } from "node:stream"
import { onTestFinished } from "vitest"
import { decodeCatalog } from "../../../infra/protocols/airbyte/catalog.ts"
import { decodeConfig } from "../../../infra/protocols/airbyte/config.ts"
import { airbyteOver } from "../../../src/sources/airbyte.ts"
import { scratchFolder } from "../../support/databases.ts"
import { loadMessages } from "../../support/messages.ts"

export const bin = join(import.meta.dirname, "../../../dist/src/bin.js")

/** A configured stream. A property's schema may be just its type's name. */
export const stream = (name, properties, { namespace, ...settings } = {}) => ({
  stream: {
    name,
    namespace,
    json_schema: {
      properties: Object.fromEntries(
        Object.entries(properties).map(([field, type]) => [field, typeof type === "string" ? { type } : type]),
      ),
    },
  },
  sync_mode: "incremental",
  destination_sync_mode: "append",
  ...settings,
})

export const overwrite = { sync_mode: "full_refresh", destination_sync_mode: "overwrite" }
export const generation = (id) => ({ generation_id: id, minimum_generation_id: id })
export const dedup = (key, cursor) => ({
  destination_sync_mode: "append_dedup",
  primary_key: key.map((field) => [field].flat()),
  cursor_field: cursor ? [cursor] : [],
})

/** Data that is given as text goes in as it is. */
export const record = (name, data, more = {}) => {
  const envelope = JSON.stringify({ stream: name, emitted_at: 1_700_000_000_000, ...more }).slice(0, -1)
  return `{"type":"RECORD","record":${envelope},"data":${typeof data === "string" ? data : JSON.stringify(data)}}}`
}

const message = (type, key, body) => JSON.stringify({ type, [key]: body })

export const state = (name, position, more = {}) =>
  message("STATE", "state", {
    type: "STREAM",
    stream: { stream_descriptor: { name }, stream_state: position },
    ...more,
  })
export const sharedState = (body) => message("STATE", "state", body)
export const trace = (body) => message("TRACE", "trace", body)
export const status = (name, value = "COMPLETE") =>
  trace({ type: "STREAM_STATUS", stream_status: { stream_descriptor: { name }, status: value } })

export const countsOf = (echoed) => echoed.map((line) => JSON.parse(line).state.destinationStats.recordCount)

/** A destination in this process, whose input stays open until `end`. `done` never rejects: it has the `error`. */
export const open = (db, streams, { config = {}, pipeline = randomUUID(), endIsProof = false, ...limits } = {}) => {
  const input = new PassThrough()
  const sourceOver = (channel) => airbyteOver(channel, decodeCatalog({ streams }), decodeConfig(config), endIsProof)
  const { echoed, done, outcome } = loadMessages(db, sourceOver, input, { pipeline, gatherMs: 10, ...limits })
  const send = (...lines) => input.write(lines.map((line) => `${line}\n`).join(""))
  const end = (...lines) => {
    input.end(lines.join("\n"))
    return done
  }
  return { send, end, done, echoed, outcome }
}

export const attemptWrite = (db, streams, lines, options) => open(db, streams, options).end(lines.join("\n"))

/** A whole sync, which must succeed. */
export const write = async (...args) => {
  const outcome = await attemptWrite(...args)
  if (outcome.error) throw new Error(outcome.error)
  return outcome
}

export const configOf = (db) => {
  const { hostname, port, pathname, username, password } = new URL(db)
  return { host: hostname, port: Number(port), database: pathname.slice(1), username, password }
}

export const fileOf = (document) => {
  const path = join(scratchFolder(), "document.json")
  writeFileSync(path, typeof document === "string" ? document : JSON.stringify(document))
  return path
}

/** Runs a Node program. `done` has its exit code, its lines of stdout and its stderr. */
export const node = (args, env = {}) => {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env } })
  const output = { stdout: "", stderr: "" }
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text))
  child.stdin.on("error", () => {})
  onTestFinished(() => child.kill("SIGKILL"))
  const lines = () => output.stdout.split("\n").slice(0, -1)
  const done = once(child, "close").then(([code]) => ({ code, lines: lines(), stderr: output.stderr }))
  return { child, lines, done }
}

/** `airbyte write` as a process. */
export const writer = (db, streams, flags = [], { nodeFlags = [], env } = {}) =>
  node(
    [
      ...nodeFlags,
      bin,
      "airbyte",
      "write",
      "--config",
      fileOf(configOf(db)),
      "--catalog",
      fileOf({ streams }),
      ...flags,
    ],
    env,
  )

export const columnsOf = async (query, table) =>
  Object.fromEntries(
    await query(
      "select attname, format_type(atttypid, atttypmod) from pg_attribute where attrelid = $1::regclass and attnum > 4 order by attnum",
      [table],
    ),
  )
