import { describe, it } from "vitest"
import { mergeTallies } from "../../../domain/tally.ts"
import {
  aRun,
  complete,
  given,
  mark,
  markShared,
  persisted,
  processed,
  read,
  staged,
  tally,
  twoTasks,
} from "../../support/given.ts"

const format = { task: "format" }
const twoStreams = aRun({ streams: ["orders", "users"] })
const users = { stream: "users" }

describe("rule 1: a checkpoint is released with the event that balances it", () => {
  const marked = given(read(1000), mark("a"))

  it("is pending at 999 of 1,000 persisted", () => marked.when(persisted(999)).thenReleased([]))

  it("is released by one more, in the same decision", () =>
    marked.given(persisted(999)).when(persisted(1)).thenEvents("BatchRecorded", "CheckpointReleased"))

  it("is released at 900 complete and 100 rejected", () =>
    marked.when(complete(900, { rejected: tally(100) })).thenReleased([1]))

  it("is not released by 1,000 staged", () => marked.when(staged(1000)).thenReleased([]))

  it("needs no traffic when it has no records", () => given().when(mark("a")).thenReleased([1]))

  it("counts the 7 rejected and 3 filtered on the way to an output that has 990", () =>
    twoTasks()
      .given(read(1000), mark("a"), complete(990))
      .when(processed(990, { ...format, rejected: tally(7), filtered: tally(3) }))
      .thenReleased([1]))

  it("waits for both of two outputs", () => {
    const fork = aRun({ tasks: { insert: { reaches: "complete" }, archive: { reaches: "complete" } } }).given(
      read(10),
      mark("a"),
    )
    fork.when(complete(10)).thenReleased([])
    fork
      .given(complete(10))
      .when(complete(10, { task: "archive" }))
      .thenReleased([1])
  })
})

describe("rule 2: release is in order", () => {
  const three = given(read(10), mark("a"), read(10), mark("b"), read(10), mark("c"))
  const secondShort = complete(mergeTallies([tally(10), tally(9, 1), tally(10, 2)]))

  it("releases only 1 when 1 and 3 balance and 2 is short by one", () => three.when(secondShort).thenReleased([1]))

  it("then releases 2 and 3, in order", () =>
    three
      .given(secondShort)
      .when(complete(tally(1, 1)))
      .thenReleased([2, 3]))

  it("holds an empty checkpoint behind a short one", () => given(read(10), mark("a")).when(mark("b")).thenReleased([]))

  it("never releases an unmarked checkpoint", () => given(read(10)).when(complete(10)).thenReleased([]))

  it("lets streams with their own cursors pass each other", () =>
    twoStreams
      .given(read(10), mark("a"), read(5, users), mark("b", users))
      .when(complete(tally(5, 0, "users")))
      .thenReleased([2]))

  it("makes a shared cursor wait for every stream", () => {
    const shared = twoStreams.given(read(10), read(5, users), markShared("lsn"))
    shared.when(complete(10)).thenReleased([])
    shared
      .given(complete(10))
      .when(complete(tally(5, 0, "users")))
      .thenReleased([1])
  })
})

describe("rule 3: a record counts once", () => {
  it("makes 1,000 of 600 persisted then completed and 400 completed directly", () => {
    const twice = given(read(1000), mark("a"), persisted(600, { batch: "b" }), complete(600, { batch: "b" }))
    twice.when(complete(399)).thenReleased([])
    twice.when(complete(400)).thenReleased([1])
  })

  it("makes 500 of the 500 that one task persists and the next completes", () =>
    twoTasks("persisted").given(read(1000), mark("a"), persisted(500, format)).when(complete(500)).thenReleased([]))

  it("releases when a task before the output has persisted all 1,000", () =>
    twoTasks("persisted").given(read(1000), mark("a")).when(persisted(1000, format)).thenReleased([1]))
})

describe("rule 4: no task counts more than was read", () => {
  it("refuses 15 on the first of 10 + 10, though 15 + 5 is 20", () =>
    given(read(10), mark("a"), read(10), mark("b"))
      .when(complete(mergeTallies([tally(15), tally(5, 1)])))
      .thenRefused("OVERCOUNT", { task: "insert", partition: 0, expected: 10, actual: 15 }, "insert[0]"))

  it("takes counts before the mark", () => given(read(10), complete(10)).when(mark("a")).thenReleased([1]))

  it("refuses one more for a checkpoint that is released", () =>
    given(read(10), mark("a"), complete(10)).when(complete(1)).thenRefused("OVERCOUNT", { expected: 0, actual: 1 }))

  it("refuses to drop a record that the next task has counted", () =>
    twoTasks()
      .given(read(10), complete(10))
      .when(processed(9, { ...format, rejected: tally(1) }))
      .thenRefused("OVERCOUNT", { expected: 9, actual: 10 }))
})
