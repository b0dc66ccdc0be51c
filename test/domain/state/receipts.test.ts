import * as Result from "effect/Result"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { decideAll } from "../../../domain/decide/append.ts"
import { lifetimeTotals } from "../../../domain/pipeline/inheritance.ts"
import { mergeTallies } from "../../../domain/tally.ts"
import {
  aRun,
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
  twoTasks,
} from "../../support/given.ts"

/** The receipts that commands bring about, in order of their checkpoints. */
const receipts = ({ state }, ...commands) => {
  const { append, outcomes } = decideAll(state, commands, { nowMs: 0 })
  for (const outcome of outcomes) Result.getOrThrow(outcome)
  return append.rows.checkpoints.flatMap((row) =>
    row.receipts.map((receipt) => ({ ...receipt, checkpoint: row.checkpoint })),
  )
}

const wrote = (rows, more) => ({ written: { rows, bytes: 10 * rows }, ...more })
const detach = (output) => ({ type: "Detach", output, reason: "It is down." })
const twoOutputs = () =>
  aRun({
    tasks: {
      insert: { reaches: "complete" },
      pack: { reaches: "staged" },
      upload: { reaches: "complete", after: "pack" },
    },
  })

describe("a receipt", () => {
  const batches = {
    630: complete(630, wrote(630)),
    370: complete(370, wrote(370)),
    500: complete(tally(500, 1), wrote(500)),
  }
  const marked = () => given(read(1000), mark("a"), read(500))

  it.for(["630 370 500", "630 500 370", "370 630 500", "370 500 630", "500 630 370", "500 370 630"])(
    "is exactly 1,000 when the batches finish as %s",
    (order) => {
      const reports = order.split(" ").map((size) => batches[size])
      expect(receipts(marked(), ...reports)).toMatchObject([
        { checkpoint: 1, output: "insert", rows: 1000, bytes: 10_000, accuracy: "exact" },
      ])
    },
  )

  it("is 1,500 for the pipeline's life when a crash has the last 500 written again", () => {
    const next = marked()
      .given(...Object.values(batches))
      .nextRun()
    expect(receipts(next, read(500), mark("b"), complete(500, wrote(500)))).toMatchObject([
      { rows: 1500, accuracy: "exact" },
    ])
  })

  it("says 800 for 1,000 records that were merged into 800 rows", () =>
    expect(receipts(marked(), complete(1000, wrote(800)))).toMatchObject([{ rows: 800, accuracy: "exact" }]))

  it("overshoots at 1,200 when the 370 share a batch with 200 later records, and is exact again at the next mark", () => {
    const shared = complete(mergeTallies([tally(370), tally(200, 1)]), wrote(570))
    expect(receipts(marked(), batches[630], shared, mark("b"), complete(tally(300, 1), wrote(300)))).toMatchObject([
      { rows: 1200, accuracy: "overshoot" },
      { rows: 1500, accuracy: "exact" },
    ])
  })

  it("comes with the mark itself for an output that is caught up, also for a stream with nothing new", () => {
    const caughtUp = given({ type: "AddStream", stream: "idle" }, read(1000), complete(1000, wrote(1000)))
    expect(
      receipts(caughtUp, markShared("a"), markShared("b")).map(({ checkpoint, stream, rows }) => [
        checkpoint,
        stream,
        rows,
      ]),
    ).toEqual([
      [1, "orders", 1000],
      [1, "idle", 0],
      [2, "orders", 1000],
      [2, "idle", 0],
    ])
  })

  it("counts a batch once though it is durable twice, and a row for each record if it does not say", () => {
    const reports = [persisted(600, wrote(550, { batch: "b" })), complete(600, { batch: "b" }), complete(400)]
    expect(receipts(marked(), ...reports)).toMatchObject([{ rows: 950, bytes: 5500 }])
  })

  it("is incomplete while an earlier task has the records and the output has not, and stays as it was frozen", () => {
    const run = twoTasks("persisted").given(read(100), mark("a"))
    expect(receipts(run, persisted(100, { task: "format" }), complete(100, wrote(100)), mark("b"))).toMatchObject([
      { checkpoint: 1, rows: 0, accuracy: "incomplete" },
      { checkpoint: 2, rows: 100, accuracy: "exact" },
    ])
  })

  it("is the sum over the batches that hold records up to it, under any interleaving of marks and writes", () => {
    const step = fc.record({
      kind: fc.constantFrom("read", "mark", "write"),
      size: fc.integer({ min: 1, max: 9 }),
      pick: fc.nat(),
      rows: fc.nat(20),
    })
    fc.assert(
      fc.property(fc.array(step, { maxLength: 60, size: "max" }), (steps) => {
        const [commands, written, unwritten] = [[], [], []]
        let marks = 0
        const write = (records, rows) => {
          written.push({ rows, first: Math.min(...records), last: Math.max(...records) })
          commands.push(complete(mergeTallies(records.map((since) => tally(1, since))), wrote(rows)))
        }
        for (const { kind, size, pick, rows } of steps) {
          if (kind === "mark") commands.push(mark(String(++marks)))
          else if (kind === "read") commands.push(read(size))
          else if (unwritten.length > 0) write(unwritten.splice(pick % unwritten.length, size), rows)
          if (kind === "read") unwritten.push(...Array(size).fill(marks))
        }
        if (unwritten.length > 0) write(unwritten, 1)
        const expected = Array.from({ length: marks }, (_, since) => {
          const counted = written.filter(({ first }) => first <= since)
          const rows = counted.reduce((total, batch) => total + batch.rows, 0)
          return {
            checkpoint: since + 1,
            rows,
            accuracy: counted.some(({ last }) => last > since) ? "overshoot" : "exact",
          }
        })
        expect(receipts(aRun(), ...commands)).toMatchObject(expected)
      }),
      { seed: 5, numRuns: 300 },
    )
  })
})

describe("a detached output", () => {
  const stalled = () =>
    twoOutputs().given(read(1000), mark("a"), complete(1000), complete(630, wrote(630, { task: "upload" })))

  it("holds a checkpoint up until then, and releases it with no further traffic", () => {
    stalled().when(mark("b")).thenReleased([])
    stalled().given(mark("b")).when(detach("upload")).thenReleased([1, 2])
  })

  it("has a receipt of 630, incomplete, with 370 abandoned, and abandons what is read later too", () => {
    const later = [read(50), mark("b"), complete(tally(50, 1))]
    expect(
      receipts(stalled(), detach("upload"), ...later).map(({ output, rows, accuracy, abandoned }) => [
        output,
        rows,
        accuracy,
        abandoned,
      ]),
    ).toEqual([
      ["insert", 1000, "exact", 0],
      ["upload", 630, "incomplete", 370],
      ["insert", 1050, "exact", 0],
      ["upload", 630, "incomplete", 420],
    ])
  })

  it("can report nothing more, nor can a task that leads to it alone", () => {
    const run = stalled().given(detach("upload"))
    run.when(complete(370, { task: "upload" })).thenRefused("OUTPUT_DETACHED")
    run.given(endStream()).when(end("pack")).thenRefused("OUTPUT_DETACHED")
    run.when(detach("upload")).thenRepeat()
    run.when(detach("pack")).thenRefused("INVALID_ARGUMENT", {}, "insert, upload")
  })

  it("does not keep the run from finishing, and owes the next run nothing", () => {
    const run = stalled().given(detach("upload"), endStream(), end("insert"))
    run.when(finish).thenEvents("RunFinished")
    expect(lifetimeTotals(run.nextRun().state)).toContainEqual(
      expect.objectContaining({ output: "upload", owed: 0, rows: 630, abandoned: 370 }),
    )
  })

  it("abandons what it owed of checkpoints that an earlier task had released", () => {
    const run = twoTasks("persisted")
      .given(read(100), mark("a"), persisted(100, { task: "format" }), complete(30))
      .nextRun()
    expect(lifetimeTotals(run.given(detach("insert")).state)).toMatchObject([{ complete: 30, owed: 0, abandoned: 70 }])
  })
})
