import type { Known } from "../../../infra/storage/input/file-entry.ts"
import type { Standing } from "../../../infra/storage/input/identity.ts"

// In an upsert the last record wins, so a file that comes late or is corrected is followed by the loaded files after it.
// Files are in the order of their names. One that has moved has left that order, and keeps its turn among the loaded.

/** A file to load, and whether it goes on from its bookmark. */
export interface Queued {
  readonly standing: Standing
  readonly resumes: boolean
}

/** The inputs against what the pipeline has loaded. */
export interface Survey {
  readonly standings: ReadonlyArray<Standing>
  readonly known: ReadonlyArray<Known>
  /** The known files that are there, but left for a later run. */
  readonly waiting: ReadonlyArray<Known>
}

/** A file that would win over one which was loaded after it, and is no longer among the inputs. */
export interface Overruling {
  readonly older: Standing
  readonly gone: Known
}

const afterAllLoaded = 2 ** 32

/** Files that are due again come after all that are loaded. */
const turnOf = ({ turn, entry: { again } }: Known): number => (again === undefined ? turn : afterAllLoaded + again)

const turnIn = ({ known }: Standing): number => (known ? turnOf(known) : Infinity)

/** Each moved file goes behind the last of the others that was loaded before it. */
const inUpsertOrder = (
  standings: ReadonlyArray<Standing>,
  isNew: (one: Standing) => boolean,
): ReadonlyArray<Standing> => {
  const moved = standings.filter(({ hasMoved }) => hasMoved).sort((a, b) => turnIn(a) - turnIn(b))
  const backwards: Array<Standing> = []
  for (const one of standings.filter(({ hasMoved }) => !hasMoved).reverse()) {
    for (let last = moved.at(-1); last && !isNew(one) && turnIn(last) > turnIn(one); last = moved.at(-1))
      backwards.push(...moved.splice(-1))
    backwards.push(one)
  }
  return [...moved, ...backwards.reverse()]
}

export class UpsertOrder {
  readonly #order: ReadonlyArray<Standing>
  /** The loaded files that are no longer there, oldest first. */
  readonly #gone: ReadonlyArray<Known>
  readonly #lastMovedTurn: number

  constructor({ standings, known, waiting }: Survey) {
    const there = new Set([...standings.map((one) => one.known), ...waiting])
    this.#gone = known.filter((one) => !there.has(one) && one.entry.records !== 0 && one.entry.again === undefined)
    this.#lastMovedTurn = standings.reduce((last, one) => (one.hasMoved ? Math.max(last, turnIn(one)) : last), -1)
    this.#order = inUpsertOrder(standings, (one) => this.#isNewDelivery(one))
  }

  everything(): ReadonlyArray<Queued> {
    return this.#order.map((standing) => ({ standing, resumes: false }))
  }

  /** What is new and, unless the records themselves say which wins, all that follows it. */
  rest(ignoresOrder: boolean): ReadonlyArray<Queued> {
    const isDue = (one: Standing): boolean => one.status !== "loaded" || this.#startsAgain(one)
    const first = this.#order.findIndex(isDue)
    const due = ignoresOrder || first < 0 ? this.#order.filter(isDue) : this.#order.slice(first)
    return due.map((standing, at) => ({
      standing: this.#isNewDelivery(standing) ? { ...standing, status: "changed", hash: undefined } : standing,
      resumes: standing.status === "begun" && !this.#startsAgain(standing) && (at === 0 || ignoresOrder),
    }))
  }

  /** The first such file among those of a queue that are loaded from their start, and have or have not changed. */
  overruling(queue: ReadonlyArray<Queued>, hasChanged: boolean): Overruling | undefined {
    const [older] = queue
      .flatMap(({ standing, resumes }) => (resumes || (standing.status === "changed") !== hasChanged ? [] : standing))
      .sort((a, b) => turnIn(a) - turnIn(b))
    const gone = older && this.#gone.find(({ turn }) => turn > turnIn(older))
    return older && gone && { older, gone }
  }

  #startsAgain(standing: Standing): boolean {
    return standing.known?.entry.again !== undefined || this.#isNewDelivery(standing)
  }

  /**
   * The loaded text may be in its place because it has been delivered again. That matters only if a later file has been
   * put away since. One that has merely been touched is taken for a delivery only if the later file is gone for good.
   */
  #isNewDelivery(standing: Standing): boolean {
    const lastGoneTurn = this.#gone.at(-1)?.turn ?? -1
    if (standing.rewritten === "anew") return turnIn(standing) < Math.max(lastGoneTurn, this.#lastMovedTurn)
    return standing.rewritten === "in place" && turnIn(standing) < lastGoneTurn
  }
}
