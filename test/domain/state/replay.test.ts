import * as HashMap from "effect/HashMap"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { decideAll } from "../../../domain/decide/append.ts"
import { differencesBetween, imbalancesIn } from "../../../domain/state/audit.ts"
import { mergeRows, replay } from "../../../domain/state/changes.ts"
import { aRun, tally } from "../../support/given.ts"

const streams = ["orders", "users"]
const { state: start } = aRun({
  streams,
  tasks: {
    stage: { reaches: "persisted", partitions: 2 },
    insert: { reaches: "complete", after: "stage", partitions: 2 },
  },
})

const stream = fc.constantFrom(...streams)
const upTo = (max) => fc.integer({ min: 0, max })

const report = fc
  .tuple(stream, fc.constantFrom(0, 0, 1, 2, 3), upTo(2), fc.constantFrom(0, 0, 0, 1))
  .chain(([name, since, records, rejected]) =>
    fc.record({
      type: fc.constant("Record"),
      task: fc.constantFrom("stage", "insert"),
      partition: upTo(1),
      batch: upTo(2).map((id) => `${name}/${since}/${records + rejected}/${id}`),
      state: fc.constantFrom("staged", "persisted", "complete"),
      tally: fc.constant(tally(records, since, name)),
      rejected: fc.constant(tally(rejected, since, name)),
    }),
  )

const histories = fc
  .boolean()
  .chain((shared) =>
    fc.array(
      fc.oneof(
        { weight: 2, arbitrary: fc.record({ type: fc.constant("Read"), stream, records: upTo(2) }) },
        { weight: 1, arbitrary: fc.record({ type: fc.constant("Mark"), ...(!shared && { stream }) }) },
        { weight: 16, arbitrary: report },
      ),
      { maxLength: 150, size: "max" },
    ),
  )

/** Counts from the events alone, and shares no code with the projections. */
const expectNoEarlyRelease = (events) => {
  const reads = []
  const batches = new Map()
  const newest = new Map()
  const total = (items, count) => items.reduce((sum, item) => sum + count(item), 0)
  let released = 0
  for (const event of events) {
    if (event.type === "RecordsRead") reads.push(event)
    if (event.type === "BatchRecorded") batches.set(`${event.task}/${event.batch}`, { ...event, ...event.postings[0] })
    if (event.type !== "CheckpointReleased") continue
    expect(event.since).toBe(newest.get(event.stream) ?? 0)
    newest.set(event.stream, event.checkpoint)
    for (const name of event.stream === null ? streams : [event.stream]) {
      const here = (items) => items.filter((item) => item.stream === name && item.since === event.since)
      const at = (task, count) =>
        total(here([...batches.values()]), (batch) => (batch.task === task ? count(batch) : 0))
      const safe = (batch) => batch.rejected + (batch.state === "staged" ? 0 : batch.records)
      const read = total(here(reads), ({ records }) => records)
      expect([at("stage", safe), at("stage", ({ rejected }) => rejected) + at("insert", safe)]).toContain(read)
      released += read
    }
  }
  return released
}

describe("rule 14: for any commands, accepted or not", () => {
  it("a replay up to any event gives the projections that were live then", () =>
    fc.assert(
      fc.property(histories, fc.nat(), (commands, cut) => {
        const live = decideAll(start, commands.slice(0, cut % (commands.length + 1)), { nowMs: 1 })
        const { entries } = decideAll(start, commands, { nowMs: 1 }).append
        const half = live.append.entries.length >> 1
        const first = replay(start, JSON.parse(JSON.stringify(entries.slice(0, half))))
        const second = replay(first.state, JSON.parse(JSON.stringify(entries.slice(half, live.append.entries.length))))
        const replayed = mergeRows(second.state, [first.rows, second.rows])
        expect(differencesBetween(live.append.rows, replayed)).toEqual([])
        expect(imbalancesIn(replayed)).toEqual([])
      }),
    ))

  it("no checkpoint is released out of order, or ahead of its records", () => {
    let released = 0
    fc.assert(
      fc.property(histories, (commands) => {
        released += expectNoEarlyRelease(
          decideAll(start, commands, { nowMs: 1 }).append.entries.map(({ event }) => event),
        )
      }),
      { numRuns: 300 },
    )
    expect(released).toBeGreaterThan(50)
  })
})

it("keeps nothing of 200 released checkpoints in the decision state", () => {
  const commands = Array.from({ length: 200 }, (_, since) => [
    { type: "Read", stream: "orders", records: 1, id: `r${since}` },
    { type: "Mark", stream: "orders" },
    { type: "Record", task: "insert", partition: 0, batch: `b${since}`, state: "complete", tally: tally(1, since) },
  ])
  const { state, append } = decideAll(aRun().state, commands.flat(), { nowMs: 1 })
  expect(append.entries).toHaveLength(800)
  expect([state.accounts, state.checkpoints, state.history].map((open) => HashMap.size(open))).toEqual([0, 0, 0])
})
