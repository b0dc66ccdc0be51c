import { mkdirSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { expect } from "vitest"
import { checkRowCounts } from "../../src/destinations/tables/row-count.ts"
import { ledgerLayer, loadFiles } from "../../src/effect.ts"
import { freshDatabase, scratchFolder } from "./databases.ts"

/** A line for each number from `first` to `last`. */
export const linesFrom = (first, last, lineOf = String) =>
  Array.from({ length: last - first + 1 }, (_, index) => `${lineOf(first + index)}\n`).join("")

export const until = (look, message) => expect.poll(look, { interval: 10, timeout: 60_000, message })

const runOn = (db, effect) =>
  Effect.runPromise(effect.pipe(Effect.provide(ledgerLayer({ db })), Effect.provide(Logger.layer([]))))

/** `loadFiles` in this process. Its notices come with the summary, as the text `said`. */
export const loadInto = async (db, inputs, options = {}) => {
  const notices = []
  const onNotice = (line) => notices.push(line)
  const summary = await runOn(db, loadFiles({ inputs: [inputs].flat(), table: "t", onNotice, ...options }))
  return { ...summary, said: notices.join("\n") }
}

/** A database and a folder to load it from. `rows` gives each row as one text, with commas between its values. */
export const workspace = async (makeDatabase = freshDatabase) => {
  const { db, query } = await makeDatabase()
  const folder = scratchFolder()
  const rows = async (text = "select * from t order by 1") => (await query(text)).map((row) => row.join(","))
  return {
    db,
    query,
    folder,
    rows,
    count: async (from = "t") => Number((await query(`select count(*) from ${from}`))[0][0]),
    rejects: () => rows("select position, raw, reason from loadledger.rejects order by source, position"),
    load: (inputs, options) => loadInto(db, inputs, options),
    rowCount: async (pipeline = "t") => (await runOn(db, checkRowCounts(pipeline)))[0],
    file: (name, content) => {
      const path = join(folder, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
      return path
    },
  }
}
