import assert from "node:assert/strict"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Scope from "effect/Scope"
import { Ledger, runHost, runLoader, startHosts } from "../../dist/src/effect.js"
import { makeLedger } from "../../dist/src/ledger/ledger.js"
import { simulateCommits } from "./commits.js"
import { makeDice } from "./dice.js"
import { sourceOf, stagesOf } from "./loader.js"
import { makeMemoryStore } from "./memory-store.js"
import { makeModel } from "./model.js"
import { repeating, wireOf } from "./network.js"
import { makeScenario } from "./scenario.js"
import { makeWorld } from "./world.js"

const calm = { delays: 0, lostReplies: 0, repeats: 0, hiccups: 0, stalls: 0 }

/** The ways in which a run may end under faults. Any other refusal means that the runtime broke a rule. */
const fairEnd =
  /RUN_SUPERSEDED|RUN_CLOSED|PIPELINE_BUSY|DATABASE_UNAVAILABLE|OUTPUT_DETACHED|transient fault|has no run/

/** The runtime, on a random tree of stages. */
const simulateLoader = (dice, trace) => {
  const scenario = makeScenario(dice)
  const [world, model, events, flaws] = [makeWorld(dice), makeModel(scenario), [], []]
  trace(scenario)
  const noting =
    (check) =>
    (...args) => {
      try {
        check(...args)
      } catch (flaw) {
        flaws.push(flaw)
      }
    }
  const store = makeMemoryStore(
    noting((commit, spool) => {
      for (const entry of commit.entries) trace(entry)
      events.push(...commit.entries)
      model.onCommit(commit, spool)
    }),
  )

  /** A new process, with a ledger of its own. */
  const launch = (faults, use) => {
    const process = world.spawn()
    const onCounted = ({ batch }) => flaws.push(new Error(`The repeat of batch ${batch} was counted.`))
    const program = Effect.flatMap(
      Scope.provide(makeLedger(store.connect(process, wireOf(dice, faults))), Scope.makeUnsafe()),
      (ledger) => Effect.provideService(use(ledger), Ledger, repeating(ledger, { dice, faults, process, onCounted })),
    )
    process.fiber = process.fork(program)
    process.fiber.addObserver((exit) => {
      process.exit = exit
      const error = exit._tag === "Failure" && !Cause.hasInterruptsOnly(exit.cause) && Cause.squash(exit.cause)
      if (error && !fairEnd.test(`${error.code} ${error.message}`)) flaws.push(error)
    })
    return process
  }

  const ask = (use) => {
    const process = launch(calm, use)
    world.run(5000, () => process.exit)
    process.isAlive = false
    return process.exit?.value
  }

  const startRun = (faults, more) => {
    const flow = (streams, host) => ({
      ...scenario.limits,
      pipeline: "p",
      streams: streams.map(({ name }) => name),
      stages: stagesOf(scenario, model, { dice, faults }),
      source: sourceOf(scenario, streams, model, { dice, host }),
      spool: { encode: String, decode: Number },
      onReleased: ({ stream: name, cursor }) =>
        Effect.sync(() =>
          streams
            .filter((stream) => stream.name === (name ?? stream.name))
            .forEach((stream) => model.expectSafe(stream, cursor, "At an acknowledgement")),
        ),
    })
    const start = { ...flow(scenario.streams), deadlines: { ...scenario.deadlines, ...more }, takeover: true }
    if (!scenario.hosts) return [launch(faults, () => runLoader(start))]
    const { number: run } = ask(() => startHosts({ ...start, hosts: Object.keys(scenario.hosts) }))
    return Object.entries(scenario.hosts).map(([host, streams]) =>
      launch(faults, () => runHost({ ...flow(streams, host), run, host })),
    )
  }

  const onNewest = (use) => (ledger) => Effect.flatMap(ledger.joinRun("p", store.data().runs.at(-1)?.number ?? 1), use)
  const meddle = (ledger) => {
    const output = dice.oneOf(...scenario.ways).at(-1).name
    const mayDetach = scenario.ways.length > 1 && dice.chance(0.6)
    const deed = dice.oneOf(
      onNewest((run) => (mayDetach ? run.detach(output, "too slow") : run.flush())),
      () => ledger.pin("p", `pin ${dice.between(1, 3)}`),
      () => ledger.prune(),
      () => ledger.rebuild(),
      () => ledger.explain("p"),
    )
    return Effect.ignore(Effect.delay(deed(ledger), dice.between(0, dice.oneOf(10, 200))))
  }

  const zombies = []
  for (let runs = dice.between(0, 3); runs > 0; runs--) {
    const faults = Object.fromEntries(Object.keys(calm).map((name) => [name, dice.oneOf(0, 0.03, 0.15)]))
    const processes = startRun(faults, dice.chance(0.2) && { failAfterMs: 200 })
    const meddlers = dice.some(0, 2, () => launch(calm, meddle))
    world.run(dice.between(0, 600), () => processes.every(({ exit }) => exit))
    for (const process of processes) {
      const fate = dice.oneOf("killed", "killed", "paused", "stopped", "left")
      if (fate === "killed") process.isAlive = false
      if (fate === "paused") process.pausedUntilMs = world.now() + dice.between(50, 400)
      if (fate === "stopped") process.fiber.interruptUnsafe()
    }
    world.run(dice.oneOf(0, 50, 250))
    for (const meddler of meddlers) meddler.isAlive = false
    zombies.push(...processes)
  }

  // One whose start is still on its way would take the last run over.
  world.run(1000, () => zombies.every((zombie) => zombie.exit || !zombie.isAlive || zombie.pausedUntilMs === 0))
  world.run(160)
  const last = startRun(calm)
  const hasEnded = world.run(30_000, () => last.every(({ exit }) => exit) || flaws.length > 0)
  if (flaws.length > 0) throw flaws[0]
  const { text, kind } = ask((ledger) => ledger.explain("p"))
  assert(hasEnded && kind === "finished", `A run without faults did not finish. ${text}`)

  const books = (ledger) => Effect.all([ledger.resumePoint("p"), ledger.totals("p")])
  const [verified, before, , after] = ask((ledger) =>
    Effect.all([ledger.verify(), books(ledger), Effect.andThen(ledger.prune(), ledger.rebuild()), books(ledger)]),
  )
  assert.deepEqual(
    verified.flatMap(({ differences }) => differences),
    [],
  )
  assert.deepEqual(after, before, "A prune and a rebuild changed the books.")
  model.expectDelivered(after[1])
  for (const { run } of store.data().history.filter(({ type }) => type === "Pinned"))
    assert(
      store.data().runs.some(({ number }) => number === run),
      `The pinned run ${run} was pruned.`,
    )
  if (flaws.length > 0) throw flaws[0]
  return events
}

/** Plays one seed: some runs under faults, and then a calm one that has to finish. Returns every event, or throws. */
export const simulate = (seed, trace = () => {}) =>
  [simulateLoader, simulateCommits].flatMap((play) => play(makeDice(seed), trace))
