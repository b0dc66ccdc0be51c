import { PassThrough } from "node:stream"
import { onTestFinished } from "vitest"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { singerOver } from "../../../src/sources/singer.ts"
import { workspace } from "../../support/loads.ts"
import { loadMessages } from "../../support/messages.ts"

/** A property may be given as its type alone, and may then also be null. */
export const schema = (stream, properties, key = [], more = {}) => ({
  type: "SCHEMA",
  stream,
  key_properties: key,
  schema: {
    properties: Object.fromEntries(
      Object.entries(properties).map(([name, type]) => [
        name,
        typeof type === "string" ? { type: [type, "null"] } : type,
      ]),
    ),
    ...more,
  },
})
export const record = (stream, values, more = {}) => ({ type: "RECORD", stream, record: values, ...more })
/** A record whose JSON is given as text, for numbers that JavaScript would round. */
export const rawRecord = (stream, json) => `{"type":"RECORD","stream":"${stream}","record":${json}}`
export const state = (value) => ({ type: "STATE", value })
export const activate = (stream, version) => ({ type: "ACTIVATE_VERSION", stream, version })

export const linesOf = (messages) =>
  messages.map((message) => `${typeof message === "string" ? message : JSON.stringify(message)}\n`).join("")

/** A database, and the Singer target in this process. Tables go into `public` unless the settings say otherwise. */
export const singerTarget = async (makeDatabase) => {
  const space = await workspace(makeDatabase)
  const configFile = (settings) =>
    space.file("config.json", JSON.stringify({ default_target_schema: "public", ...settings }))

  /** Starts a sync whose input stays open. `ended` gives the message of its `error`, if it fails. */
  const open = (settings = {}, pipeline = "p") => {
    const [input, config] = [new PassThrough({ objectMode: true }), readSingerConfig([configFile(settings)])]
    const blocks = input.map((messages) => Buffer.from(linesOf(messages)))
    const { echoed, done } = loadMessages(space.db, (channel) => singerOver(channel, config), blocks, { pipeline })
    const ended = done.then(({ error, said }) => ({ error, echoed, said: said.join("\n") }))
    const end = () => {
      input.end()
      return ended
    }
    onTestFinished(end)
    return { echoed, ended, end, send: (...messages) => input.write(messages) }
  }

  return {
    ...space,
    configFile,
    open,
    run: (messages, settings) => {
      const { send, end } = open(settings)
      for (let at = 0; at < messages.length; at += 5) send(...messages.slice(at, at + 5))
      return end()
    },
    columns: async (table = "t") =>
      Object.fromEntries(
        await space.query(
          "select attname, format_type(atttypid, atttypmod) from pg_attribute where attrelid = $1::regclass and attnum > 0 and not attisdropped",
          [table],
        ),
      ),
  }
}
