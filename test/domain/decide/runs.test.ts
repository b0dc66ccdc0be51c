import { describe, expect, it } from "vitest"
import { inheritedWork, lifetimeTotals } from "../../../domain/pipeline/inheritance.ts"
import { cursorAt, startingPoint } from "../../../domain/state/resume-point.ts"
import {
  complete,
  end,
  endStream,
  finish,
  given,
  mark,
  markShared,
  persisted,
  read,
  tally,
} from "../../support/given.ts"

const resumesAt = (run, stream = "orders") => cursorAt(startingPoint(run.nextRun().state), stream)

describe("rule 12: a fenced run appends nothing", () => {
  const busy = given(read(10), mark("a"), complete(9, { batch: "b" }))

  it.for([read(1), mark("b"), complete(1), complete(9, { batch: "b" }), endStream(), finish])(
    "refuses $type",
    (command) => {
      busy.given({ type: "Supersede", by: 2 }).when(command).thenRefused("RUN_SUPERSEDED")
      busy.given({ type: "Fail", reason: "disk full" }).when(command).thenRefused("RUN_CLOSED")
    },
  )

  it("voids the 9 records that were not released", () => expect(lifetimeTotals(busy.nextRun().state)).toEqual([]))

  it.for([
    ["postgres://ann:s3cret@db/shop is down", "postgres://ann:***@db/shop is down"],
    ["postgres://db/shop?password=s3cret&ssl=1", "postgres://db/shop?password=***&ssl=1"],
    ["host=db password='s3 cret' user=ann", "host=db password=*** user=ann"],
    ["postgres://ann:s3/cret@db/shop", "postgres://ann:***@db/shop"],
    ["https://api:8443/users/ann@example.com?api_key=s3cret", "https://api:8443/users/ann@example.com?api_key=***"],
    ['{"access_token": "s3 cret"} with Bearer s3cret', '{"access_token": ***} with Bearer ***'],
  ])("keeps the password out of the reason %s", ([reason, error]) =>
    expect(given({ type: "Fail", reason }).state.run.error).toBe(error),
  )
})

describe("rule 13: a run resumes from the newest released cursors", () => {
  const released = given(read(10), mark("a"), complete(10))

  it("not from a pending one", () => expect(resumesAt(released.given(read(1), mark("b")))).toBe("a"))
  it("also past a run that released none", () => expect(resumesAt(released.nextRun())).toBe("a"))
  it("also past a checkpoint without one", () => expect(resumesAt(released.given(mark(undefined)))).toBe("a"))
  it("also when it is empty", () => expect(resumesAt(released.given(mark("")))).toBe(""))
  it("but not after a restart", () => expect(resumesAt(released.nextRun().given({ type: "Restart" }))).toBeUndefined())

  it("invents none", () =>
    expect(resumesAt(given(read(10), complete(10), endStream(), end("insert"), finish))).toBeUndefined())

  it("takes whichever kind of cursor is newer", () => {
    const shared = released.nextRun().given(markShared("lsn"))
    expect(resumesAt(shared)).toBe("lsn")
    const own = shared.nextRun().given(mark("b"))
    expect([resumesAt(own), resumesAt(own, "users")]).toEqual(["b", "lsn"])
  })

  it("does not mix the kinds in one run", () => {
    given(mark("a")).when(markShared("b")).thenRefused("MIXED_CURSORS")
    given(markShared("a")).when(mark("b")).thenRefused("MIXED_CURSORS")
  })
})

describe("rule 15: a run inherits what was released but is not complete", () => {
  const heir = given(read(900), mark("a"), persisted(900), read(50), persisted(tally(50, 1))).nextRun()
  const inherited = tally(900, -1)

  it("inherits the 900 released, and not the 50 after them", () =>
    expect(inheritedWork(heir.state)).toEqual([{ stream: "orders", output: "insert", tally: inherited }]))

  it("reads 100 and publishes 1,000", () => {
    const { state } = heir.given(read(100), complete(100), complete(inherited), endStream(), end("insert"), finish)
    expect(lifetimeTotals(state)).toMatchObject([
      { stream: "orders", output: "insert", complete: 1000, owed: 0, rows: 1000 },
    ])
  })

  it("cannot end or finish before", () => {
    heir
      .given(read(100), complete(100), endStream())
      .when(end("insert"))
      .thenRefused("UNBALANCED", { expected: 1000, actual: 100 })
    heir
      .given(persisted(inherited), endStream(), end("insert"))
      .when(finish)
      .thenRefused("UNBALANCED", { expected: 900, actual: 0 })
  })

  it("cannot finish by leaving the output out", () =>
    heir
      .nextRun({ tasks: { other: { reaches: "complete" } } })
      .given(endStream(), end("other"))
      .when(finish)
      .thenRefused("UNBALANCED", { task: "insert", expected: 900, actual: 0 }))

  it("cannot complete 901", () => heir.when(complete(tally(901, -1))).thenRefused("OVERCOUNT", { expected: 900 }))

  it("hands on the 600 left after 300", () =>
    expect(inheritedWork(heir.given(complete(tally(300, -1))).nextRun().state)).toMatchObject([
      { tally: tally(600, -1) },
    ]))

  it("forgets them on a restart, which must come first", () => {
    heir.given({ type: "Restart" }, endStream(), end("insert")).when(finish).thenEvents("RunFinished")
    heir.given(read(1)).when({ type: "Restart" }).thenRefused("INVALID_ARGUMENT")
  })
})
