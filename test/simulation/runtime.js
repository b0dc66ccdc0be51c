import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { Ledger, runHost, runLoader, startHosts } from "../../build/src/effect.js"
import { calm, makeCluster } from "./cluster.js"
import { sourceOf, stagesOf } from "./loader.js"
import { makeModel } from "./model.js"
import { repeating } from "./network.js"
import { makeScenario } from "./scenario.js"

/** The ways in which a run may end under faults. Any other refusal means that the runtime broke a rule. */
const fairEnd =
  /RUN_SUPERSEDED|RUN_CLOSED|PIPELINE_BUSY|DATABASE_UNAVAILABLE|OUTPUT_DETACHED|transient fault|has no run/

/** The runtime, on a random tree of stages: some runs under faults, and then a calm one that has to finish. */
export const simulateRuntime = (game) => {
  const { dice, trace, met } = game
  const scenario = makeScenario(dice)
  const model = makeModel(scenario)
  trace(scenario)
  const cluster = makeCluster(game, fairEnd, model.onCommit)
  const { world, store, flaws, ask } = cluster

  const onCounted = ({ batch }) => flaws.push(new Error(`The repeat of batch ${batch} was counted.`))
  const launch = (faults, use) =>
    cluster.launch(faults, (ledger, process) =>
      Effect.provideService(use(ledger), Ledger, repeating(ledger, { dice, faults, process, onCounted })),
    )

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
    const { number: run } = ask((ledger) =>
      Effect.provideService(startHosts({ ...start, hosts: Object.keys(scenario.hosts) }), Ledger, ledger),
    )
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
  for (let runs = dice.bySize(1, dice.between(1, 2), dice.between(0, 3)); runs > 0; runs--) {
    const faults = cluster.someFaults()
    const processes = startRun(faults, dice.chance(0.2) && { failAfterMs: 200 })
    const meddlers = dice.some(0, dice.bySize(Number(dice.chance(0.3)), 2, 2), () => launch(calm, meddle))
    cluster.play(dice.between(2, dice.bySize(24, 80, 300)), processes)
    for (const process of processes) {
      const fate = dice.oneOf("killed", "killed", "paused", "stopped", "left")
      if (process.exit) continue
      if (fate === "killed") cluster.kill(process)
      if (fate === "paused") cluster.pause(process)
      if (fate === "stopped") {
        met("interrupts")
        process.fiber.interruptUnsafe()
      }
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
  cluster.expectNoFlaw()
  if (!hasEnded || store.data().runs.at(-1).rows.run.status !== "finished")
    assert.fail(`A run without faults did not finish. ${ask((ledger) => ledger.explain("p")).text}`)
  model.expectDelivered(ask((ledger) => ledger.totals("p")))
  if (!cluster.isAudited) return

  const books = (ledger) => Effect.all([ledger.resumePoint("p"), ledger.totals("p")])
  const [verified, before, , after] = ask((ledger) =>
    Effect.all([ledger.verify(), books(ledger), Effect.andThen(ledger.prune(), ledger.rebuild()), books(ledger)]),
  )
  assert.deepEqual(
    verified.flatMap(({ differences }) => differences),
    [],
  )
  assert.deepEqual(after, before, "A prune and a rebuild changed the books.")
  for (const { run } of store.data().history.filter(({ type }) => type === "Pinned"))
    assert(
      store.data().runs.some(({ number }) => number === run),
      `The pinned run ${run} was pruned.`,
    )
  cluster.expectNoFlaw()
}
