import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { patiently } from "../../build/src/ledger/patience.js"
import { makeCluster } from "./cluster.js"

const hiccup = new Error("A transient fault.")

/** The ways in which a writer may end under faults. A reader's errors are judged where they arise. */
const fairEnd = /RUN_SUPERSEDED|RUN_CLOSED|DATABASE_UNAVAILABLE|LOG_DIVERGED|has no run|no projection/i

const prunedIn = (history) => history.flatMap(({ runs = [] }) => runs.map(({ id }) => id))

/**
 * A log that is written, pruned and cut back by failovers while it is read. The model is the tree of all events that were ever
 * committed, each with the one before it: what a reader has had must be one unbroken branch.
 */
const makeLog = (game) => {
  const { dice, trace } = game
  const types = dice.oneOf(undefined, undefined, ["RecordsRead"], ["RunStarted", "RunFailed", "CheckpointReleased"])
  const interest = { pipeline: dice.oneOf("p", undefined), types }
  const rollover = dice.chance(dice.bySize(0.05, 0.3, 0.3)) ? { events: 1 } : undefined
  trace({ ...interest, rollover })
  const tree = new Map()

  const cluster = makeCluster(game, fairEnd, () => {
    let before
    for (const { id, number, entries } of cluster.store.data().runs.slice(-2))
      for (const entry of entries) {
        if (!tree.has(entry)) tree.set(entry, { before, id, name: `event ${entry.seq} of run ${number}` })
        before = entry
      }
  })

  const isWanted = ({ event }) => types?.includes(event.type) ?? true
  const newest = () => cluster.store.data().runs.at(-1)?.entries.at(-1)

  /** Nothing is missing after `last`, up to and with `entry`, apart from the runs that are `excused`. */
  const expectNoGap = (last, entry, excused) => {
    for (let at = entry; at !== last; at = tree.get(at).before) {
      if (!at) assert.fail(`A reader has gone on from ${tree.get(last).name}, and repeats or is in another log.`)
      if (isWanted(at) && !excused.includes(tree.get(at).id)) assert.fail(`A reader has skipped ${tree.get(at).name}.`)
    }
  }

  const write = Effect.fnUntraced(function* (ledger) {
    for (let runs = dice.between(1, dice.bySize(2, 3, 6)); runs > 0; runs--) {
      const run = yield* ledger.startRun("p", { streams: ["s"], takeover: true, rollover })
      for (let steps = dice.between(0, dice.bySize(1, 2, 4)); steps > 0; steps--) {
        const step = { stream: "s", from: yield* run.position("s"), cursor: `${run.id} ${steps}`, records: 1 }
        yield* rollover ? run.commit(step, () => Effect.void) : run.read("s", 1)
      }
      if (dice.chance(0.5)) yield* run.fail("It was told to.")
      if (run.number > 1 && dice.chance(0.5)) yield* ledger.prune({ keep: dice.between(1, 2) })
      yield* Effect.sleep(dice.oneOf(0, 20, 110))
    }
  })

  /** Writers and readers work under blows. `team` gives the readers, and hears of each blow. Then all are killed. */
  const storm = (team) => {
    const writer = () => cluster.launch(cluster.someFaults(), write)
    const writers = [writer()]
    cluster.play(dice.between(0, dice.bySize(8, 30, 60)), writers)
    let readers = team([])
    for (let blows = dice.between(1, dice.bySize(2, 4, 8)); blows > 0; blows--) {
      cluster.play(dice.between(2, dice.bySize(20, 40, 60)), readers)
      cluster.strike([writers.at(-1), ...readers])
      readers = team(readers.filter(({ exit, isAlive }) => isAlive && !exit))
      if (dice.chance(0.4)) writers.push(writer())
    }
    cluster.play(dice.between(0, dice.bySize(20, 40, 60)), readers)
    for (const process of [...writers, ...readers]) process.isAlive = false
    cluster.expectNoFlaw()
  }

  return {
    ...cluster,
    interest,
    storm,
    isInLog: (entry) => {
      let at = newest()
      while (at && at !== entry) at = tree.get(at).before
      return at === entry
    },
    expectNext: (last, entry, excused) => {
      assert(isWanted(entry), "A reader has got an event that it did not ask for.")
      expectNoGap(last, tree.get(entry).before, excused)
    },
    expectCaughtUp: (last, excused) => expectNoGap(last, newest(), excused),
  }
}

/** A subscriber stores its position with each event, and is started again from there. */
export const simulateSubscribers = (game) => {
  const { dice, met, trace } = game
  const log = makeLog(game)
  const { everPruned } = log.store
  /** What it has had since it began. What is pruned before its first event may have been pruned before it looked. */
  let had = { excused: [] }

  const take = ({ entry, position }) =>
    Effect.sync(() => {
      trace({ read: entry.seq, stamp: entry.stamp })
      if (!had.entry) had.excused = [...everPruned]
      log.expectNext(had.entry, entry, had.excused)
      had = { ...had, entry, position }
      met("events read")
    })

  /** A subscriber that is told that it cannot go on begins anew. It must not be told so without a reason. */
  const beginAnew = ({ code }) => {
    const hasReason = code === "LOG_DIVERGED" ? game.hasMet("failovers that lost commits") : everPruned.length > 0
    assert(hasReason, `A subscriber was stopped for no reason, with ${code}.`)
    met(code)
    trace({ stopped: code })
    had = { excused: [] }
  }

  const subscribe = (ledger, follow) =>
    Effect.suspend(() => {
      if (!had.entry) had.excused = [...everPruned]
      return Stream.runForEach(ledger.subscribe({ ...log.interest, after: had.position, follow }), take)
    }).pipe(
      Effect.catchIf(
        ({ code }) => code === "LOG_DIVERGED" || code === "POSITION_PRUNED",
        (error) =>
          Effect.andThen(
            Effect.sync(() => beginAnew(error)),
            subscribe(ledger, follow),
          ),
      ),
    )

  log.storm(([one]) => [one ?? log.launch(log.someFaults(), (ledger) => subscribe(ledger, dice.chance(0.8)))])
  log.ask((ledger) => subscribe(ledger, false))
  log.expectCaughtUp(had.entry, had.excused)
}

/** Several processes keep one projection, whose table lists the events that it has had. It is also rebuilt and dropped. */
export const simulateProjections = (game) => {
  const { dice, met } = game
  const log = makeLog(game)
  const stored = () => log.store.data().projection
  let version = 1

  const expectSound = (rows) => {
    const excused = prunedIn(stored().begunAfter)
    rows.forEach((entry, at) => log.expectNext(rows[at - 1], entry, excused))
    assert(log.isInLog(rows.at(-1)), "A projection has an event that the log has lost.")
    return rows
  }

  const isStopped = ({ code, message }) =>
    /is at version|has been dropped/.test(message) ||
    (code === "LOG_DIVERGED" && game.hasMet("failovers that lost commits"))

  const project = (ledger, follow, odds = 0) =>
    ledger.project({
      ...log.interest,
      name: "the projection",
      version,
      follow,
      reset: (transaction) => transaction.change(() => (met("rebuilds"), [])),
      apply: (events, transaction) =>
        Effect.andThen(
          transaction.change((rows) => {
            met("events read", events.length)
            return expectSound([...rows, ...events.map(({ entry }) => entry)])
          }),
          dice.chance(odds) ? Effect.fail(hiccup) : Effect.sleep(dice.between(0, 5)),
        ),
    })

  const keep = () => {
    const faults = log.someFaults()
    return log.launch(faults, (ledger) =>
      Effect.catch(project(ledger, dice.chance(0.8), faults.hiccups), (error) =>
        error === hiccup || error.transient || isStopped(error) ? Effect.void : Effect.die(new Error(error.message)),
      ),
    )
  }

  log.storm((readers) => {
    if (readers.length > 0 && dice.chance(0.15)) version++
    if (readers.length > 0 && dice.chance(0.05))
      readers.push(log.launch(log.someFaults(), (ledger) => patiently(ledger.dropProjection("the projection"))))
    return readers.length === 0 || dice.chance(0.5)
      ? [...readers, ...dice.some(1, dice.bySize(1, 2, 2), keep)]
      : readers
  })
  log.ask((ledger) => project(ledger, false))
  log.expectCaughtUp(expectSound(stored().rows).at(-1), prunedIn(stored().begunAfter))
}
