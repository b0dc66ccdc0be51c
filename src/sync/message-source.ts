import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Protocol, RecordBatch, State } from "../../infra/protocols/protocol.ts"
import { stepsOf } from "../../infra/protocols/steps.ts"
import { attempt } from "../load/attempt.ts"
import type { Feed } from "../loader/feed.ts"
import type { Size } from "../loader/measure.ts"
import type { Released } from "../loader/releases.ts"
import type { OptionNames } from "../loader/unknown-options.ts"

/** What every source of messages takes. */
export interface MessageOptions {
  /** The messages, one JSON object a line. */
  readonly input: AsyncIterable<Buffer>
  /** Gets each state's line once its records are released, in order. */
  readonly echo: (lines: ReadonlyArray<string>) => Effect.Effect<void>
  /** The most records that are gathered before they go on. 50,000 by default. */
  readonly batchRows?: number | undefined
  /** How long a state may wait for others to share its checkpoint. 500 ms by default. */
  readonly gatherMs?: number | undefined
}

export const messageOptionNames: OptionNames<MessageOptions> = {
  input: true,
  echo: true,
  batchRows: true,
  gatherMs: true,
}

/** A source's share of the options of `runLoader`: spread it there, beside `pipeline` and `stages`. */
export interface MessageSource<Schema, Meta> {
  readonly source: (feed: Feed<RecordBatch<Schema, Meta>>) => Effect.Effect<void, LoadError | LedgerError>
  readonly measure: (batch: RecordBatch<Schema, Meta>) => Size
  readonly onReleased: (released: Released) => Effect.Effect<void>
}

const batchBytes = 4 * 2 ** 20

/**
 * A source whose states are checkpoints. States that arrive together share one, and are all echoed with it. `first` runs
 * before it reads, since this call is no Effect and so cannot log.
 */
export const messageSource = <Schema, Meta>(
  protocol: Protocol<Schema, Meta>,
  { input, echo, batchRows = 50_000, gatherMs = 500 }: MessageOptions,
  first: Effect.Effect<void> = Effect.void,
): MessageSource<Schema, Meta> => {
  const unechoed = new Map<string | undefined, Array<ReadonlyArray<State>>>()
  const allEchoed = Latch.makeUnsafe(true)
  const hasRoom = Latch.makeUnsafe(true)
  let waitingBytes = 0
  const weigh = (states: ReadonlyArray<State>, sign: 1 | -1): void => {
    for (const state of states) waitingBytes += sign * (state.echo.length + 1)
    if (waitingBytes > 0) allEchoed.closeUnsafe()
    else allEchoed.openUnsafe()
    if (waitingBytes > batchBytes) hasRoom.closeUnsafe()
    else hasRoom.openUnsafe()
  }

  const source = Effect.fnUntraced(function* (feed: Feed<RecordBatch<Schema, Meta>>) {
    yield* first
    const steps = stepsOf(input, protocol, { rows: batchRows, bytes: batchBytes, afterMs: gatherMs })
    // Where only the end of input releases a state, waiting for an echo before that would be forever.
    const awaitEchoes = (latch: Latch.Latch): Effect.Effect<void> => (feed.releasesAtEnd ? Effect.void : latch.await)
    // A source's failure takes nothing from the states that it sent before, so those are seen through first.
    const next = Effect.tapError(
      attempt(() => steps.next()),
      () => awaitEchoes(allEchoed),
    )
    for (let step = yield* next; !step.done; step = yield* next) {
      const { batches, states } = step.value
      for (const batch of batches) yield* feed.emit(batch.stream, [batch])
      const last = states.at(-1)
      if (!last) continue
      const lane = unechoed.get(last.stream) ?? []
      lane.push(states)
      unechoed.set(last.stream, lane)
      weigh(states, 1)
      yield* feed.checkpoint({ stream: last.stream, cursor: last.cursor })
      yield* awaitEchoes(hasRoom)
    }
  })

  return {
    source,
    measure: ({ data, ends }) => ({ records: ends.length, bytes: 2 * data.length + 64 * ends.length }),
    onReleased: ({ stream }) =>
      Effect.suspend(() => {
        const states = unechoed.get(stream)?.shift() ?? []
        return Effect.map(echo(states.map((state) => state.echo)), () => weigh(states, -1))
      }),
  }
}

/** A batch's records, each as the JSON text that the source wrote. */
export const recordsOf = ({ data, ends }: RecordBatch<unknown, unknown>): ReadonlyArray<string> =>
  ends.map((end, index) => data.toString("utf8", ends[index - 1] ?? 0, end))
