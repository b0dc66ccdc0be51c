import { describe, expect, it } from "vitest"
import { decideAll } from "../../../domain/decide/append.ts"
import { logIsTheSame } from "../../../domain/decide/guards/log.ts"
import { eventVersion, upcast } from "../../../domain/messages/upcast.ts"
import { aRun, given, mark, read } from "../../support/given.ts"

describe("rule 17: a writer that has written event 3", () => {
  const written = (stamp) => decideAll(aRun().state, [read(10)], { nowMs: 5, stamp })
  const { state, append } = written(111)
  it("goes on in a log that has it", () => expect(logIsTheSame(state, append.entries[0])).toBeUndefined())
  it("stops in a log that ends before it", () => expect(logIsTheSame(state, undefined)?.code).toBe("LOG_DIVERGED"))
  it("stops in a log that has a like event from another append in its place", () =>
    expect(logIsTheSame(state, written(222).append.entries[0])?.code).toBe("LOG_DIVERGED"))
})

describe("a stored event", () => {
  const steps = [
    ({ type, data: { n, ...rest } }) => ({ type, data: { ...rest, records: n } }),
    ({ data }) => ({ type: "RowsRead", data }),
  ]
  it.for([
    { version: 1, type: "RecordsRead", data: { n: 5 } },
    { version: 2, type: "RecordsRead", data: { records: 5 } },
    { version: 3, type: "RowsRead", data: { records: 5 } },
  ])("of version $version is brought to version 3", (stored) =>
    expect(upcast(stored, steps)).toEqual({ version: 3, type: "RowsRead", data: { records: 5 } }),
  )
  it("of a later version is refused", () =>
    expect(() => upcast({ version: eventVersion + 1, type: "X", data: {} })).toThrow("Upgrade loadledger"))
})

describe("the limits", () => {
  const MiB = 2 ** 20
  it("let a cursor have 16 MiB and no byte more, however many characters that is", () => {
    given()
      .when(mark("x".repeat(16 * MiB)))
      .thenReleased([1])
    for (const cursor of ["x".repeat(16 * MiB + 1), `${"é".repeat(8 * MiB)}x`]) {
      const commit = { type: "Commit", stream: "orders", from: undefined, cursor, records: 1 }
      for (const command of [mark(cursor), commit, { type: "Mark", cursor }])
        given()
          .when(command)
          .thenRefused("INVALID_ARGUMENT", { actual: 16 * MiB + 1 }, "16 MiB")
    }
  })

  it("refuse the cursor that would make a run's first event too large to store", () => {
    const streams = Array.from({ length: 8 }, (_, at) => `s${at}`)
    const marks = streams.map((stream) => mark("x".repeat(16 * MiB), { stream }))
    aRun({ streams })
      .given(...marks.slice(0, 7))
      .when(marks[7])
      .thenRefused("INVALID_ARGUMENT", {}, "128 MiB")
  })

  it("let a run have 100,000 streams and no more", () => {
    const streams = Array.from({ length: 100_000 }, (_, at) => `s${at}`)
    expect(() => aRun({ streams: [...streams, "more"] })).toThrow("at most 100,000 streams")
    aRun({ streams }).when({ type: "AddStream", stream: "more" }).thenRefused("INVALID_ARGUMENT", { actual: 100_001 })
  })
})
