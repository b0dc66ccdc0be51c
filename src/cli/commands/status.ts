import * as Effect from "effect/Effect"
import type { Explanation } from "../../../domain/answers.ts"
import { counted, duration, printable } from "../../../domain/text.ts"
import type { RunView } from "../../../domain/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { patiently } from "../../ledger/patience.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { StatusFlags } from "../query-flags.ts"
import { type Cell, formatInstant, formatTable } from "../table.ts"
import { hasReader, print, redraw } from "../terminal.ts"

const headings = ["pipeline", "run", "status", "started", "took", "read", "complete", "rejected", "note"]
const watchEveryMs = 1000

const noteOn = ({ kind, blocker }: Explanation): string => {
  const waits =
    blocker?.checkpoint &&
    `checkpoint ${blocker.checkpoint} waits for ${counted(blocker.records, "record")} at ${printable(blocker.task)}`
  const note = [kind !== "healthy" && kind.replace("-", " "), waits].filter(Boolean).join(": ")
  return blocker?.heldBy ? `${note}, and ${printable(blocker.heldBy.task)} is silent` : note
}

const rowOf = Effect.fnUntraced(function* (run: RunView) {
  const ledger = yield* Ledger
  const note =
    run.status === "running"
      ? noteOn(yield* patiently(ledger.explain(run.pipeline, run.run)))
      : run.error?.split("\n")[0]
  const took = run.endedAt && duration(run.endedAt.getTime() - run.startedAt.getTime())
  const { pipeline, status: state, recordsRead, recordsComplete, recordsRejected } = run
  return [
    pipeline,
    run.run,
    state,
    formatInstant(run.startedAt),
    took,
    recordsRead,
    recordsComplete,
    recordsRejected,
    note,
  ] satisfies Array<Cell>
})

const look = Effect.fnUntraced(function* (pipeline: string | undefined, json: boolean | undefined) {
  const runs = yield* Ledger.use((ledger) =>
    patiently(ledger.runs(pipeline === undefined ? { run: "newest" } : { pipeline })),
  )
  if (json) return JSON.stringify(runs)
  return runs.length === 0 ? "No pipeline has run yet." : formatTable(headings, yield* Effect.forEach(runs, rowOf))
})

export const status = (pipeline: string | undefined, { watch, ...flags }: StatusFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      if (pipeline !== undefined) yield* runNumber(pipeline)
      if (!watch) return yield* print(yield* look(pipeline, flags.json))
      for (let shown = ""; hasReader(); yield* Effect.sleep(watchEveryMs)) {
        const text = yield* look(pipeline, flags.json)
        if (text !== shown) yield* flags.json ? print(text) : redraw(text)
        shown = text
      }
    }),
  )
