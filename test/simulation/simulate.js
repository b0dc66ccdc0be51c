import { simulateCommits } from "./commits.js"
import { makeDice } from "./dice.js"
import { simulateProjections, simulateSubscribers } from "./readers.js"
import { simulateRuntime } from "./runtime.js"

const inMemory = {
  runtime: simulateRuntime,
  commit: (game) => simulateCommits(game, false),
  "roll-over": (game) => simulateCommits(game, true),
  subscribers: simulateSubscribers,
  projections: simulateProjections,
}

/** These need SQL, and a seed costs hundreds of the others. */
const onPostgres = {
  slices: async (game) => (await import("./slices.js")).simulateSlices(game),
  undo: async (game) => (await import("./undo.js")).simulateUndo(game),
}

const plays = { ...inMemory, ...onPostgres }

export const kinds = Object.keys(plays)

export const needsPostgres = (kind) => kind in onPostgres

/** Of twenty seeds. The dearer a kind is, the fewer it has. */
const shares = { runtime: 1, commit: 5, "roll-over": 3, subscribers: 6, projections: 5 }
const turns = Object.entries(shares).flatMap(([kind, share]) => Array(share).fill(kind))

/** The kinds take turns, and each of those on Postgres has one seed in 5,000. */
export const kindOf = (seed) => Object.keys(onPostgres)[(seed % 5000) - 1] ?? turns[seed % turns.length]

/** `bySize` picks the figure for a small, a medium or a large world. Most are small, since most faults have a small case. */
const withSize = (dice) => {
  const luck = dice.next()
  const size = luck < 0.96 ? 0 : luck < 0.997 ? 1 : 2
  return { ...dice, bySize: (...figures) => figures[size] }
}

/** Plays one seed, and fails if it breaks a promise. It adds the events and the faults that it meets to `counts`. */
export const simulate = (seed, counts, { trace = () => {}, postgres } = {}) => {
  const own = new Set()
  const met = (what, times = 1) => {
    own.add(what)
    counts[what] = (counts[what] ?? 0) + times
  }
  return plays[kindOf(seed)]({ dice: withSize(makeDice(seed)), trace, met, hasMet: (what) => own.has(what), postgres })
}
