import { describe, expect, it } from "vitest"
import { planRun } from "../../../domain/decide/task-tree.ts"
import { mergeTallies, recordsIn, splitTally } from "../../../domain/tally.ts"
import { complete, end, given, mark, read, tally } from "../../support/given.ts"

const invalid = expect.objectContaining({ code: "INVALID_ARGUMENT" })

describe("a tally", () => {
  it("splits 1,000 into 990 and 10", () => expect(splitTally(tally(1000), 990)).toEqual([tally(990), tally(10)]))

  it("merges the same in any order, also after a trip through JSON", () => {
    const parts = [tally(1, 2), tally(2), tally(3, 0, "users"), tally(4)]
    expect(mergeTallies(JSON.parse(JSON.stringify(parts.toReversed())))).toEqual(mergeTallies(parts))
    expect(recordsIn(mergeTallies(parts))).toBe(10)
  })

  it("is unchanged by the merge of none", () => expect(mergeTallies([mergeTallies([]), tally(5)])).toEqual(tally(5)))

  it.for([
    ["a split across checkpoints", () => splitTally(mergeTallies([tally(5), tally(5, 1)]), 5)],
    ["a split past its end", () => splitTally(tally(5), 6)],
    ["a split at a fraction", () => splitTally(tally(5), 0.5)],
    ["a merge across runs", () => mergeTallies([tally(5), { ...tally(5), run: "another" }])],
    ["a merge without an array", () => mergeTallies(tally(5))],
    ["a merge of something else", () => mergeTallies([null])],
  ])("refuses %s", ([, call]) => expect(call).toThrow(invalid))
})

describe("a malformed command is refused", () => {
  it.for([-1, 1.5, 2 ** 53, Number.NaN, Number.POSITIVE_INFINITY, "10", null])("with the count %s", (count) => {
    for (const command of [read(count), complete(tally(count)), complete(1, { inputs: count }), end("insert", count)]) {
      given(read(10)).when(command).thenRefused("INVALID_ARGUMENT")
    }
  })

  it.for([
    ["an unknown stream", read(1, { stream: "users" })],
    ["an unknown task", complete(1, { task: "constructor" })],
    ["an unknown partition", complete(1, { partition: 1 })],
    ["an unknown state", complete(1, { state: "done" })],
    ["a misspelt property", complete(1, { rejectd: tally(1) })],
    ["an empty batch id", complete(1, { batch: "" })],
    ["NUL in an id", read(1, { id: "a\0" })],
    ["a tally of another run", complete({ ...tally(1), run: "another" })],
    ["a cursor that is no string", mark(7)],
    ["a total past 2^53 - 1", read(Number.MAX_SAFE_INTEGER)],
  ])("with %s", ([, command]) => given(read(10)).when(command).thenRefused("INVALID_ARGUMENT"))
})

describe("the tasks of a run", () => {
  const output = { reaches: "complete" }

  it("are put in pipeline order", () => {
    const { success } = planRun({
      pipeline: "p",
      tasks: { c: { ...output, after: "b" }, a: output, b: { ...output, after: "a" } },
    })
    expect(success.tasks.map((task) => task.name)).toEqual(["a", "b", "c"])
  })

  it.for([
    ["none", {}],
    ["a cycle", { a: { ...output, after: "b" }, b: { ...output, after: "a" } }],
    ["one after an unknown one", { a: { ...output, after: "b" } }],
    ["an output that only persists", { a: { reaches: "persisted" } }],
    ["one without partitions", { a: { ...output, partitions: 0 } }],
    ["one without a name", { a: output, "": output }],
  ])("cannot be %s", ([, tasks]) => expect(planRun({ pipeline: "p", tasks }).failure).toEqual(invalid))
})
