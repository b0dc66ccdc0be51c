import assert from "node:assert/strict"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import { makeLedger } from "../../build/src/ledger/ledger.js"
import { makeMemoryStore } from "./memory-store.js"
import { wireOf } from "./network.js"
import { makeWorld } from "./world.js"

/** The odds of each fault that a process meets by itself. */
export const calm = { delays: 0, lostReplies: 0, repeats: 0, hiccups: 0, stalls: 0 }

/**
 * A store in memory, the processes that use it, and the blows that they suffer. `check` sees each append. A process that
 * fails with an error which `fairEnd` does not match has found a flaw.
 */
export const makeCluster = (game, fairEnd, check) => {
  const { dice, trace, met } = game
  const [world, flaws] = [makeWorld(dice), []]

  const store = makeMemoryStore((append, spool) => {
    for (const entry of append.entries) {
      trace(entry)
      met("events")
      if (entry.event.type === "RunContinued") met("roll-overs")
      if (entry.event.type === "RunSuperseded" && entry.event.wasAlive) met("takeovers")
    }
    try {
      check(append, spool)
    } catch (flaw) {
      flaws.push(flaw)
    }
  })

  /** A new process, with a ledger of its own. */
  const launch = (faults, use) => {
    const process = world.spawn()
    const opening = Scope.provide(makeLedger(store.connect(process, wireOf(game, process, faults))), Scope.makeUnsafe())
    process.fiber = process.fork(Effect.flatMap(opening, (ledger) => use(ledger, process)))
    process.fiber.addObserver((exit) => {
      process.exit = exit
      const error = exit._tag === "Failure" && !Cause.hasInterruptsOnly(exit.cause) && Cause.squash(exit.cause)
      if (!error) return
      trace({ ended: `${error.code} ${error.message}` })
      if (error instanceof assert.AssertionError || !fairEnd.test(`${error.code} ${error.message}`)) flaws.push(error)
    })
    return process
  }

  const expectNoFlaw = () => {
    if (flaws.length > 0) throw flaws[0]
  }

  const isOver = ({ exit, isAlive }) => exit || !isAlive

  const kill = (process) => {
    if (!isOver(process)) met("kills")
    process.isAlive = false
  }

  const pause = (process) => {
    if (!isOver(process)) met("pauses")
    process.pausedUntilMs = world.now() + dice.between(20, 400)
  }

  const failOver = () => {
    const commits = store.failOver(dice.oneOf(0, 1, 1, 1, 2, 3))
    trace({ lostCommits: commits })
    if (commits > 0) met("failovers that lost commits")
  }

  return {
    world,
    store,
    flaws,
    launch,
    kill,
    pause,
    expectNoFlaw,
    /** Whether the logs are also replayed against their projections, which costs as much as writing them. */
    isAudited: dice.chance(dice.bySize(0.05, 0.5, 1)),
    someFaults: () => Object.fromEntries(Object.keys(calm).map((name) => [name, dice.oneOf(0, 0.03, 0.15)])),
    /** Plays so many timers, or fewer if these processes end. A blow then falls amid their work, however short that is. */
    play: (turns, processes) => {
      let left = turns
      world.run(600, () => left-- === 0 || processes.every(isOver))
    },
    strike: (victims) => {
      const blow = dice.oneOf(failOver, failOver, kill, pause)
      trace({ blow: blow.name })
      blow(dice.oneOf(...victims))
    },
    /** Waits for the end of all these processes. */
    settle: (processes) => {
      const haveEnded = world.run(120_000, () => processes.every(isOver) || flaws.length > 0)
      expectNoFlaw()
      assert(haveEnded, "A process neither ended nor failed.")
    },
    /** What a process without faults gives. It has to succeed. */
    ask: (use) => {
      const process = launch(calm, use)
      world.run(30_000, () => process.exit)
      process.isAlive = false
      expectNoFlaw()
      assert(process.exit, "A process without faults did not end.")
      if (process.exit._tag === "Failure") throw Cause.squash(process.exit.cause)
      return process.exit.value
    },
  }
}
