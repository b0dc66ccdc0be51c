import * as Effect from "effect/Effect"
import { LedgerError } from "../../build/domain/errors.js"

export const lost = Effect.fail(new LedgerError("DATABASE_UNAVAILABLE", "The connection was lost."))

/** Delays each call to the store, so that they overtake each other, and loses some requests and some replies. */
export const wireOf = ({ dice, met }, { sleep }, faults) => {
  const travel = () => sleep(dice.chance(faults.delays) ? dice.between(10, 150) : dice.between(0, 2))
  const lose = (what) => Effect.flatMap(travel(), () => (met(what), lost))
  const reply = (answer) => (dice.chance(faults.lostReplies) ? lose("lost replies") : Effect.as(travel(), answer))
  return (call) =>
    Effect.suspend(() =>
      dice.chance(faults.lostReplies / 2)
        ? lose("lost requests")
        : Effect.flatMap(travel(), () => Effect.flatMap(call, reply)),
    )
}

/** A ledger whose runs send some calls a second time, much later. `onCounted` hears of a repeat that was taken as new. */
export const repeating = (ledger, { dice, faults, process, onCounted }) => {
  const twice = (call, check = () => {}) =>
    Effect.tap(call, () =>
      Effect.sync(
        () =>
          dice.chance(faults.repeats) &&
          process.fork(Effect.ignore(Effect.map(Effect.delay(call, dice.between(0, 300)), check))),
      ),
    )
  const runOf = (run) => ({
    ...run,
    read: (...args) => twice(run.read(...args)),
    checkpoint: (mark) => twice(run.checkpoint(mark)),
    park: (parking) => twice(run.park(parking)),
    task: (...place) => {
      const partition = run.task(...place)
      const record = (report, options) =>
        options
          ? partition.record(report, options)
          : twice(partition.record(report), ({ repeated }) => repeated || onCounted(report))
      return { ...partition, record, end: (...args) => twice(partition.end(...args)) }
    },
  })
  return {
    ...ledger,
    startRun: (...args) => Effect.map(ledger.startRun(...args), runOf),
    joinRun: (...args) => Effect.map(ledger.joinRun(...args), runOf),
  }
}

/** The same calls, each by way of the wire. */
export const wired = (calls, wire) => {
  const remote = {}
  for (const name in calls) remote[name] = (...args) => wire(calls[name](...args))
  return remote
}
