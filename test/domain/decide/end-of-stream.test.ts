import { describe, expect, it } from "vitest"
import { debugReport } from "../../../domain/read/report.ts"
import {
  aRun,
  complete,
  end,
  endStream,
  finish,
  given,
  mark,
  persisted,
  processed,
  read,
  tally,
  twoTasks,
} from "../../support/given.ts"

const inserters = (partitions) =>
  aRun({ streams: ["orders", "users"], tasks: { insert: { reaches: "complete", partitions } } })

describe("rule 7: nothing new follows end-of-stream", () => {
  const ended = inserters(2).given(read(9), read(1, { stream: "users" }), complete(8), endStream(), end("insert"))

  it("refuses input 9 of a partition that ended at input 8", () =>
    ended
      .when(complete(1))
      .thenRefused("AFTER_END_OF_STREAM", { task: "insert", partition: 0, expected: 8, actual: 9 }))

  it("does not read an ended stream", () =>
    ended.when(read(1)).thenRefused("AFTER_END_OF_STREAM", { expected: 9, actual: 10 }))
  it("lets other streams go on", () => ended.when(complete(tally(1, 0, "users"))).thenEvents("BatchRecorded"))
  it("lets a cursor follow", () => ended.when(mark("last")).thenEvents("CheckpointMarked"))

  it("takes either end twice", () => {
    ended.when(endStream()).thenRepeat()
    ended.when(end("insert")).thenRepeat()
  })
})

describe("rule 8: a partition ends after all before it", () => {
  it("keeps a first task from ending before the stream", () =>
    given().when(end("insert")).thenRefused("UPSTREAM_NOT_ENDED"))

  it("catches an end that overtakes a sibling", () =>
    twoTasks("processed", 2)
      .given(endStream(), end("format", 0))
      .when(end("insert"))
      .thenRefused("UPSTREAM_NOT_ENDED", { task: "insert" }, "format[1]"))
})

describe("rule 9: the counts agree at the end", () => {
  it("refuses 9 inputs claimed for 8 reported", () => {
    const reported = given(read(100), complete(100, { inputs: 8 }), endStream())
    reported.when(end("insert", 0, { inputs: 9 })).thenRefused("UNBALANCED", { expected: 8, actual: 9 })
    reported.when(end("insert", 0, { inputs: 8 })).thenEvents("PartitionEnded")
  })

  it("refuses 989 counted of 990 handed on", () =>
    twoTasks()
      .given(
        read(1000),
        processed(990, { task: "format", rejected: tally(10) }),
        complete(989),
        endStream(),
        end("format"),
      )
      .when(end("insert"))
      .thenRefused("UNBALANCED", { task: "insert", partition: 0, expected: 990, actual: 989 }))
})

describe("rule 10: a task is done when every partition is", () => {
  const three = inserters(5).given(endStream(), end("insert", 1), end("insert", 2), end("insert", 4))
  const total = ({ state }) => debugReport(state).split("\n")[6]

  it("is not done at three of five", () =>
    expect(total(three)).toBe("insert[TOTAL](COMPLETE): 0 records (done: false)"))
  it("is done at five", () => expect(total(three.given(end("insert", 0), end("insert", 3)))).toContain("done: true"))
})

describe("rule 11: a run finishes when all is ended and complete", () => {
  const held = given(read(10), persisted(10, { batch: "b" }), endStream(), end("insert"))

  it("not before the stream has ended", () => given().when(finish).thenRefused("UNBALANCED", { stream: "orders" }))
  it("not before a partition has", () => given(endStream()).when(finish).thenRefused("UNBALANCED", { task: "insert" }))

  it("takes 10 persisted as enough to release, but not to finish", () => {
    held.when(mark("a")).thenReleased([1])
    held.when(finish).thenRefused("UNBALANCED", { expected: 10, actual: 0 })
  })

  it("releases the unmarked tail as it finishes", () =>
    held
      .given(complete(10, { batch: "b" }))
      .when(finish)
      .thenEvents("CheckpointMarked", "CheckpointReleased", "RunFinished"))
})
