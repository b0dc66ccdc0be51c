import { describe, expect, it } from "vitest"
import { decideAll } from "../../../domain/decide/append.ts"
import { mergeTallies } from "../../../domain/tally.ts"
import {
  aRun,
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

const b = { batch: "b" }

describe("rule 5: a repeat does nothing", () => {
  const recorded = aRun({ tasks: { insert: { reaches: "complete", partitions: 2 } } }).given(read(10), complete(10, b))
  const ended = recorded.given(endStream(), end("insert", 0), end("insert", 1))

  it("adds no event", () => recorded.when(complete(10, b)).thenRepeat())
  it("from another partition", () => recorded.when(complete(10, { ...b, partition: 1 })).thenRepeat())
  it("after end-of-stream", () => ended.when(complete(10, b)).thenRepeat())
  it("after the run has finished", () => ended.given(finish).when(complete(10, b)).thenRepeat())

  it("after the batch has moved on", () =>
    given(read(10), staged(10, b), complete(10, b)).when(staged(10, b)).thenRepeat())

  it("refuses the same id with 9 records for 10", () =>
    recorded.when(complete(9, b)).thenRefused("CONFLICTING_REPEAT", { task: "insert", expected: 10, actual: 9 }))

  it("refuses the same id and state with one of the 10 rejected", () =>
    recorded.when(complete(9, { ...b, rejected: tally(1) })).thenRefused("CONFLICTING_REPEAT"))

  it("keeps the ids of different tasks apart", () =>
    twoTasks("staged")
      .given(read(10), staged(10, { ...b, task: "format" }))
      .when(staged(10, b))
      .thenEvents("BatchRecorded"))

  it("treats a read and a mark with an id likewise", () => {
    const id = { id: "page-1" }
    const first = given(read(10, id), mark("a", id))
    first.when(read(10, id)).thenRepeat()
    first.when(mark("a", id)).thenRepeat()
    first.when(read(11, id)).thenRefused("CONFLICTING_REPEAT", { expected: 10, actual: 11 })
    first.when(mark("b", id)).thenRefused("CONFLICTING_REPEAT")
  })
})

describe("rule 6: a batch only moves forward", () => {
  const held = given(read(1000), persisted(1000, b))

  it("lets 1,000 persisted complete as 999 and 1 rejected", () =>
    held.when(complete(999, { ...b, rejected: tally(1) })).thenEvents("BatchRecorded"))

  it("refuses 1,000 persisted that complete as 999", () =>
    held.when(complete(999, b)).thenRefused("CONFLICTING_REPEAT", { expected: 1000, actual: 999 }))

  it("refuses a first staged after complete", () =>
    given(read(10), complete(10, b)).when(staged(10, b)).thenRefused("INVALID_TRANSITION"))

  it("refuses complete from a formatter", () =>
    twoTasks()
      .given(read(10))
      .when(complete(10, { task: "format" }))
      .thenRefused("INVALID_TRANSITION", { task: "format" }))

  it("does not bring a rejected record back", () =>
    given(read(10), staged(9, { ...b, rejected: tally(1) }))
      .when(complete(10, b))
      .thenRefused("INVALID_TRANSITION"))
})

describe("the rejects of a batch", () => {
  const two = given(read(10), mark("a"), read(10), mark("b"))
  const kept = ({ state }, command) =>
    decideAll(state, [command], { nowMs: 0 }).append.payloads.rejects.map(({ reason, since }) => [reason, since])
  const both = (first, second) => mergeTallies([tally(first), tally(second, 1)])
  const reasons = (...all) => all.map((reason) => ({ reason }))

  it("go to their own checkpoints, oldest first", () =>
    expect(kept(two, complete(both(9, 8), { rejected: both(1, 2), rejects: reasons("x", "y", "z") }))).toEqual([
      ["x", 0],
      ["y", 1],
      ["z", 1],
    ]))

  it("go only to checkpoints that this report rejects records of", () => {
    const first = two.given(staged(both(9, 10), { ...b, rejected: tally(1), rejects: reasons("x") }))
    expect(kept(first, complete(both(9, 9), { ...b, rejected: both(1, 1), rejects: reasons("y") }))).toEqual([["y", 1]])
    expect(kept(first, complete(both(9, 10), { ...b, rejected: tally(1), rejects: reasons("x") }))).toEqual([])
  })
})
