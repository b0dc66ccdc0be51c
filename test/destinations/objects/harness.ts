import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import * as Schedule from "effect/Schedule"
import { jsonLines, objectStages, openObjectStore } from "../../../src/destinations.ts"
import { ledgerLayer, runLoader } from "../../../src/effect.ts"
import { range } from "../../runtime/harness.ts"

/** The numbers below `count`, from the cursor on, with a checkpoint after each `size` of them. */
export const numbers = (count, size) =>
  Effect.fnUntraced(function* (feed) {
    for (let from = Number(feed.cursor("s") ?? 0); from < count; from += size) {
      const page = range(Math.min(size, count - from), from)
      yield* feed.emit("s", page, { cursor: `${from + page.length}` })
    }
  })

/** Runs a loader into a store. `alter` may change the store, and `around` the stages. */
export const loadObjects = async (db, address, options) => {
  const { via, objects, signal, alter = (store) => store, around = (stages) => stages, ...loader } = options
  const loading = Effect.gen(function* () {
    const store = alter(yield* openObjectStore(address, via))
    const retry = Schedule.max([Schedule.spaced(5), Schedule.recurs(8)])
    const stages = around(yield* objectStages({ store, format: jsonLines(), retry, ...objects }))
    return yield* runLoader({ pipeline: "p", stages, ...loader })
  })
  return Effect.runPromise(Effect.provide(Effect.scoped(loading), [ledgerLayer({ db }), Logger.layer([])]), { signal })
}

export const valuesIn = (texts) => texts.flatMap((text) => `${text}`.split("\n").slice(0, -1).map(JSON.parse))

/** Holds whatever calls `pass` until it is opened. */
export const gate = () => {
  let arrive, open
  const reached = new Promise((resolve) => (arrive = resolve))
  const opened = new Promise((resolve) => (open = resolve))
  const pass = () => {
    arrive()
    return opened
  }
  return { reached, open, pass }
}
