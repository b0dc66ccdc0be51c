import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { dataError, LoadError } from "../../domain/load-error.ts"
import { type BadRecord, placeOf } from "../../domain/rows/row-batch.ts"
import { counted } from "../../domain/text.ts"
import { loadSoFar } from "../../infra/ledger/pipeline-history.ts"
import { patiently } from "../ledger/patience.ts"
import type { Load } from "./context.ts"
import type { SourcePlan } from "./source.ts"

export const faultOf = ({ source, position, unit, reason }: BadRecord): string =>
  `${placeOf(source, position, unit)}${reason.startsWith("column ") ? "," : ":"} ${reason}.`

/** The bad record that a load may not reject. What the load has kept is known only once its run is closed. */
export class OneTooMany extends LoadError {
  readonly record: BadRecord

  constructor(record: BadRecord) {
    super("data", faultOf(record))
    this.record = record
  }
}

/** One limit for all destinations and all tries. A record counts once, whoever meets it first. */
export const rejectLimit = (allowed: number): ((bad: ReadonlyArray<BadRecord>) => void) => {
  const known = new Set<string>()
  return (bad) => {
    for (const record of bad) {
      const key = `${record.number} ${record.stream}`
      if (!known.has(key) && known.size >= allowed) throw new OneTooMany(record)
      known.add(key)
    }
  }
}

/** Why a load stops at a bad record, what it has kept, and what to do. */
const stopMessage = ({ blame }: SourcePlan, maxErrors: number, bad: BadRecord, kept: number): string => {
  const [fault, cure] = blame?.(bad) ?? [faultOf(bad), "Correct the record and load again, or pass --max-errors"]
  const state =
    kept === 0 ? "No rows were changed." : `${counted(kept, "row")} ${kept === 1 ? "is" : "are"} loaded and kept.`
  const over = `That is more than --max-errors ${maxErrors} allows. Fix the ${bad.unit} or raise the limit`
  return `${fault}\n${state} ${maxErrors > 0 ? over : cure}.`
}

/** Gives a load that has stopped at a bad record its whole message. */
export const stoppingAtLimit =
  ({ load, source }: { readonly load: Load; readonly source: SourcePlan }) =>
  <A, R>(loading: Effect.Effect<A, Failure, R>): Effect.Effect<A, Failure, R> =>
    Effect.catchIf(
      loading,
      (error) => error instanceof OneTooMany,
      Effect.fnUntraced(function* ({ record }: OneTooMany) {
        const { released, rejects, rows } = yield* patiently(loadSoFar(load.session, load.run))
        const kept = load.isAlone ? rows : released - rejects
        return yield* Effect.fail(dataError(stopMessage(source, load.maxErrors, record, kept)))
      }),
    )
