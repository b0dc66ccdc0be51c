import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { PinAddress } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { decidePin, findPin } from "../../domain/pipeline/pins.ts"
import type { EventStore, OwnTransaction, Stored } from "../../domain/ports/event-store.ts"
import type { PinView } from "../../domain/read/views.ts"
import { resumePoint } from "../../domain/state/resume-point.ts"
import { quoted } from "../../domain/text.ts"
import { notFound } from "./arguments.ts"

/** Keeps starts, pins and prunes of a pipeline apart, and returns the id of its newest run. */
const lockExisting = (log: OwnTransaction, pipeline: string): Stored<string> =>
  Effect.flatMap(log.lockPipeline(pipeline), (newest) =>
    newest === undefined ? Effect.fail(notFound({ pipeline })) : Effect.succeed(newest),
  )

/** A pin has no copy of the plan, so a pipeline that was seeded from it would load the finished slices again. */
const unfinished = (pipeline: string): LedgerError =>
  invalidArgument(`The pipeline ${quoted(pipeline)} has a load on Temporal that is unfinished. Finish it, then pin.`)

/** With the run locked, the checkpoint, the cursors and the manifest are all of one instant. */
export const pin = (store: EventStore, address: PinAddress): Stored<PinView> =>
  store.transaction(
    undefined,
    Effect.fnUntraced(function* (log) {
      const newest = yield* lockExisting(log, address.pipeline)
      const pipeline = log.pipeline(address.pipeline)
      yield* log.lockRun(newest)
      if (yield* pipeline.isMidway) return yield* Effect.fail(unfinished(address.pipeline))
      const point = resumePoint(yield* log.load(newest))
      const pinned = yield* Effect.fromResult(
        decidePin(yield* pipeline.history, address, point, yield* pipeline.newestReleased),
      )
      if (pinned) {
        yield* pipeline.note(pinned, yield* Clock.currentTimeMillis)
        yield* pipeline.pinManifest(address.pin)
      }
      const pins = yield* log.view("pins", { pipeline: address.pipeline })
      return yield* Effect.orDie(Effect.fromNullishOr(pins.find((row) => row.pin === address.pin)))
    }),
  )

export const unpin = (store: EventStore, address: PinAddress): Stored<void> =>
  store.transaction(
    undefined,
    Effect.fnUntraced(function* (log) {
      yield* lockExisting(log, address.pipeline)
      const pipeline = log.pipeline(address.pipeline)
      yield* Effect.fromResult(findPin(yield* pipeline.history, address))
      yield* pipeline.note({ type: "Unpinned", pin: address.pin }, yield* Clock.currentTimeMillis)
      yield* pipeline.unpinManifest(address.pin)
    }),
  )
