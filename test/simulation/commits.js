import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { patiently } from "../../build/src/ledger/patience.js"
import { calm, makeCluster } from "./cluster.js"

const hiccup = new Error("A transient fault.")

/** The ways in which a worker may end under faults. */
const fairEnd = /RUN_SUPERSEDED|RUN_CLOSED|PIPELINE_BUSY|DATABASE_UNAVAILABLE|LOG_DIVERGED|has no run/

const scenarioOf = (dice, rollsOver) => ({
  streams: dice.some(1, dice.bySize(1, 2, 2), (index) => ({
    name: `s${index}`,
    length: dice.between(dice.bySize(2, 0, 0), dice.bySize(3, 8, 24)),
  })),
  ...(rollsOver && {
    rollover: dice.oneOf(
      { events: dice.between(1, dice.bySize(6, 12, 20)) },
      { afterMs: dice.between(1, dice.bySize(10, 30, 60)) },
    ),
    retain: dice.chance(0.2) ? { runs: 1 } : undefined,
    // By `read`, `checkpoint` and `record`, in place of `commit`.
    reports: dice.chance(0.3),
  }),
})

/**
 * Rules 16 and 17, and with `rollsOver` rule 19. Workers in several processes race to commit pages of numbered records, of
 * sizes that differ, while replies are lost, processes die, runs are taken over or pruned, and the database fails over to a
 * copy that lacks its last commits.
 */
export const simulateCommits = (game, rollsOver) => {
  const { dice, trace } = game
  const scenario = scenarioOf(dice, rollsOver)
  const { streams, rollover, retain, reports } = scenario
  const [applied, written] = [new Set(), new Set()]
  trace(scenario)

  const rowsOf = (name) => store.data().table.filter(({ stream }) => stream === name)

  const expectRelease = ({ stream, cursor }) => {
    const due = Array.from({ length: Number(cursor) }, (_, record) => record)
    if (reports)
      return assert(
        due.every((record) => written.has(`${stream} ${record}`)),
        `Cursor ${cursor} of ${stream} is ahead of its records.`,
      )
    const rows = rowsOf(stream)
    const records = rows.map(({ record }) => record)
    assert.equal(records.join(), due.join(), `At cursor ${cursor}, ${stream} lacks a record or has one twice.`)
    const { call } = rows.at(-1)
    applied.add(call)
    const lost = call.acknowledged.find((earlier) => !store.data().table.some((row) => row.call === earlier))
    assert(!lost, `A handle has committed to a log that lacks its commit of cursor ${lost?.cursor}.`)
  }

  const expectRollOver = (continued) => {
    const { entries } = store.data().runs.at(-2)
    const count = (type) => entries.filter(({ event }) => event.type === type).length
    assert.equal(entries.at(-1).event.type, "RunContinued", `Run ${continued} is continued, and has not closed so.`)
    assert.equal(count("CheckpointReleased"), count("RecordsRead"), `Run ${continued} rolled over amid a page.`)
  }

  const cluster = makeCluster(game, fairEnd, ({ entries }) => {
    for (const { event } of entries) {
      if (event.type === "CheckpointReleased") expectRelease(event)
      if (event.type === "RunStarted" && event.continues) expectRollOver(event.number - 1)
    }
  })
  const { store, launch } = cluster

  /** Commits pages until the stream is through, and now and then sends a step again as a job queue might. */
  const commitPages = Effect.fnUntraced(function* (run, { name: stream, length }, faults, acknowledged) {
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
        if (!dice.chance(faults.repeats)) from = step.cursor
        else yield* Effect.sleep(dice.between(0, 20))
        if (!repeated || from === step.cursor) continue
        from = yield* run.position(stream)
      } else if (outcome.failure.code === "CURSOR_MOVED") from = outcome.failure.details.cursor
      else if (outcome.failure !== hiccup && !outcome.failure.transient) return yield* Effect.fail(outcome.failure)
    }
  })

  /** Each call has an id and is retried. Some are sent again a page later, when their run may have rolled over. */
  const reportPages = Effect.fnUntraced(function* (run, { name: stream, length }, faults) {
    let earlier = []
    for (let first = Number(run.cursor(stream) ?? 0); first < length; ) {
      const [id, records] = [`${stream}-${first}`, Math.min(dice.between(1, 2), length - first)]
      const read = patiently(run.read(stream, records, { id }))
      const tally = yield* read
      const mark = patiently(run.checkpoint({ stream, cursor: String(first + records), id }))
      yield* mark
      if (earlier.length > 0 && dice.chance(4 * faults.repeats)) yield* dice.oneOf(...earlier)
      for (const end = first + records; first < end; first++) written.add(`${stream} ${first}`)
      const report = patiently(run.task("write").record({ batch: id, state: "complete", tally }))
      yield* report
      earlier = [read, mark, Effect.map(report, ({ repeated }) => assert(repeated, `Batch ${id} was counted twice.`))]
    }
  })

  const workOn = (run, faults) => {
    const acknowledged = []
    const most = reports || faults === calm ? 1 : dice.bySize(1, 2, 2)
    const work = reports ? reportPages : commitPages
    const jobs = streams.flatMap((stream) => dice.some(1, most, () => work(run, stream, faults, acknowledged)))
    return jobs.length === 1 ? jobs[0] : Effect.all(jobs, { concurrency: "unbounded", discard: true })
  }

  /** A run of `withRun` rolls over by itself, and one of `startRun` only before a call. */
  const lead = (ledger, faults, id) => {
    const options = { id, rollover, retain, takeover: true }
    if (dice.chance(0.3)) return ledger.withRun("p", options, (run) => workOn(run, faults))
    return Effect.flatMap(ledger.startRun("p", { ...options, streams: streams.map(({ name }) => name) }), (run) =>
      Effect.andThen(workOn(run, faults), patiently(run.conclude())),
    )
  }

  const soon = (use) => (ledger) =>
    Effect.flatMap(Effect.sleep(dice.between(2, dice.bySize(15, 30, 60))), () => use(ledger))
  const help = (faults) =>
    soon((ledger) =>
      Effect.flatMap(ledger.joinRun("p", store.data().runs.at(-1)?.number ?? 1), (run) => workOn(run, faults)),
    )

  const processes = []
  for (let round = dice.between(1, dice.bySize(1, 2, 3)); round > 0; round--) {
    const faults = cluster.someFaults()
    const id = reports ? undefined : dice.oneOf(undefined, "job")
    const team = [
      launch(faults, (ledger) => lead(ledger, faults, id)),
      ...dice.some(0, reports ? 0 : dice.bySize(1, 2, 3), () => launch(faults, help(faults))),
    ]
    if (dice.chance(0.15))
      team.push(
        launch(
          faults,
          soon((ledger) => lead(ledger, faults, id)),
        ),
      )
    if (rollover && !reports && dice.chance(0.2))
      team.push(
        launch(
          calm,
          soon((ledger) => Effect.ignore(ledger.prune())),
        ),
      )
    processes.push(...team)
    for (let blows = dice.between(1, dice.bySize(2, 3, 4)); blows > 0; blows--) {
      cluster.play(dice.between(1, dice.bySize(14, 40, 100)), team)
      cluster.strike(team)
    }
    cluster.play(dice.between(0, 100), team)
  }
  cluster.settle(processes)

  const isFinished = store.data().runs.at(-1)?.rows.run.status === "finished"
  const [, totals, verified = []] = cluster.ask((ledger) =>
    Effect.all([
      isFinished ? Effect.void : lead(ledger, calm),
      ledger.totals("p"),
      cluster.isAudited ? ledger.verify() : Effect.void,
    ]),
  )
  assert.equal(verified.flatMap(({ differences }) => differences).join(), "")
  for (const { name, length } of streams) {
    const { complete = 0 } = totals.find(({ stream }) => stream === name) ?? {}
    assert.equal(complete, length, `The totals of ${name} have ${complete} records, and not ${length}.`)
    if (!reports) assert.equal(rowsOf(name).length, length, `${name} is not whole.`)
  }
}
