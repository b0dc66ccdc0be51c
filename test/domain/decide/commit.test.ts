import { describe, expect, it } from "vitest"
import { debugReport } from "../../../domain/read/report.ts"
import { lastStepOf, positionOf } from "../../../domain/state/resume-point.ts"
import { aRun, complete, finish, given, mark, markShared, read, twoTasks } from "../../support/given.ts"

const step = (from, cursor, records = 10, more) => ({
  type: "Commit",
  stream: "orders",
  from,
  cursor,
  records,
  ...more,
})
const atP2 = given(step(undefined, "p1"), step("p1", "p2"))
const conclude = { type: "Conclude" }

describe("a commit", () => {
  it("logs a read, a mark, a report and a release, and leaves the report that those calls would", () => {
    const outcome = given().when(step(undefined, "p1"))
    outcome.thenEvents("RecordsRead", "CheckpointMarked", "BatchRecorded", "CheckpointReleased")
    expect(debugReport(outcome.state())).toBe(debugReport(given(read(10), mark("p1"), complete(10)).state))
  })

  it("declares its stream", () =>
    expect(
      given()
        .when(step(undefined, "a", 1, { stream: "users" }))
        .events()[0],
    ).toEqual({ type: "StreamAdded", stream: "users" }))

  it("of 10 with 2 rejected and 3 filtered completes 5", () =>
    expect(
      given()
        .when(step(undefined, "p1", 10, { filtered: 3, rejects: [{ reason: "a" }, { reason: "b" }] }))
        .events()[2],
    ).toMatchObject({ state: "complete", postings: [{ records: 5, rejected: 2, filtered: 3 }] }))

  it("cannot drop 11 of 10", () =>
    given()
      .when(step(undefined, "p1", 10, { filtered: 11 }))
      .thenRefused("INVALID_ARGUMENT", { expected: 10, actual: 11 }))

  it.for([
    [{ cursor: null }, "make one from its last record"],
    [{ cursor: 5 }, "a string"],
    [{ cursor: undefined }, "make one from its last record"],
    [{ from: null }, "undefined at the very start"],
    [{ record: 1 }, "record"],
  ])("is refused with %j", ([flaw, why]) =>
    given()
      .when({ ...step(undefined, "p1"), ...flaw })
      .thenRefused("INVALID_ARGUMENT", {}, why),
  )

  it.for(["", "null", "undefined", "NaN", "[object Object]"])("cannot leave a place for the cursor %j", (cursor) => {
    for (const records of [10, 0])
      atP2.when(step("p2", cursor, records)).thenRefused("INVALID_ARGUMENT", {}, "names no place")
    given().when(step(undefined, cursor)).thenRefused("INVALID_ARGUMENT", {}, "names no place")
    given()
      .when(step(undefined, cursor, 0))
      .thenReleased([1])
  })

  it("must say where it is from", () =>
    given()
      .when({ type: "Commit", stream: "orders", cursor: "p1", records: 1 })
      .thenRefused("INVALID_ARGUMENT", {}, "undefined at the very start"))

  it("of a staging task is persisted, and releases", () => {
    const outcome = twoTasks("persisted").when(step(undefined, "p1"))
    expect(outcome.events()[2]).toMatchObject({ task: "format", state: "persisted" })
    outcome.thenReleased([1])
  })
})

describe("a commit that would not release its checkpoint is refused", () => {
  const next = step(undefined, "p1")
  it("with a second output", () =>
    aRun({ tasks: { a: { reaches: "complete" }, b: { reaches: "complete" } } })
      .when(next)
      .thenRefused("UNBALANCED", { task: "b" }))
  it("with a task before it", () => twoTasks().when(next).thenRefused("INVALID_ARGUMENT", {}, "comes after format"))
  it("by a task that is not durable", () =>
    twoTasks()
      .when({ ...next, task: "format" })
      .thenRefused("INVALID_ARGUMENT", {}, "reaches only processed"))
  it("behind a pending checkpoint", () =>
    given(read(5), mark("x")).when(next).thenRefused("UNBALANCED", {}, "checkpoint 1"))
  it("after an unmarked read", () => given(read(5)).when(next).thenRefused("UNBALANCED", {}, "no checkpoint"))
  it("in a run with a shared cursor", () => given(markShared(undefined)).when(next).thenRefused("MIXED_CURSORS"))
})

describe("rule 16: at p2, reached from p1,", () => {
  describe.for([
    ["in the same run", atP2],
    ["two runs later", atP2.nextRun().nextRun()],
  ])("%s", ([, run]) => {
    it("p2 to p3 applies", () => expect(positionOf(run.given(step("p2", "p3")).state, "orders")).toBe("p3"))
    it("p1 to p2 is a repeat", () => run.when(step("p1", "p2")).thenRepeat())
    it("p1 to p2 with other counts conflicts", () => {
      run.when(step("p1", "p2", 11)).thenRefused("CONFLICTING_REPEAT", { expected: 10, actual: 11 })
      run.when(step("p1", "p2", 10, { filtered: 1 })).thenRefused("CONFLICTING_REPEAT")
    })
    it.for([
      ["p1", "p3"],
      [undefined, "p1"],
      ["p0", "p2"],
      ["p3", "p4"],
    ])("%s to %s is refused with the cursor", ([from, to]) =>
      run.when(step(from, to)).thenRefused("CURSOR_MOVED", { cursor: "p2" }),
    )
    it("records from p2 to p2 are refused", () => run.when(step("p2", "p2")).thenRefused("INVALID_ARGUMENT"))
    it("an empty poll from p2 to p2 applies, and p1 to p2 is still a repeat", () =>
      run
        .given(step("p2", "p2", 0), step("p2", "p2", 0))
        .when(step("p1", "p2"))
        .thenRepeat())
    it("a plain mark forgets the step", () =>
      run.given(mark("p2")).when(step("p1", "p2")).thenRefused("CURSOR_MOVED", { cursor: "p2" }))
  })

  it("a restart forgets the step and the cursor", () => {
    const restarted = atP2.nextRun().given({ type: "Restart" })
    expect(lastStepOf(restarted.nextRun().state, "orders")).toBeUndefined()
    restarted.when(step("p1", "p2")).thenRefused("CURSOR_MOVED", {}, "stands at the start")
  })

  it("a finished run still knows the repeat, and takes no new step", () => {
    atP2.given(conclude).when(step("p1", "p2")).thenRepeat()
    atP2.given(conclude).when(step("p2", "p3")).thenRefused("RUN_CLOSED")
  })
})

it("a commit goes on from the shared cursor of an earlier run", () => {
  const run = given(markShared("all")).nextRun()
  run.when(step(undefined, "p1")).thenRefused("CURSOR_MOVED", { cursor: "all" })
  run.when(step("all", "p1")).thenReleased([1])
})

describe("concluding", () => {
  it("ends the stream and each partition, and finishes", () => {
    twoTasks("processed", 2)
      .when(conclude)
      .thenEvents("StreamEnded", ...Array(3).fill("PartitionEnded"), "RunFinished")
    atP2.given(conclude).when(finish).thenRepeat()
  })
  it("is refused while 4 of 10 records are unreported", () =>
    given(read(10), complete(6)).when(conclude).thenRefused("UNBALANCED", { expected: 10, actual: 6 }))
})
