import * as Effect from "effect/Effect"
import type { Labels } from "../../../domain/api.ts"
import { invalidArgument } from "../../../domain/errors.ts"
import { progressNote } from "../../../domain/read/explain/explain.ts"
import type { Explanation } from "../../../domain/read/explain/explanation.ts"
import { processName, rootsOf } from "../../../domain/read/explain/session-sentences.ts"
import { isStalled, sliceNote, stallNote } from "../../../domain/read/slices.ts"
import { slotNote } from "../../../domain/read/slot.ts"
import { counted, duration, printable, quoted } from "../../../domain/text.ts"
import type { ExplainedRun } from "../../ledger/explain.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { patiently } from "../../ledger/patience.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { StatusFlags } from "../flags/query-flags.ts"
import { hasReader, print, redraw } from "../terminal.ts"
import { type Cell, formatInstant, formatTable } from "../text-table.ts"

const headings = ["pipeline", "run", "status", "started", "took", "read", "complete", "rejected"]
const watchEveryMs = 1000

const noteOn = ({ kind, blocker, session, progress, slices }: Explanation): string => {
  const [holder] = session?.lock ? rootsOf(session.lock) : []
  const waits =
    blocker?.checkpoint &&
    `checkpoint ${blocker.checkpoint} waits for ${counted(blocker.records, "record")} at ${printable(blocker.task)}`
  const silent = blocker?.heldBy && `${printable(blocker.heldBy.task)} is silent`
  const stalled = slices?.held.find(isStalled)
  const facts = [
    holder && `held by ${processName(holder)}`,
    [waits, silent].filter(Boolean).join(", and "),
    progress && progressNote(progress),
    slices && sliceNote(slices),
    stalled && stallNote(stalled),
  ]
  return [kind !== "healthy" && kind.replaceAll("-", " "), facts.filter(Boolean).join("; ")].filter(Boolean).join(": ")
}

/** A value that could pass for several labels, or for the next column, is quoted. */
const textOf = (labels: Labels): string =>
  Object.entries(labels)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => `${key}=${/[\s,"]/.test(value) ? JSON.stringify(value) : value}`)
    .join(",")

const rowOf = ({ run, explanation }: ExplainedRun, showsLabels: boolean): ReadonlyArray<Cell> => {
  const notes = [
    explanation ? noteOn(explanation) : run.error?.split("\n")[0],
    run.slot && slotNote(run.slot, Date.now()),
  ]
  const note = notes.filter(Boolean).join("; ") || undefined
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
    ...(showsLabels ? [textOf(run.labels)] : []),
    note,
  ]
}

const look = Effect.fnUntraced(function* (pipeline: string | undefined, { json, label: labels, last }: StatusFlags) {
  const which =
    pipeline === undefined ? { run: "newest" as const } : { pipeline, limit: last, descending: last !== undefined }
  const found = yield* Ledger.use((ledger) => patiently(ledger.explained({ ...which, labels })))
  const explained = which.descending ? found.toReversed() : found
  const runs = explained.map(({ run }) => run)
  if (json) return JSON.stringify(runs)
  if (runs.length === 0 && labels)
    return `${pipeline === undefined ? "No pipeline's newest run" : `No run of ${quoted(pipeline)}`} has ${printable(textOf(labels))}.`
  if (runs.length === 0) return "No pipeline has run yet."
  const showsLabels = runs.some((run) => Object.keys(run.labels).length > 0)
  const rows = explained.map((one) => rowOf(one, showsLabels))
  return formatTable([...headings, ...(showsLabels ? ["labels"] : []), "note"], rows)
})

export const status = (pipeline: string | undefined, { watch, ...flags }: StatusFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      if (pipeline !== undefined) yield* runNumber(pipeline)
      else if (flags.last !== undefined)
        return yield* Effect.fail(invalidArgument("--last counts the runs of one pipeline. Name it."))
      if (!watch) return yield* print(yield* look(pipeline, flags))
      for (let shown = ""; hasReader(); yield* Effect.sleep(watchEveryMs)) {
        const text = yield* look(pipeline, flags)
        if (text !== shown) yield* flags.json ? print(text) : redraw(text)
        shown = text
      }
    }),
  )
