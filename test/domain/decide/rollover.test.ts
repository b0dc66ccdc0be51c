import { describe, it } from "vitest"
import { aRun, complete, endStream, given, mark, persisted, processed, read, twoTasks } from "../../support/given.ts"

const roll = { type: "Continue" }
const staging = () =>
  aRun({ tasks: { insert: { reaches: "persisted" }, publish: { reaches: "complete", after: "insert" } } })

describe("rule 19: a run rolls over", () => {
  it("once all that was read is released", () =>
    given(read(10), mark("a"), complete(10)).when(roll).thenEvents("RunContinued"))

  it("although an output still owes released records", () =>
    staging().given(read(10), mark("a"), persisted(10)).when(roll).thenEvents("RunContinued"))

  it("not while a checkpoint is one record short", () =>
    given(read(10), mark("a"), complete(9)).when(roll).thenRefused("UNBALANCED"))

  it("not while records have no mark, although they are complete", () =>
    given(read(10), complete(10)).when(roll).thenRefused("UNBALANCED"))

  it("not while a task before the output has yet to report", () =>
    twoTasks()
      .given(read(10), mark("a"), complete(10), processed(9, { task: "format" }))
      .when(roll)
      .thenRefused("UNBALANCED"))

  it("not while a stream that has ended is owed", () =>
    staging().given(read(10), mark("a"), persisted(10), endStream()).when(roll).thenRefused("UNBALANCED"))
})

describe("a run that has rolled over", () => {
  const rolled = () => given(read(10, { id: "r" }), mark("a"), complete(10), roll)

  it("takes nothing new", () => rolled().when(read(10)).thenRefused("RUN_CLOSED"))

  it("knows a repeat", () =>
    rolled()
      .when(read(10, { id: "r" }))
      .thenRepeat())

  it("knows a conflicting one", () =>
    rolled()
      .when(read(9, { id: "r" }))
      .thenRefused("CONFLICTING_REPEAT"))
})
