import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { ChangeFeed } from "../../../build/infra/protocols/postgres/change-feed.js"
import { ChangeRows } from "../../../build/infra/protocols/postgres/change-rows.js"
import { copyRows } from "../../../build/infra/protocols/postgres/copy-rows.js"
import { Frames } from "../../../build/infra/protocols/postgres/frames.js"
import { mirrorTables } from "../../../build/infra/protocols/postgres/policy.js"
import { positionIn } from "../../../build/infra/protocols/postgres/position.js"
import { columnType } from "../../../build/infra/tables/column.js"
import { tableName } from "../../../build/infra/tables/table-name.js"
import { expectEncoded } from "../rows.js"
import { damage, spoil } from "../spoil.js"

const types = { id: "bigint", name: "text", paid: "boolean", doc: "jsonb", price: "numeric", day: "date" }
const values = ["1", "a\tb\\N\né", "t", '{"a": [1]}', "1.50", null]

const mirroredWith = (hasKey) => ({
  table: {
    schema: "public",
    name: "t",
    kind: "r",
    identity: hasKey ? "d" : "f",
    primaryKey: hasKey ? { columns: ["id"] } : null,
    columns: Object.entries(types).map(([name, type]) => ({ name, base: [type, -1], generated: null })),
  },
  columns: Object.entries(types).map(([name, type]) => ({ name, field: name, type: columnType(type), fed: true })),
  notices: [],
})

const policy = mirrorTables({ mode: "upsert", isSource: () => false, say: () => {} })

const encode = async (batches, dice) => {
  const layout = await Effect.runPromise(
    policy.layoutOf({ stream: "t", name: tableName("public", "t"), sample: { batches } }),
  )
  expectEncoded(layout, batches, dice, { isUnchecked: true })
}

/** A COPY that has brought these messages, and has ended. */
const framesOf = (messages, framing) => {
  const frames = new Frames("", framing)
  for (const chunk of messages) frames.handleCopyData({ chunk })
  frames.handleReadyForQuery()
  return frames
}

const int = (bytes, value) => Buffer.from(value.toString(16).padStart(2 * bytes, "0"), "hex")
const joined = (...parts) => Buffer.concat(parts.flat(2).map((part) => Buffer.from(part)))
const wal = (...parts) => joined("w", int(24, 0), ...parts)
const unchanged = Symbol("unchanged")
const cellOf = (value) =>
  typeof value === "string" ? ["t", int(4, Buffer.byteLength(value)), value] : value ? "u" : "n"
const row = (letter, cells) => joined(letter, int(2, cells.length), cells.map(cellOf))

const id = int(4, 7)
const columns = Object.keys(types).map((name) => [int(1, 1), `${name}\0`, int(4, 25), int(4, 2 ** 32 - 1)])
const transaction = [
  wal("B", int(8, 200), int(8, 1e6), int(4, 1)),
  wal("O", int(8, 1), "origin\0"),
  wal("Y", int(4, 9), "public\0mood\0"),
  wal("R", id, "public\0t\0d", int(2, columns.length), columns),
  wal("I", id, row("N", values)),
  wal("U", id, row("O", values), row("N", values.with(0, "2").with(3, unchanged))),
  wal("U", id, row("O", values), row("N", values)),
  wal("D", id, row("O", values)),
  wal("T", int(4, 1), int(1, 0), id),
  wal("C", int(1, 0), int(8, 200), int(8, 300), int(8, 1e6)),
]
const keepalive = (lsn) => joined("k", int(8, lsn), int(8, 0), int(1, 1))
const stream = [keepalive(100), ...transaction, keepalive(400)]

/** The real feed, with stand-ins for the slot and for what is known of the catalog. */
export const pgoutput = async (dice) => {
  const messages = [...stream]
  const at = dice.between(0, messages.length - 1)
  const head = messages[at].subarray(0, dice.oneOf(0, 25, 30))
  if (dice.chance(0.1)) messages.splice(at, dice.between(0, 1), dice.oneOf(...stream))
  else messages[at] = joined(head, damage(messages[at].subarray(head.length), dice))

  const rows = new ChangeRows(mirroredWith(dice.chance(0.5)))
  const roster = {
    describe: () => {},
    isJudged: () => true,
    isWholeAt: async () => true,
    rowsOf: () => rows,
    take: () => rows.take(),
    takeEntries: () => [],
  }
  const slot = { stream: async () => framesOf(messages, { isEager: true }), check: async () => 100 }
  for await (const items of new ChangeFeed(slot, roster, { system: "1", lsn: 100 }).changes(400)) {
    const [cursors, batches] = [items.filter((item) => "cursor" in item), items.filter((item) => !("cursor" in item))]
    for (const { cursor } of cursors) assert(positionIn(cursor), `The cursor ${cursor} could not be read again.`)
    await encode(batches, dice)
  }
}

const escapes = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" }
const line = values
  .map((value) => (value === null ? "\\N" : JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')))
  .join("\t")

/** A line that is read must have the texts that a simple reading finds in it. */
export const copyText = async (dice) => {
  const spoilt = spoil(line, dice)
  const simple = spoilt
    .toString("latin1")
    .split("\t")
    .map((field) =>
      Buffer.from(
        field.replace(/^\\N$|\\(.)/gs, (_, one = "") => escapes[one] ?? one),
        "latin1",
      ).toString(),
    )
  const link = { frames: (_, framing) => framesOf([joined(spoilt, "\n"), joined(line, "\n")], framing) }
  for await (const batches of copyRows(link, mirroredWith(true), { role: dice.oneOf("copy", "snapshot") })) {
    if (batches[0].position(0) === 1) {
      const texts = Object.keys(types).map((_, field) => batches[0].text(0, field))
      assert.deepEqual(texts, simple.with(2, { t: "true", f: "false" }[simple[2]] ?? simple[2]))
    }
    await encode(batches, dice)
  }
}
