import * as Effect from "effect/Effect"
import { counted, duration, printable } from "../../../domain/text.ts"
import type { OutstandingView, RunView } from "../../../domain/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags.ts"
import { type Cell, formatInstant, formatTable } from "../table.ts"
import { print, printJson } from "../terminal.ts"

const headings = ["pipeline", "run", "status", "started", "took", "read", "complete", "rejected", "note"]

const noteOn = (run: RunView, short: OutstandingView | undefined): string | undefined =>
  short
    ? `checkpoint ${short.checkpoint} waits for ${counted(short.records, "record")} at ${printable(short.task)}`
    : run.error?.split("\n")[0]

const rowOf = (run: RunView, short: OutstandingView | undefined): ReadonlyArray<Cell> => [
  run.pipeline,
  run.run,
  run.status,
  formatInstant(run.startedAt),
  run.endedAt && duration(run.endedAt.getTime() - run.startedAt.getTime()),
  run.recordsRead,
  run.recordsComplete,
  run.recordsRejected,
  noteOn(run, short),
]

export const status = (pipeline: string | undefined, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const ledger = yield* Ledger
      // Fails for a pipeline that does not exist, where the view would only be empty.
      if (pipeline !== undefined) yield* ledger.resumePoint(pipeline)
      const runs = yield* ledger.runs(pipeline === undefined ? { run: "newest" } : { pipeline })
      if (flags.json) return yield* printJson(runs)
      if (runs.length === 0) return yield* print("No pipeline has run yet.")
      const rows = yield* Effect.forEach(runs, (run) =>
        Effect.map(
          run.status === "running"
            ? ledger.outstanding({ pipeline: run.pipeline, run: run.run, limit: 1 })
            : Effect.succeed([]),
          ([short]) => rowOf(run, short),
        ),
      )
      yield* print(formatTable(headings, rows))
    }),
  )
