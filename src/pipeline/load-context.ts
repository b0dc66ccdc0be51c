import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { LedgerError } from "../../domain/errors.ts"
import { warning } from "../../domain/warning.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { lend } from "../../infra/ledger/lent-transaction.ts"
import { runSession, runTransaction } from "../../infra/ledger/run-transaction.ts"
import { workingOnSlice } from "../../infra/ledger/slices.ts"
import type { Run } from "../ledger/run.ts"
import { type Load, Writing } from "./context.ts"
import { inOptionWords } from "./options.ts"

/** The parts of a `Load` that the pipeline fills in as its run gets under way. */
export interface Underway {
  run?: Run
  tolerate?: Load["tolerate"]
  afterMarks?: (count: number) => Effect.Effect<void>
}

export interface LoadSettings extends Pick<Load, "isAlone" | "maxErrors" | "sliced"> {
  readonly onNotice: ((line: string) => void) | undefined
}

export const makeLoad = Effect.fnUntraced(function* (
  { onNotice, ...settings }: LoadSettings,
  underway: Underway,
): Effect.fn.Return<Load, never, Database> {
  const database = yield* Database
  const writing = yield* Writing
  const fork = Effect.runForkWith(yield* Effect.context())
  const taken = new Map<string, number>()
  const load: Load = {
    ...settings,
    get run() {
      if (underway.run) return underway.run
      throw new Error("The run has not started yet. Use it in `start`, in `read` or in a stage.")
    },
    isConcurrent: database.concurrent,
    session: {
      query: (query) => (underway.run ? runSession(database, underway.run.id) : pooled(database, "data")).query(query),
    },
    say: (line) => onNotice?.(line),
    warn: onNotice ?? ((line) => void fork(warning(inOptionWords(line)))),
    taskName: (name) => {
      const count = 1 + (taken.get(name) ?? 0)
      taken.set(name, count)
      return count === 1 ? name : `${name}-${count}`
    },
    transaction: (use) => runTransaction(database, load.run, use),
    lend: (write, commit) =>
      lend(
        database,
        load.run.id,
        Effect.fnUntraced(function* (loan, { client, query }) {
          const { id, slice } = load.run
          if (slice !== undefined) yield* query(workingOnSlice(id, slice))
          yield* Effect.orDie(writing(() => write(loan.transaction)))
          yield* loan.takeBack
          yield* commit(client)
          yield* Effect.uninterruptible(loan.commit)
        }),
      ),
    tolerate: (bad) => underway.tolerate?.(bad),
    inOrder: ([first], work) =>
      Effect.tapCause(work, (cause) =>
        // A fault of the database would keep the earlier checkpoints waiting too.
        first && !Cause.hasInterrupts(cause) && !(Cause.squash(cause) instanceof LedgerError)
          ? (underway.afterMarks?.(first.place.marksBefore) ?? Effect.void)
          : Effect.void,
      ),
  }
  return load
})
