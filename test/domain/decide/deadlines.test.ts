import { describe, expect, it } from "vitest"
import { decideAll } from "../../../domain/decide/append.ts"
import { nextDeadline } from "../../../domain/decide/deadlines.ts"
import { lifetimeTotals } from "../../../domain/pipeline/inheritance.ts"
import { percentilesOf } from "../../../domain/read/percentiles.ts"
import { debugReport } from "../../../domain/read/report.ts"
import {
  aRun,
  at,
  complete,
  end,
  endStream,
  finish,
  mark,
  persisted,
  processed,
  read,
  tally,
} from "../../support/given.ts"

const escalate = { type: "Escalate" }
const items = (count) => Array.from({ length: count }, (_, id) => ({ id: `r${id}`, payload: "12345" }))
const park = (records, more) => ({
  type: "Park",
  checkpoint: 1,
  stream: "orders",
  task: "insert",
  records,
  items: items(records),
  ...more,
})

const marked = (deadlines, more) => aRun({ deadlines, ...more }).given(read(1000), mark("a"))
const parking = (more) => marked({ parkAfterMs: 30_000, ...more })

/** The checkpoint's row once a command has released it. */
const releasedBy = ({ state }, atMs, command) => decideAll(state, [command], { nowMs: atMs }).append.rows.checkpoints[0]

describe("a checkpoint's alignment", () => {
  it("is aligned if it balances at 29 s of 30, and the late timer does nothing", () => {
    expect(releasedBy(parking(), 29_000, complete(1000))).toMatchObject({
      alignment: "aligned",
      parked: 0,
      slowest: "insert",
    })
    parking()
      .given(at(29_000, complete(1000)))
      .when(at(30_000, escalate))
      .thenRepeat()
  })

  it("is unaligned with nothing parked if it times out at 30 s and drains at 30.1 s", () => {
    parking().when(at(29_999, escalate)).thenRepeat()
    parking().when(at(30_000, escalate)).thenEvents("CheckpointTimedOut")
    expect(releasedBy(parking().given(at(30_000, escalate)), 30_100, complete(1000))).toMatchObject({
      alignment: "unaligned",
      parked: 0,
      timedOutAtMs: 30_000,
    })
  })

  it("is unaligned after the deadline even if no timer fired, and aligned at any age without one", () => {
    expect(releasedBy(parking(), 30_100, complete(1000)).alignment).toBe("unaligned")
    expect(releasedBy(marked({ flushAfterMs: 1 }), 1e9, complete(1000)).alignment).toBe("aligned")
  })
})

describe("the ladder", () => {
  const run = marked({ flushAfterMs: 10_000, parkAfterMs: 30_000, failAfterMs: 90_000 }).given(complete(630))

  it("is climbed a step at a time, and each once", () => {
    run.when(at(10_000, escalate)).thenEvents("CheckpointFlushed")
    const flushed = run.given(at(10_000, escalate))
    flushed.when(at(20_000, escalate)).thenRepeat()
    flushed.when(at(20_000, { type: "Flush", cause: "request" })).thenRepeat()
    expect([run, flushed].map(({ state }) => nextDeadline(state))).toEqual([10_000, 30_000])
  })

  it("ends in a failure that says who owed what", () => {
    run.when(at(90_000, escalate)).thenEvents("CheckpointFlushed", "CheckpointTimedOut", "RunFailed")
    expect(run.given(at(90_000, escalate)).state.run.error).toBe(
      'Checkpoint 1 was not released within 1 m 30 s: insert owes 370 records of "orders".',
    )
  })

  it("can be flushed on request at any age", () => {
    expect(run.when({ type: "Flush", cause: "stop" }).events()).toMatchObject([{ checkpoint: 1, cause: "stop" }])
  })
})

describe("parking, with 630 of 1,000 durable", () => {
  const run = parking().given(complete(630))
  const parked = run.given(at(30_000, park(370)))

  it("is refused for 369 and for 371, and releases with 370", () => {
    run.when(at(30_000, park(369))).thenRefused("UNBALANCED", { expected: 370, actual: 369 })
    run.when(at(30_000, park(371))).thenRefused("OVERCOUNT", { expected: 370, actual: 371 })
    run.when(at(30_000, park(370))).thenEvents("CheckpointTimedOut", "RecordsParked", "CheckpointReleased")
    expect(releasedBy(run, 30_000, park(370))).toMatchObject({ alignment: "unaligned", parked: 370 })
  })

  it("is refused if the items do not cover the claim", () => {
    run.when(at(30_000, park(370, { items: items(369) }))).thenRefused("UNBALANCED", { actual: 369 })
  })

  it("is refused before the deadline, and in a run that has none", () => {
    run.when(at(29_999, park(370))).thenRefused("INVALID_TRANSITION")
    marked({})
      .when(at(30_000, park(1000)))
      .thenRefused("INVALID_ARGUMENT")
  })

  it("totals 1,000 once they settle, and not 1,370", () => {
    expect(lifetimeTotals(parked.state)).toMatchObject([{ complete: 630, owed: 370, parked: 370 }])
    expect(lifetimeTotals(parked.given(complete(370)).state)).toMatchObject([
      { complete: 1000, owed: 0, parked: 0, rows: 1000, lagging: 0 },
    ])
    parked.when(complete(371)).thenRefused("OVERCOUNT")
  })

  it("parks and releases nothing over the cap, and has room again once the spool has drained", () => {
    parking({ maxParkedBytes: 1849 })
      .given(complete(630))
      .when(at(30_000, park(370)))
      .thenRefused("SPOOL_FULL", { expected: 1849, actual: 1850 })
    const full = parking({ maxParkedBytes: 1850 }).given(complete(630), read(1), mark("b"), at(30_000, park(370)))
    full.when(at(30_000, park(1, { checkpoint: 2 }))).thenRefused("SPOOL_FULL")
    full
      .given(complete(370))
      .when(at(30_000, park(1, { checkpoint: 2 })))
      .thenReleased([2])
  })

  it("can be repeated, keeps payloads out of its events, and shows in the report", () => {
    parked.when(park(370)).thenRepeat()
    expect(JSON.stringify(run.when(at(30_000, park(370))).events())).not.toContain("12345")
    expect(debugReport(parked.state)).toContain("insert[TOTAL](PARKED): 370 records")
  })

  it("keeps the run from finishing, and the next one too", () => {
    parked.given(endStream()).when(finish).thenRefused("UNBALANCED", { actual: 370 }, "parked")
    const next = parked
      .given(complete(70))
      .nextRun({ spooled: [{ stream: "orders", task: "insert", records: 300, bytes: 1500 }] })
    next.given(endStream()).when(finish).thenRefused("UNBALANCED", { actual: 300 }, "parked")
    const done = next.given(complete(tally(300, -2)), endStream(), end("insert"), finish)
    expect(lifetimeTotals(done.state)).toMatchObject([{ complete: 1000, owed: 0, rows: 1000, lagging: 0 }])
  })
})

it("a replay goes through the tasks before a fork, and only to the output that owes it", () => {
  const tasks = {
    format: { reaches: "processed" },
    fast: { reaches: "complete", after: "format" },
    upload: { reaches: "persisted", after: "format" },
    insert: { reaches: "complete", after: "upload" },
  }
  const next = marked({ parkAfterMs: 0 }, { tasks })
    .given(
      processed(1000, { task: "format" }),
      complete(1000, { task: "fast" }),
      persisted(630, { task: "upload" }),
      park(370, { task: "upload" }),
    )
    .nextRun({ spooled: [{ stream: "orders", task: "upload", records: 370, bytes: 1 }] })
  const replayed = tally(370, -3)
  next
    .given({ type: "Detach", output: "insert", reason: "gone" }, endStream(), end("format"), end("fast"))
    .when(finish)
    .thenEvents("RunFinished")
  next.when(complete(replayed, { task: "fast" })).thenRefused("OVERCOUNT")
  const done = next.given(
    processed(replayed, { task: "format" }),
    persisted(replayed, { task: "upload" }),
    complete(replayed),
    complete(tally(630, -1)),
    endStream(),
    ...Object.keys(tasks).map((task) => end(task)),
    finish,
  )
  expect(lifetimeTotals(done.state).map(({ complete }) => complete)).toEqual([1000, 1000])
})

it("percentiles go by nearest rank", () => {
  expect(percentilesOf(Array.from({ length: 200 }, (_, index) => 200 - index))).toEqual({
    count: 200,
    p50: 100,
    p95: 190,
    p99: 198,
    max: 200,
  })
  expect(percentilesOf([]).p50).toBeNull()
})
