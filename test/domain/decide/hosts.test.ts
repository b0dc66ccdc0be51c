import { describe, expect, it } from "vitest"
import { cursorAt, resumePoint } from "../../../domain/state/resume-point.ts"
import { aRun, at, complete, end, endStream, finish, read, tally } from "../../support/given.ts"

const hosted = (more) => aRun({ hosts: ["a", "b"], ...more })
const part = (host, number, cursor) => ({ type: "Mark", host, number, cursor })
const tail = (host) => ({ type: "MarkTail", host })

describe("a shared checkpoint of two hosts", () => {
  const ahead = hosted().given(read(10, { host: "a" }), part("a", 1, "1"), read(20, { host: "a" }), part("a", 2, "2"))

  it("is marked when both have marked their parts, and released when both parts balance", () => {
    ahead.when(complete(10)).thenReleased([])
    const marked = ahead.given(complete(10), read(5, { host: "b" }))
    marked.when(part("b", 1, "1")).thenEvents("PartMarked", "CheckpointMarked")
    marked
      .given(part("b", 1, "1"))
      .when(complete(5))
      .thenReleased([1])
  })

  it("gets each host's reads by that host's own parts", () => {
    expect(ahead.when(read(1, { host: "a" })).events()).toMatchObject([{ since: 2, host: "a" }])
    expect(ahead.when(read(1, { host: "b" })).events()).toMatchObject([{ since: 0, host: "b" }])
  })

  it("takes a repeated part, and refuses another cursor, a gap, a stranger and a read by nobody", () => {
    ahead.when(part("a", 1, "1")).thenRepeat()
    ahead.when(part("a", 1, "x")).thenRefused("CONFLICTING_REPEAT")
    ahead.when(part("b", 2, "2")).thenRefused("INVALID_ARGUMENT", { expected: 1, actual: 2 })
    ahead.when(part("b", undefined, "1")).thenRefused("INVALID_ARGUMENT")
    ahead.when(part("c", 1, "1")).thenRefused("INVALID_ARGUMENT", {}, '"a", "b"')
    ahead.when(read(1)).thenRefused("INVALID_ARGUMENT", {}, "Only a host")
  })

  it("does not wait for a host that has ended, which then reads no more", () => {
    ahead
      .given(complete(10), complete(tally(20, 1)))
      .when(tail("b"))
      .thenReleased([1, 2])
    ahead
      .given(tail("b"))
      .when(read(1, { host: "b" }))
      .thenRefused("AFTER_END_OF_STREAM")
  })

  it("fails at its deadline for a host that never marks", () => {
    const run = hosted({ deadlines: { flushAfterMs: 1, failAfterMs: 5000 } }).given(part("a", 1, "1"))
    run.when(at(4999, { type: "Escalate" })).thenRepeat()
    expect(run.given(at(5000, { type: "Escalate" })).state.run.error).toContain('the host "b" has not marked its part')
  })
})

describe("hosts resume", () => {
  it("from the checkpoint that all had, however many runs release nothing after it", () => {
    const first = hosted().given(part("a", 1, "10"), part("b", 1, "10"), part("a", 2, "11"), part("a", 3, "12"))
    const third = first
      .nextRun()
      .given(part("a", 1, "11"))
      .nextRun()
    expect(resumePoint(third.state)).toEqual({ sharedCursor: "10", cursors: [], hostCursors: [] })
  })

  it("each from its own cursor, also where one has ended early", () => {
    const run = hosted().given(part("a", 1, "a1"), part("b", 1, "b1"), tail("b"), part("a", 2, "a2"))
    const point = resumePoint(run.nextRun().state)
    expect(["a", "b"].map((host) => cursorAt(point, "orders", host))).toEqual(["a2", "b1"])
  })

  it("never without a host that has a cursor of its own, unless the pipeline restarts", () => {
    const next = hosted()
      .given(part("a", 1, "a1"), part("b", 1, "b1"))
      .nextRun({ hosts: ["a"] })
    next.when(read(1, { host: "a" })).thenRefused("INVALID_ARGUMENT", {}, 'The host "b"')
    next
      .given({ type: "Restart" })
      .when(read(1, { host: "a" }))
      .thenEvents("RecordsRead")
  })
})

describe("a claimed stream", () => {
  const claim = (host, ...streams) => ({ type: "Join", host, id: host, streams })
  const claimed = hosted({ streams: ["orders", "refunds"] }).given(claim("a", "orders"), claim("b", "refunds"))

  it("has one host in a run", () => {
    hosted()
      .given(claim("a", "orders"))
      .when(claim("b", "orders"))
      .thenRefused("INVALID_ARGUMENT", { stream: "orders" })
  })

  it("changes hosts only while all stand at the same cursor", () => {
    const apart = claimed.given(part("a", 1, "4"), part("b", 1, "2")).nextRun({ hosts: ["a", "b", "c"] })
    for (const host of ["a", "c"])
      apart.when(claim(host, "refunds")).thenRefused("INVALID_ARGUMENT", { stream: "refunds" })
    apart.when(claim("a", "orders", "new")).thenEvents("HostJoined")
    apart.given({ type: "Restart" }).when(claim("a", "refunds")).thenEvents("HostJoined")
    claimed
      .given(part("a", 1, "4"), part("b", 1, "4"))
      .nextRun()
      .when(claim("a", "refunds"))
      .thenEvents("HostJoined")
  })

  it("stays with a host that took it on in a run that moved no cursor", () => {
    const apart = claimed.given(part("a", 1, "4"), part("b", 1, "2")).nextRun({ streams: ["lookup"] })
    const loading = [read(1, { host: "a", stream: "lookup" }), complete(tally(1, 0, "lookup")), tail("a"), tail("b")]
    const again = claim("a", "orders", "lookup")
    apart
      .given(again, ...loading)
      .nextRun()
      .when(again)
      .thenEvents("HostJoined")
  })

  it("does not move from a host that stayed at the shared cursor to one that went on", () => {
    const reading = read(1, { host: "b", stream: "refunds" })
    const level = claimed.given(reading, complete(tally(1, 0, "refunds")), part("a", 1, "1"), part("b", 1, "1"))
    const ahead = level.nextRun().given(claim("a", "orders"), claim("b", "refunds"), tail("b"), part("a", 1, "9"))
    ahead
      .nextRun()
      .when(claim("a", "orders", "refunds"))
      .thenRefused("INVALID_ARGUMENT", { stream: "refunds" })
  })

  it("resumes from its host's cursor, and not from an older one of its own", () => {
    const own = (host, stream) => ({ type: "Mark", host, stream, cursor: "1" })
    const first = claimed.given(own("a", "orders"), own("b", "refunds"))
    const point = resumePoint(first.nextRun().given(claim("a", "orders"), tail("b"), part("a", 1, "9")).state)
    expect([cursorAt(point, "orders", "a"), cursorAt(point, "refunds", "b")]).toEqual(["9", "1"])
  })
})

it("the last host to finish marks the tail and closes the run", () => {
  const run = hosted().given(read(3, { host: "a" }), complete(3), endStream(), end("insert"), { ...finish, host: "a" })
  expect(run.state.run.status).toBe("running")
  run.when({ ...finish, host: "a" }).thenRepeat()
  run
    .when({ ...finish, host: "b" })
    .thenEvents("HostEnded", "CheckpointMarked", "CheckpointReleased", "HostFinished", "RunFinished")
})
