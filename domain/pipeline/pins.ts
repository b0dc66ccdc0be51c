import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import type { ResumePoint } from "../answers.ts"
import type { PinAddress } from "../api.ts"
import { invalidArgument, type LedgerError } from "../errors.ts"
import { Position } from "../messages/events.ts"
import { Count, Name } from "../messages/scalars.ts"
import { isNowhere } from "../state/resume-point.ts"
import { quoted } from "../text.ts"

const Pinned = Schema.Struct({
  type: Schema.Literal("Pinned"),
  pin: Name,
  run: Count,
  checkpoint: Count,
  resumePoint: Position,
})
export type Pinned = typeof Pinned.Type

/** `stamp` is that of its last event. By it a reader knows whether the end that it read is the one that stood. */
const PrunedRun = Schema.Struct({ id: Name, run: Count, stamp: Schema.optional(Count) })

/** What a pipeline's own log can hold. Like a run's events, these are forever. */
export const PipelineEvent = Schema.Union([
  Pinned,
  Schema.Struct({ type: Schema.Literal("Unpinned"), pin: Name }),
  Schema.Struct({ type: Schema.Literal("Seeded"), from: Name, pin: Name }),
  Schema.Struct({ type: Schema.Literal("Pruned"), runs: Schema.Array(PrunedRun) }),
])
export type PipelineEvent = typeof PipelineEvent.Type

export type History = ReadonlyArray<PipelineEvent>

export const PinName = Name.check(
  Schema.makeFilter((name: string) => !name.includes("@"), { expected: "a name without @" }),
)

/** The pins that stand, by name. */
export const pinsIn = (history: History): ReadonlyMap<string, Pinned> => {
  const pins = new Map<string, Pinned>()
  for (const event of history) {
    if (event.type === "Pinned") pins.set(event.pin, event)
    if (event.type === "Unpinned") pins.delete(event.pin)
  }
  return pins
}

export const findPin = (history: History, { pipeline, pin }: PinAddress): Result.Result<Pinned, LedgerError> => {
  const pins = pinsIn(history)
  const known = pins.size === 0 ? "" : ` It has: ${[...pins.keys()].map(quoted).join(", ")}.`
  return Result.fromNullishOr(pins.get(pin), () =>
    invalidArgument(`${quoted(pipeline)} has no pin ${quoted(pin)}.${known}`),
  )
}

/** A pin never moves, since a seed may be counting on it. Setting it again where it is adds nothing. */
export const decidePin = (
  history: History,
  { pipeline, pin }: PinAddress,
  resumePoint: ResumePoint,
  newest: Pick<Pinned, "run" | "checkpoint"> | undefined,
): Result.Result<Pinned | undefined, LedgerError> => {
  if (!newest || isNowhere(resumePoint))
    return Result.fail(invalidArgument(`${quoted(pipeline)} has released no cursor, so there is nothing to pin.`))
  const known = pinsIn(history).get(pin)
  if (!known) return Result.succeed({ type: "Pinned", pin, ...newest, resumePoint })
  if (known.run === newest.run && known.checkpoint === newest.checkpoint) return Result.succeed(undefined)
  const message = `The pin ${quoted(pin)} is on checkpoint ${known.checkpoint} of run ${known.run}. Unpin it first, or choose another name.`
  return Result.fail(invalidArgument(message))
}

/**
 * Whether a run starts from its seed. A pipeline that has moved on from that seed goes on from where it is, whether or
 * not the pin still stands. Any other position that it has reached would have to be given up, and only a restart may do that.
 */
export const needsSeed = (
  history: History,
  pipeline: string,
  { point, hasReleased }: { readonly point: ResumePoint; readonly hasReleased: boolean },
  seed: PinAddress,
): Result.Result<boolean, LedgerError> => {
  if (isNowhere(point)) return Result.succeed(true)
  const seeded = history.findLast((event) => event.type === "Seeded")
  if (seeded?.from === seed.pipeline && seeded.pin === seed.pin) return Result.succeed(false)
  if (!hasReleased) return Result.succeed(true)
  const message = `${quoted(pipeline)} has a position that does not come from the seed ${quoted(`${seed.pipeline}@${seed.pin}`)}. Leave the seed out, or start another pipeline from it.`
  return Result.fail(invalidArgument(message))
}
