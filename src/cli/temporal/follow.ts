import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { Database, pooled } from "../../../infra/database/database.ts"
import { readNotices } from "../../../infra/ledger/dispatch.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { makeProgressDisplay } from "../progress.ts"
import { say } from "../terminal.ts"

const lookEveryMs = 1000
const patienceMs = 15_000

interface Following {
  readonly pipeline: string
  readonly execution: string
  readonly isQuiet: boolean | undefined
  readonly noWorker: string
}

/** While some work lasts, shows what the ledger has of a load: the workers' notices, its progress, and what holds it up. */
export const follow =
  ({ pipeline, execution, isQuiet, noWorker }: Following) =>
  <A, E>(work: Effect.Effect<A, E>): Effect.Effect<A, E, Ledger | Database> =>
    Effect.gen(function* () {
      const [ledger, session] = [yield* Ledger, pooled(yield* Database, "ledger")]
      const [seen, display, startedAtMs] = [new Array<number>(), makeProgressDisplay(), Date.now()]
      let said: string | undefined

      const notices = Effect.map(
        Effect.suspend(() => readNotices(session, execution, seen)),
        (lines) => {
          for (const [id, line] of lines) {
            seen.push(id)
            say(line)
          }
        },
      )

      const progress = Effect.map(ledger.explained({ pipeline, run: "newest" }), ([{ run, explanation } = {}]) => {
        const isUntaken = said === undefined && !explanation && Date.now() - startedAtMs > patienceMs
        const kind = isUntaken ? "untaken" : explanation?.kind
        if (kind === undefined) return
        if (kind !== said && (isUntaken || (explanation?.slices && kind !== "healthy")))
          say(explanation?.text ?? noWorker)
        said = kind
        const { done = 0, running = 0, waiting = 0 } = explanation?.slices ?? {}
        if (!isQuiet) display({ records: run?.recordsRead ?? 0, readBytes: done, totalBytes: done + running + waiting })
      })

      const looking = Effect.schedule(Effect.ignore(Effect.andThen(notices, progress)), Schedule.spaced(lookEveryMs))
      return yield* Effect.raceFirst(work, Effect.andThen(looking, Effect.never)).pipe(
        Effect.ensuring(Effect.ignore(Effect.timeout(Effect.interruptible(notices), lookEveryMs))),
      )
    })
