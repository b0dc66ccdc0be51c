import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import type { Pulse } from "../../domain/read/explain/signs.ts"
import type { Run } from "../ledger/run.ts"

/** How much of its input a source has got through, in any unit. */
export interface Extent {
  readonly done: number
  readonly total: number
}

const everyMs = 1000
/** A source is held back if it has waited for the stages during most of so many beats. */
const heldBeats = 5

/** What a loader has to tell of itself beyond its log. */
export interface PulseTaker {
  /** Counts the time of a call as time for which the source is held back. */
  holding<A, E>(call: Effect.Effect<A, E>): Effect.Effect<A, E>
  /** Stores the pulse once a second, if it has changed. It never ends by itself. */
  readonly beat: Effect.Effect<never>
}

/** Times are the process's own, not the test clock's, like those of the sampler. */
export const makePulse = (run: Run, extent?: () => Extent | undefined): PulseTaker => {
  let [calls, heldMs, lastMs] = [0, 0, performance.now()]
  const beats = [{ atMs: lastMs, heldMs }]
  let first: { readonly done: number; readonly atMs: number } | undefined
  let newest = { done: Number.NaN, atMs: lastMs }
  let sent: Pulse | undefined

  const lap = (change: number): void => {
    const nowMs = performance.now()
    if (calls > 0) heldMs += nowMs - lastMs
    ;[calls, lastMs] = [calls + change, nowMs]
  }

  /** The pace counts from the first figure on, so that neither start-up nor a part that was loaded before enters it. */
  const progress = (): Pulse["progress"] => {
    const { done, total } = extent?.() ?? { done: 0, total: 0 }
    if (!(total > 0)) return null
    first ??= { done, atMs: lastMs }
    const share = Math.min(1, done / total)
    if (done !== newest.done) newest = { done, atMs: lastMs }
    const msEach = (newest.atMs - first.atMs) / (done - first.done)
    // There is no estimate before the second figure, nor once it has run out, as in an overwrite's last transaction.
    const leftMs = Math.round((total - done) * msEach - (lastMs - newest.atMs))
    return { share, leftMs: leftMs > 0 ? leftMs : null }
  }

  const take = (): Pulse => {
    lap(0)
    const [oldest = { atMs: lastMs, heldMs }] = beats
    if (beats.push({ atMs: lastMs, heldMs }) > heldBeats) beats.shift()
    return { isHeldBack: 2 * (heldMs - oldest.heldMs) > lastMs - oldest.atMs, progress: progress() }
  }

  // One that cannot be stored is no reason to fail a load. The next one replaces it.
  const send = Effect.suspend(() => {
    const pulse = take()
    return Equal.equals(pulse, sent) ? Effect.void : Effect.ignore(Effect.map(run.pulse(pulse), () => (sent = pulse)))
  })

  return {
    holding: (call) =>
      Effect.suspend(() => {
        lap(1)
        return Effect.ensuring(
          call,
          Effect.sync(() => lap(-1)),
        )
      }),
    beat: Effect.forever(Effect.delay(send, everyMs)),
  }
}
