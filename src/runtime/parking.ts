import { deserialize, serialize } from "node:v8"
import * as Effect from "effect/Effect"
import type { Overdue, ParkedItem } from "../../domain/answers.ts"
import type { Debt } from "../../domain/api.ts"
import { type ErrorCode, invalidArgument, type LedgerError, messageOf } from "../../domain/errors.ts"
import { counted, printable, quoted } from "../../domain/text.ts"
import type { Run } from "../ledger/run.ts"
import type { Retention } from "./retained-items.ts"

/** How source items are written to the spool, and read back by a later run. */
export interface SpoolCodec<A> {
  encode(item: A): string
  decode(payload: string): A
}

/** Keeps whatever `structuredClone` does. Later versions of Node can read it. */
export const clonedItems = <A>(): SpoolCodec<A> => ({
  encode: (item) => serialize(item).toString("base64"),
  decode: (payload): A => deserialize(Buffer.from(payload, "base64")),
})

const coding = <A>(what: string, stream: string, step: () => A): Effect.Effect<A, LedgerError> =>
  Effect.try({
    try: step,
    catch: (error) =>
      invalidArgument(`An item of ${quoted(stream)} cannot be ${what}: ${printable(messageOf(error))}`, { stream }),
  })

export const decodeParked = <A>(codec: SpoolCodec<A>, { stream, payload }: ParkedItem): Effect.Effect<A, LedgerError> =>
  coding("read from the spool", stream, () => codec.decode(payload))

/** A report or a release has got in between, or the spool has no room yet. */
const worthAnotherTry: ReadonlyArray<ErrorCode> = ["OVERCOUNT", "UNBALANCED", "INVALID_TRANSITION", "SPOOL_FULL"]
const [firstPauseMs, longestPauseMs] = [10, 1000]

/** Parks what is owed to checkpoints as they time out. One that cannot be parked goes on waiting, as do those behind it. */
export const parkOverdue = Effect.fnUntraced(function* <A>(
  run: Run,
  retention: Retention<A>,
  codec: SpoolCodec<A>,
): Effect.fn.Return<never, LedgerError> {
  const park = Effect.fnUntraced(function* ({ checkpoint, since }: Overdue, debt: Debt) {
    const owed = retention.owed(debt, since)
    // It has just been paid, or it is another host's.
    if (!owed) return true
    if (!owed.items) return false
    const [records, retained] = [owed.records, [...owed.items.values()]]
    const items = yield* coding("parked", debt.stream, () =>
      retained.map((kept) => ({
        id: kept.id,
        records: kept.records,
        payload: (kept.payload ??= codec.encode(kept.item)),
      })),
    )
    return yield* run.park({ ...debt, checkpoint, records, items }).pipe(
      Effect.andThen(Effect.logDebug(`Parked ${counted(records, "record")} for ${printable(debt.task)}.`)),
      Effect.as(true),
      Effect.catchIf(
        (error) => error.transient || worthAnotherTry.includes(error.code),
        (error) => Effect.as(Effect.logDebug(`Not parked: ${error.message}`), false),
      ),
    )
  })

  for (let after = 0, pauseMs = firstPauseMs; ; ) {
    const stuck = new Set<string | null>()
    for (const overdue of yield* run.overdue("park", after)) {
      if (stuck.has(overdue.stream)) continue
      const parked = yield* Effect.forEach(overdue.debts, (debt) => park(overdue, debt))
      if (parked.includes(false)) stuck.add(overdue.stream)
      if (stuck.size === 0) after = overdue.checkpoint
    }
    if (stuck.size > 0) yield* Effect.sleep(pauseMs)
    pauseMs = stuck.size > 0 ? Math.min(2 * pauseMs, longestPauseMs) : firstPauseMs
  }
})
