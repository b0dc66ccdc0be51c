import { postgresTables } from "../../src/destinations.ts"
import { ledgerOn } from "./databases.ts"
import { workspace } from "./loads.ts"

export const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index)

/** The rows `{ id }` from 1 to `last`, in pages whose cursor is their last id. `rowOf` may throw, to fail the source. */
export const counting = (last, { size = 10, stream = "t", rowOf = (id) => ({ id }) } = {}) =>
  async function* ({ cursor }) {
    for (let after = Number(cursor(stream) ?? 0); after < last; after += size) {
      const end = Math.min(last, after + size)
      yield { stream, rows: numbers(after + 1, end).map(rowOf), cursor: String(end) }
    }
  }

/** A row maker that throws `error` at one id. */
export const failingAt = (bad, error = new Error("The API is down.")) => ({
  rowOf: (id) => {
    if (id === bad) throw error
    return { id }
  },
})

/** A workspace with an open ledger. `load` is `ledger.load` as the pipeline `p`, into tables unless it says otherwise. */
export const pipelineSpace = async (makeDatabase) => {
  const space = await workspace(makeDatabase)
  const warnings = []
  const logger = { debug() {}, info() {}, error() {}, warn: (...args) => warnings.push(args.join(" ")) }
  const ledger = await ledgerOn(space.db, { logger })
  return {
    ...space,
    ledger,
    warnings,
    load: (source, options) => ledger.load({ pipeline: "p", source, into: postgresTables(), ...options }),
    /** How many rows a table has, how many ids, and the highest. */
    tally: async (table = "t") => (await space.rows(`select count(*), count(distinct id), max(id) from ${table}`))[0],
    cursor: async (stream = "t") =>
      (await ledger.resumePoint("p")).cursors.find((one) => one.stream === stream)?.cursor,
  }
}
