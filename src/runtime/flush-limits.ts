import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { LedgerError } from "../../domain/errors.ts"
import { argumentParser } from "../../domain/messages/commands.ts"
import type { Environment, FlushLimits } from "./stage.ts"

type Limits = Environment["flush"]

const Positive = Schema.Number.check(Schema.isGreaterThan(0))
const parseFlush = argumentParser(Schema.Struct({ rows: Positive, bytes: Positive, afterMs: Positive }))
const parseCapacity = argumentParser(
  Schema.Struct({ budgetBytes: Positive, queueSize: Schema.Int.check(Schema.isGreaterThan(0)) }),
)

/** Fills in the flush limits that were left out, and checks them. */
export const flushLimits = (
  given: FlushLimits = {},
  defaults: Limits = { rows: 10_000, bytes: 8 * 2 ** 20, afterMs: 1000 },
): Effect.Effect<Limits, LedgerError> => {
  const { rows = defaults.rows, bytes = defaults.bytes, afterMs = defaults.afterMs } = given
  return Effect.fromResult(parseFlush({ ...given, rows, bytes, afterMs }))
}

/** Likewise for how much a run may hold. */
export const capacity = (
  budgetBytes: number = 64 * 2 ** 20,
  queueSize = 2,
): Effect.Effect<{ readonly budgetBytes: number; readonly queueSize: number }, LedgerError> =>
  Effect.fromResult(parseCapacity({ budgetBytes, queueSize }))
