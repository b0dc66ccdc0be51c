import { expect, it } from "vitest"
import { explain } from "../../../domain/read/explain/explain.ts"
import {
  aRun,
  at,
  complete,
  end,
  endStream,
  finish,
  given,
  mark,
  persisted,
  read,
  staged,
  tally,
  twoTasks,
} from "../../support/given.ts"

const noSigns = { isAttended: true, isStandby: false, awaitsConnection: false, own: [], backends: [], pulses: [] }
const explained = ({ state }, seconds, signs = {}) => explain(state, { ...noSigns, nowMs: seconds * 1000, ...signs })
const dead = { isAttended: false }
const upload = (seconds, records, partition) => at(seconds * 1000, staged(records, { task: "upload", partition }))

const uploading = aRun({
  tasks: { upload: { reaches: "staged", partitions: 4 }, insert: { reaches: "complete", after: "upload" } },
}).given(read(1000), mark("a"))
const stalled = uploading.given(
  upload(2, 130, 3),
  upload(188, 200, 0),
  upload(189, 200, 1),
  upload(190, 100, 2),
  at(190_000, complete(630)),
)

it("names a stalled partition, its task and the number", () => {
  expect(explained(stalled, 192)).toEqual({
    pipeline: "shop",
    run: 1,
    status: "running",
    kind: "stalled-partition",
    text: "Run 1 of shop has a stalled partition. Checkpoint 1 of orders has waited 3 m 12 s for 370 records. upload has staged 630 of 1,000; its partition 3 last reported 3 m 10 s ago.",
    blocker: {
      checkpoint: 1,
      stream: "orders",
      task: "upload",
      records: 370,
      since: new Date(0),
      partitions: [{ partition: 3, reportedAt: new Date(2000) }],
      heldBy: null,
    },
    session: null,
    progress: null,
    slot: null,
    slices: null,
  })
})

it("singles it out when its full queue has silenced the others too", () => {
  const later = [0, 1, 2].map((partition) => upload(191, tally(10, 1), partition))
  expect(explained(stalled.given(read(40), ...later), 2000).blocker.partitions).toMatchObject([{ partition: 3 }])
})

it("calls an output slow while it reports at its usual pace, however long that is", () => {
  const slow = given(read(1000), mark("a"), at(30_000, complete(100)), at(60_000, complete(100)))
  expect(explained(slow, 85)).toMatchObject({
    kind: "slow-output",
    blocker: { task: "insert", records: 800, partitions: [] },
  })
  expect(explained(slow, 160).kind).toBe("stalled-partition")
})

it("does not blame a partition that the route gives nothing", () => {
  expect(explained(uploading.given(upload(59, 10, 0), at(59_000, complete(10))), 60).kind).toBe("slow-output")
})

it("points past the first task that is short, to one whose queue may be full", () => {
  const { text, blocker } = explained(
    twoTasks("staged").given(read(1000), mark("a"), staged(300, { task: "format" })),
    60,
  )
  expect(blocker).toMatchObject({ task: "format", records: 700, heldBy: { task: "insert", records: 300 } })
  expect(text).toContain("held back by insert, which has yet to report 300 records")
})

it("tells a source without cursors from one that a stall keeps from its next", () => {
  expect(explained(given(read(500), complete(500)), 60)).toMatchObject({
    kind: "no-cursor",
    blocker: null,
    text: expect.stringContaining("500 records of orders over 1 m 0 s"),
  })
  expect(explained(given(read(500), at(59_000, read(1))), 60).kind).toBe("no-cursor")
  expect(explained(twoTasks("staged").given(read(5), staged(5, { task: "format" })), 60).kind).toBe("no-cursor")
  expect(explained(given(read(500)), 60).kind).toBe("stalled-partition")
  expect(explained(given(read(500), complete(100)), 60)).toMatchObject({
    kind: "stalled-partition",
    blocker: { checkpoint: null, records: 400 },
  })
})

it("says that a process is dead, and still who was short", () => {
  expect(explained(stalled, 200, dead)).toMatchObject({
    kind: "dead-process",
    blocker: { records: 370 },
    text: expect.stringContaining("last event was 10 s ago"),
  })
})

it("names the host that has not marked", () => {
  const { kind, text } = explained(aRun({ hosts: ["a", "b"] }).given({ type: "Mark", host: "a", number: 1 }), 60)
  expect([kind, text]).toEqual(["awaiting-host", expect.stringContaining("the part of b (never heard from)")])
})

it("waits for persisted records only once their stream has ended", () => {
  const overwriting = twoTasks("persisted").given(read(9), mark("a"), persisted(9, { task: "format" }))
  expect(explained(overwriting, 20).kind).toBe("idle")
  expect(explained(overwriting, 60).text).toContain("insert has yet to complete 9 persisted records.")
  expect(explained(overwriting.given(endStream()), 60).blocker).toMatchObject({
    task: "insert",
    records: 9,
    checkpoint: null,
  })
})

it("counts the wait of persisted records from their stream's end, and all of them", () => {
  const format = { task: "format" }
  const pages = [read(9), mark("a"), persisted(9, format), read(4), mark("b"), persisted(tally(4, 1), format)]
  const ended = twoTasks("persisted").given(...pages, at(60_000, endStream()))
  expect(explained(ended, 61).kind).toBe("healthy")
  expect(explained(ended, 90)).toMatchObject({ kind: "stalled-partition", blocker: { records: 13 } })
})

it("does not call a partition silent that works on another stream, or that has done its share", () => {
  const refunds = [read(1, { stream: "refunds" }), at(59_000, complete(tally(1, 0, "refunds")))]
  expect(explained(aRun({ streams: ["orders", "refunds"] }).given(read(9), mark("a"), ...refunds), 60).kind).toBe(
    "slow-output",
  )
  const two = aRun({ tasks: { insert: { reaches: "complete", partitions: 2 } } }).given(read(9), mark("a"), read(1))
  const shared = two.given(complete(5), complete(tally(1, 1)), at(59_000, complete(1, { partition: 1 })))
  expect(explained(shared, 60).kind).toBe("slow-output")
})

it("names the output that has stalled, and not one that is slow beside it", () => {
  const both = aRun({ tasks: { insert: { reaches: "complete" }, bucket: { reaches: "complete" } } })
  expect(explained(both.given(read(9), mark("a"), at(59_000, complete(1))), 60)).toMatchObject({
    kind: "stalled-partition",
    blocker: { task: "bucket", records: 9 },
  })
})

it("finds a stream without cursors beside one whose checkpoints are young", () => {
  const refunds = [at(59_000, read(1, { stream: "refunds" })), mark("a", { stream: "refunds" })]
  expect(explained(aRun({ streams: ["orders", "refunds"] }).given(read(9), complete(9), ...refunds), 60).kind).toBe(
    "no-cursor",
  )
})

it("says what a run lacks that owes nothing and does not move: an end, a host or input", () => {
  const through = [read(9), mark("a"), complete(9)]
  const two = aRun({ tasks: { insert: { reaches: "complete", partitions: 2 } } })
  expect(explained(two.given(...through, endStream(), end("insert")), 60)).toMatchObject({
    kind: "stalled-partition",
    text: expect.stringContaining("orders has ended, and insert has not; its partition 1 has never reported."),
    blocker: { task: "insert", records: 0, partitions: [{ partition: 1 }] },
  })
  expect(explained(aRun({ hosts: ["a", "b"] }).given({ ...finish, host: "a" }), 60)).toMatchObject({
    kind: "awaiting-host",
    text: expect.stringContaining("cannot finish without b (never heard from)"),
  })
  expect(explained(given(...through), 60).kind).toBe("idle")
})

it("sees a stall that another stream's traffic would hide", () => {
  const refunds = (more) => [
    read(1, { stream: "refunds" }),
    mark("r", { stream: "refunds" }),
    at(59_000, persisted(tally(1, 0, "refunds"), more)),
  ]
  const streams = ["orders", "refunds"]
  const byStream = aRun({ streams, tasks: { insert: { reaches: "complete", partitions: 2 } } })
  expect(
    explained(byStream.given(read(9), mark("a"), ...refunds({ partition: 1 })), 60).blocker.partitions,
  ).toMatchObject([{ partition: 0 }])
  const format = { task: "format" }
  const staging = aRun({
    streams,
    tasks: { format: { reaches: "persisted" }, insert: { reaches: "complete", after: "format" } },
  })
  const ended = staging.given(read(9), mark("a"), persisted(9, format), endStream(), ...refunds(format))
  expect(explained(ended, 60)).toMatchObject({ kind: "stalled-partition", blocker: { task: "insert", records: 9 } })
})

it("does not take a task that waits for the mark for a stalled one, while the one before it reports", () => {
  const piping = (records) => twoTasks("staged").given(read(9), at(59_000, staged(records, { task: "format" })))
  expect([9, 5].map((records) => explained(piping(records), 60).kind)).toEqual(["no-cursor", "slow-output"])
})

it("takes a loader's word for whether its source is held back", () => {
  const pulse = (isHeldBack) => ({ pulses: [{ isHeldBack, progress: null }] })
  const gathering = given(read(500), at(55_000, complete(100)))
  expect([true, false].map((is) => explained(gathering, 60, pulse(is)).kind)).toEqual(["slow-output", "no-cursor"])
  const neverHeard = twoTasks("staged").given(read(5), staged(5, { task: "format" }))
  expect(explained(neverHeard, 60, pulse(true))).toMatchObject({
    kind: "stalled-partition",
    blocker: { task: "insert", records: 5 },
  })
})

const backend = (pid, more) => ({
  pid,
  user: null,
  application: null,
  state: "active",
  waitEvent: null,
  transactionMs: 20_000,
  stateMs: 20_000,
  lock: null,
  blockedBy: [],
  copy: null,
  ...more,
})
const behind = (pid, waitedMs) => ({
  blockedBy: [pid],
  lock: { type: "transactionid", mode: "ShareLock", table: null, waitedMs },
})

it("passes over a moment's wait for a lock, unless the run has long been quiet", () => {
  const signs = (waitedMs) => ({ own: [1], backends: [backend(1, behind(2, waitedMs)), backend(2)] })
  expect([
    explained(given(), 5, signs(999)),
    explained(given(), 5, signs(1000)),
    explained(given(), 10, signs(0)),
  ]).toMatchObject([{ kind: "healthy", session: null }, { kind: "waiting-for-lock" }, { kind: "waiting-for-lock" }])
})

it("names the statement that one of the run's own sessions waits behind, and not that wait", () => {
  const signs = { own: [1, 2], backends: [backend(1, behind(2, 15_000)), backend(2)] }
  expect(explained(given(), 20, signs)).toMatchObject({ kind: "waiting-for-database", session: { pid: 2 } })
  expect(explained(given(), 20, { ...signs, ...dead })).toMatchObject({ kind: "dead-process", session: null })
})

it("names a prepared transaction, and keeps a holder's names as text", () => {
  const holder = backend(2, { user: "a\u001b", application: "b\n" })
  const { text } = explained(given(), 20, {
    own: [1],
    backends: [backend(1, { ...behind(0, 5000), blockedBy: [0, 2] }), holder],
  })
  expect(text).toContain(
    String.raw`a prepared transaction (see pg_prepared_xacts) and process 2 (user "a\u001b", application "b\n", active,`,
  )
})

it("says so of a run that is healthy, finished or failed", () => {
  expect(explained(uploading, 1)).toMatchObject({ kind: "healthy", blocker: { task: "upload", records: 1000 } })
  expect(explained(given(read(5), mark("a"), complete(5), read(1), mark("b"), complete(tally(1, 1))), 9).text).toBe(
    "Run 1 of shop is healthy, and its last event was 9.0 s ago. It has read 6 records, and no checkpoint is pending.",
  )
  expect(explained(given(read(5), complete(5), endStream(), end("insert"), finish), 5, dead)).toMatchObject({
    kind: "finished",
    blocker: null,
  })
  expect(explained(stalled.given({ type: "Fail", reason: "No\u001b luck" }), 9999, dead).text).toMatch(
    /ago: No\\u001b luck\. This is how it stood at its end\. .* 3 m 10 s for 370/,
  )
})
