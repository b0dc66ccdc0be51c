import * as Effect from "effect/Effect"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { RunKey, Views } from "../../domain/read/views.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import { Ledger, type LedgerService } from "../ledger/ledger.ts"
import { runNumber } from "../ledger/run-number.ts"
import { maxLimit, type Parameter, type Query } from "./parameters.ts"

type Answer = Effect.Effect<unknown, LedgerError, Ledger | Database>

/** One path under `/api`. The OpenAPI description is made from these. */
export interface Endpoint {
  readonly summary: string
  readonly required: ReadonlyArray<Parameter>
  readonly optional: ReadonlyArray<Parameter>
  /** The view whose rows it pages through, or else the properties of its answer. */
  readonly shape: keyof Views | Readonly<Record<string, string | ReadonlyArray<string>>>
  answer(query: Query, linkTo: (changes: Query) => string): Answer
}

/** An endpoint that answers for one run of a pipeline, by default the newest. */
export const ofRun = (
  summary: string,
  shape: Endpoint["shape"],
  answer: (run: RunKey, sources: { ledger: LedgerService; session: Session }, query: Query) => Answer,
  optional: ReadonlyArray<Parameter> = [],
): Endpoint => ({
  summary,
  shape,
  required: ["pipeline"],
  optional: ["run", ...optional],
  answer: Effect.fnUntraced(function* (query) {
    const { pipeline = "" } = query
    const run = yield* runNumber(pipeline, query.run)
    return yield* answer(
      { pipeline, run },
      { ledger: yield* Ledger, session: pooled(yield* Database, "ledger") },
      query,
    )
  }),
})

export const list = { items: "array" }
export const listed = Effect.map((items: ReadonlyArray<unknown>) => ({ items }))

export const checkLimit = (limit: number): Effect.Effect<void, LedgerError> =>
  limit < 1 || limit > maxLimit ? Effect.fail(invalidArgument(`limit takes 1 to ${maxLimit}.`)) : Effect.void
