import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import * as Random from "effect/Random"
import * as Scheduler from "effect/Scheduler"

/**
 * Simulated time, and processes that run in it. Everything happens on one thread, in an order that the dice decide. A
 * process that is killed just gets no more turns, so none of its finalizers run.
 */
export const makeWorld = (dice) => {
  let nowMs = 1_000_000
  const ready = []
  const timers = []

  const random = { nextDoubleUnsafe: dice.next, nextIntUnsafe: () => dice.between(0, 2 ** 31) }
  const common = Context.add(Context.make(Random.Random, random), Logger.CurrentLoggers, new Set())

  const cancellable = (entry) => () => void (entry.step = undefined)

  const at = (atMs, step, process) => {
    const entry = { atMs, step, process }
    timers.splice(timers.findLastIndex((other) => other.atMs > atMs) + 1, 0, entry)
    return cancellable(entry)
  }

  const spawn = () => {
    const process = { isAlive: true, pausedUntilMs: 0 }
    const soon = (step) => {
      const entry = { step, process }
      ready.push(entry)
      return cancellable(entry)
    }
    const nanos = () => BigInt(nowMs) * 1_000_000n
    const sleep = (ms) => Effect.callback((resume) => Effect.sync(at(nowMs + ms, () => resume(Effect.void), process)))
    const clock = {
      currentTimeMillisUnsafe: () => nowMs,
      currentTimeMillis: Effect.sync(() => nowMs),
      currentTimeNanosUnsafe: nanos,
      currentTimeNanos: Effect.sync(nanos),
      monotonicTimeNanosUnsafe: nanos,
      monotonicTimeNanos: Effect.sync(nanos),
      sleep: (time) => sleep(Math.ceil(Duration.toMillis(time))),
    }
    const services = common.pipe(
      Context.add(Clock.Clock, clock),
      Context.add(Scheduler.Scheduler, new Scheduler.MixedScheduler("async", soon)),
    )
    return Object.assign(process, { sleep, fork: Effect.runForkWith(services) })
  }

  const take = ({ step, process }) => {
    if (!step || process?.isAlive === false) return
    if (process?.pausedUntilMs > nowMs) at(process.pausedUntilMs, step, process)
    else step()
  }

  return {
    spawn,
    now: () => nowMs,
    /** Lets time pass until the test holds, or for `limitMs`. An instant is always played out in full. */
    run: (limitMs, isDone = () => false) => {
      for (let untilMs = nowMs + limitMs, steps = 0; ; ) {
        while (ready.length > 0) {
          if (++steps > 2e6) throw new Error("A fiber spins, and gets nowhere.")
          take(ready.splice(dice.between(0, ready.length - 1), 1)[0])
        }
        if (isDone()) return true
        if (!(timers.at(-1)?.atMs <= untilMs)) return void (nowMs = untilMs)
        nowMs = timers.at(-1).atMs
        take(timers.pop())
      }
    },
  }
}
