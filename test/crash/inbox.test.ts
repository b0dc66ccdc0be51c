import { writeFileSync } from "node:fs"
import { expect } from "vitest"
import { makeDice } from "../simulation/dice.js"
import { loadledger } from "../support/command-line.ts"
import { itOnServer } from "../support/databases.ts"
import { inboxAt } from "../support/file-loads.ts"
import { workspace } from "../support/loads.ts"
import { killAt } from "./killing.ts"

const seed = Number(process.env.LOADLEDGER_SEED ?? 1)

const feeds = {
  log: { flags: ["--lineage", "--replace"], options: { lineage: true, replace: true } },
  latest: { flags: ["--mode", "upsert", "--key", "id"], options: { mode: "upsert", key: ["id"] } },
}

const sorted = (rows) => Array.from(rows, String).sort()

/** What the tables must hold, given the rows that each day's file has. */
const modelOf = (days) => {
  const rows = [...days].sort(([a], [b]) => a - b).flatMap(([, own]) => own)
  return { log: sorted(rows), latest: sorted(new Map(rows.map((row) => [row.split(",")[0], row])).values()) }
}

const textOf = (rows) => `id,v\n${rows.map((row) => `${row}\n`).join("")}`

/** A month of what happens to an inbox. Each day it changes the folder, and gives the rows of the files that are ready. */
function* month(dice, inbox, happened) {
  const [ready, names, due] = [new Map(), new Map(), []]
  const valued = (ids) => ids.map((id) => `${id},v${dice.between(100_000, 999_999)}`)
  const deliver = (day, rows) => {
    inbox.put(names.get(day), textOf(rows))
    ready.set(day, rows)
  }
  const later = (day, action) => due.push({ day, action })

  const arrivals = {
    "on time": deliver,
    late: (day, rows) => later(day + dice.between(1, 3), () => deliver(day, rows)),
    empty: (day, rows) => {
      inbox.put(names.get(day), "")
      later(day + 1, () => deliver(day, rows))
    },
    "being written": (day, rows) => {
      writeFileSync(inbox.path(names.get(day)), textOf(rows).slice(0, -9))
      later(day + 1, () => deliver(day, rows))
    },
    "left half written": (day, rows) => {
      const cut = [...rows.slice(0, 2), rows[2].slice(0, -3)]
      inbox.put(names.get(day), textOf(cut).trimEnd())
      ready.set(day, cut)
      later(day + 1, () => deliver(day, rows))
    },
    corrected: (day, rows) => {
      deliver(day, rows)
      later(day + dice.between(1, 3), () => deliver(day, valued(rows.map((row) => row.split(",")[0]))))
    },
  }
  const tidyings = {
    moved: (name) => inbox.move(name, `processed/${name}`),
    renamed: (name) => inbox.move(name, `done-${name}`),
    gzipped: inbox.gzip,
    deleted: inbox.remove,
  }

  for (let day = 1; day <= 30; day++) {
    names.set(day, `day-${day}.csv`)
    const arrival = day === 1 ? "on time" : dice.oneOf(...Object.keys(arrivals))
    arrivals[arrival](day, valued(dice.some(4, 12, () => dice.between(1, 25))))
    for (const { action } of due.filter((one) => one.day === day)) action()
    const tidying = dice.oneOf(...Object.keys(tidyings))
    if (day > 7) tidyings[tidying](names.get(day - 7))
    happened.add(arrival).add(day > 7 ? tidying : arrival)
    yield ready
  }
}

itOnServer(
  "after each day of a month of an inbox, with kills, both tables are as a naive model has them",
  async () => {
    const [space, dice, happened] = [await workspace(), makeDice(seed), new Set()]
    const inbox = inboxAt(space.folder)
    let [day, kills] = [0, 0]
    for (const ready of month(dice, inbox, happened)) {
      const model = modelOf(ready)
      day++
      for (const [table, { flags, options }] of Object.entries(feeds)) {
        const args = ["load", space.folder, "--table", table, "--min-age", "1h", "--batch-rows", "3", ...flags]
        const cut = dice.oneOf("cutBefore", "cutAfter")
        if (dice.chance(0.3) && (await killAt(space, args, cut, /BatchRecorded/, dice.between(0, 6))) === "SIGKILL")
          kills++
        await space.load(space.folder, { table, minAge: 3_600_000, ...options })
        expect(sorted(await space.rows(`select id, v from ${table}`)), `${table}, day ${day}`).toEqual(model[table])
      }
    }
    expect([happened.size, kills > 5]).toEqual([10, true])
    expect(await loadledger(["verify", "--db", space.db])).toMatchObject({ code: 0 })
  },
  300_000,
)
