import { describe, expect, it } from "vitest"
import { cursorAt, resumePoint } from "../../../domain/state/resume-point.ts"
import {
  aRun,
  complete,
  given,
  mark,
  markShared,
  persisted,
  processed,
  read,
  tally,
  twoTasks,
} from "../../support/given.ts"

const moveBack = (records, more) => ({
  type: "MoveMark",
  checkpoint: 1,
  cursor: "early",
  moved: [{ stream: "orders", records }],
  ...more,
})

describe("rule 18: a pending mark moves back only past records that are still to be written", () => {
  const marked = given(read(10), mark("late"))

  it("releases the earlier cursor with 6 of 10 records, once 4 have left the checkpoint", () => {
    const moved = marked.given(moveBack(4))
    moved.when(complete(5)).thenReleased([])
    const outcome = moved.when(complete(6))
    outcome.thenReleased([1])
    expect(cursorAt(resumePoint(outcome.state()), "orders")).toBe("early")
  })

  it("leaves the 4 to the next checkpoint", () => {
    const next = marked.given(moveBack(4), complete(6), mark("last"))
    next.when(complete(tally(3, 1))).thenReleased([])
    next.when(complete(tally(4, 1))).thenReleased([2])
  })

  it("releases at once if the records before the cursor are complete already", () =>
    marked.given(complete(6)).when(moveBack(4)).thenEvents("MarkMovedBack", "CheckpointReleased"))

  it("moves a shared mark past the records of one stream", () =>
    aRun({ streams: ["orders", "users"] })
      .given(read(10), read(5, { stream: "users" }), markShared("late"), moveBack(4), complete(6))
      .when(complete(tally(5, 0, "users")))
      .thenReleased([1]))

  it.each([
    ["7 are persisted", marked.given(persisted(7)), moveBack(4)],
    [
      "7 are rejected",
      twoTasks().given(read(10), mark("late"), processed(3, { task: "format", rejected: tally(7) })),
      moveBack(4),
    ],
    ["it has only 10", marked, moveBack(11)],
    ["no record would move", marked, moveBack(0)],
    ["the checkpoint is released", marked.given(complete(10)), moveBack(4)],
    ["there is no such checkpoint", marked, moveBack(4, { checkpoint: 2 })],
  ])("refuses where %s", (_, before, command) => before.when(command).thenRefused("INVALID_ARGUMENT"))
})
