import assert from "node:assert/strict"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import { makeLedger } from "../../dist/src/ledger/ledger.js"
import { makeMemoryStore } from "./memory-store.js"
import { wireOf } from "./network.js"
import { makeWorld } from "./world.js"

const calm = { delays: 0, lostReplies: 0, hiccups: 0 }
const hiccup = new Error("A transient fault.")

/** The ways in which a worker may end under faults. */
const fairEnd = /RUN_SUPERSEDED|RUN_CLOSED|PIPELINE_BUSY|DATABASE_UNAVAILABLE|LOG_DIVERGED|has no run/

/**
 * Rules 16, 17 and 19. Workers in several processes race to commit pages of numbered records, of sizes that differ, while
 * replies are lost, processes die, runs roll over or are taken over, and the database fails over to a copy that lacks its last commits.
 */
export const simulateCommits = (dice, trace) => {
  const streams = dice.some(1, 2, (index) => ({ name: `s${index}`, length: dice.between(0, 24) }))
  const [world, events, flaws] = [makeWorld(dice), [], []]
  const applied = new Set()
  const rollover = dice.oneOf(undefined, undefined, { events: dice.between(1, 20) }, { afterMs: dice.between(1, 60) })
  trace({ streams, rollover })

  const rowsOf = (name) => store.data().table.filter(({ stream }) => stream === name)

  const check = (append) => {
    for (const entry of append.entries) trace(entry)
    events.push(...append.entries)
    for (const { event } of append.entries) {
      if (event.type !== "CheckpointReleased") continue
      const rows = rowsOf(event.stream)
      const due = Array.from({ length: Number(event.cursor) }, (_, record) => record)
      assert.deepEqual(
        rows.map(({ record }) => record),
        due,
        `At cursor ${event.cursor}, ${event.stream} lacks a record or has one twice.`,
      )
      const { call } = rows.at(-1)
      applied.add(call)
      const lost = call.acknowledged.find((earlier) => !store.data().table.some((row) => row.call === earlier))
      assert(!lost, `A handle has committed to a log that lacks its commit of cursor ${lost?.cursor}.`)
    }
  }
  const store = makeMemoryStore((append) => {
    try {
      check(append)
    } catch (flaw) {
      flaws.push(flaw)
    }
  })

  /** Commits pages until the stream is through, and now and then sends a step again as a job queue might. */
  const work = Effect.fnUntraced(function* (run, { name: stream, length }, faults, acknowledged) {
    let from = run.cursor(stream)
    while (Number(from ?? 0) < length) {
      const first = Number(from ?? 0)
      const records = Math.min(dice.oneOf(2, 2, 2, 1, 3), length - first)
      const step = { stream, from, cursor: String(first + records), records }
      const call = { ...step, acknowledged: [...acknowledged] }
      const rows = Array.from({ length: records }, (_, at) => ({ stream, record: first + at, call }))
      const write = (transaction) =>
        Effect.andThen(
          Effect.sleep(dice.between(0, 10)),
          dice.chance(faults.hiccups) ? Effect.fail(hiccup) : transaction.insert(rows),
        )
      const outcome = yield* Effect.result(run.commit(step, write))
      if (outcome._tag === "Success") {
        const { repeated } = outcome.success
        assert(repeated || applied.has(call), "A step that never committed is said to have.")
        if (!repeated) acknowledged.push(call)
        if (!dice.chance(0.15)) from = step.cursor
        else yield* Effect.sleep(dice.between(0, 20))
        if (!repeated || from === step.cursor) continue
        from = yield* run.position(stream)
      } else if (outcome.failure.code === "CURSOR_MOVED") from = outcome.failure.details.cursor
      else if (outcome.failure !== hiccup && !outcome.failure.transient) return yield* Effect.fail(outcome.failure)
    }
  })

  const workOn = (run, faults) => {
    const acknowledged = []
    const jobs = streams.flatMap((stream) => dice.some(1, 2, () => work(run, stream, faults, acknowledged)))
    return Effect.all(jobs, { concurrency: "unbounded", discard: true })
  }

  const launch = (faults, use) => {
    const process = world.spawn()
    const ledger = Scope.provide(makeLedger(store.connect(process, wireOf(dice, faults))), Scope.makeUnsafe())
    process.fork(Effect.flatMap(ledger, use)).addObserver((exit) => {
      process.exit = exit
      const error = exit._tag === "Failure" && Cause.squash(exit.cause)
      if (error && !fairEnd.test(`${error.code} ${error.message}`)) flaws.push(error)
    })
    return process
  }

  const lead = (faults, id) =>
    launch(faults, (ledger) => ledger.withRun("p", { id, rollover, takeover: true }, (run) => workOn(run, faults)))
  const help = (faults) =>
    launch(faults, (ledger) =>
      Effect.sleep(dice.between(5, 60)).pipe(
        Effect.flatMap(() => ledger.joinRun("p", store.data().runs.at(-1)?.number ?? 1)),
        Effect.flatMap((run) => workOn(run, faults)),
      ),
    )

  const processes = []
  for (let round = dice.between(1, 3); round > 0; round--) {
    const faults = Object.fromEntries(Object.keys(calm).map((name) => [name, dice.oneOf(0, 0.03, 0.15)]))
    const team = [lead(faults, dice.oneOf(undefined, "job")), ...dice.some(0, 3, () => help(faults))]
    processes.push(...team)
    for (let blows = dice.between(0, 4); blows > 0; blows--) {
      world.run(dice.between(0, 70))
      const [blow, victim] = [dice.oneOf("failover", "failover", "kill", "pause"), dice.oneOf(...team)]
      trace({ blow })
      if (blow === "failover") store.failOver(dice.between(0, 3))
      if (blow === "kill") victim.isAlive = false
      if (blow === "pause") victim.pausedUntilMs = world.now() + dice.between(20, 200)
    }
    world.run(dice.between(0, 150))
  }

  const haveEnded = () => processes.every(({ exit, isAlive }) => exit || !isAlive) || flaws.length > 0
  assert(world.run(120_000, haveEnded), "A worker neither ended nor failed.")
  const last = launch(calm, (ledger) =>
    Effect.andThen(
      ledger.withRun("p", { rollover, takeover: true }, (run) => workOn(run, calm)),
      ledger.verify(),
    ),
  )
  world.run(30_000, () => last.exit)
  if (flaws.length > 0) throw flaws[0]
  assert.equal(last.exit?._tag, "Success", "A run without faults did not finish.")
  assert.deepEqual(
    last.exit.value.flatMap(({ differences }) => differences),
    [],
  )
  for (const { name, length } of streams) assert.equal(rowsOf(name).length, length, `${name} is not whole.`)
  return events
}
