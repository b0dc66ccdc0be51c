import * as Effect from "effect/Effect"
import type { PipelineSummary } from "../../domain/load-api.ts"
import { loadSoFar } from "../../infra/ledger/pipeline-history.ts"
import { dropPlan } from "../../infra/ledger/plans.ts"
import { patiently } from "../ledger/patience.ts"
import { withLoaderRun } from "../runtime/start-run.ts"
import { begin, startOf } from "./begin.ts"
import { carry } from "./carry.ts"
import type { Doing } from "./context.ts"
import { refuseMidway } from "./midway.ts"
import { type Conducted, openParts, type Parts } from "./parts.ts"
import { rejectLimit, stoppingAtLimit } from "./reject-limit.ts"
import { summaryOf, totalsOf } from "./summary.ts"

/** Agrees on where to start, and loads the rest. Returns the rows that were filtered. */
const flow = Effect.fnUntraced(function* (parts: Parts, { restart = false, seed }: Conducted): Doing<number> {
  const { pipeline, load, source, underway } = parts
  if (!restart) yield* refuseMidway(load.session, pipeline)
  const start = yield* startOf(parts, { isRestart: restart, isSeeded: seed !== undefined })
  const reading = yield* source.read(start)
  const { rejects } =
    start.forgets || load.maxErrors === 0 ? { rejects: 0 } : yield* patiently(loadSoFar(load.session, load.run))
  underway.tolerate = rejectLimit(load.maxErrors - rejects)
  const { sample, afresh, amends } = reading
  const outset = { isAfresh: start.isAfresh, sample, afresh, amends, rejected: rejects }
  yield* begin(parts, outset, start.forgets, (connection) => dropPlan(connection, pipeline))
  const filtered = yield* carry(parts, reading)
  yield* reading.finish ?? Effect.void
  return filtered
}, Effect.scoped)

/** Runs a source into destinations as its pipeline's next run. Every load in one process goes this way. */
export const conduct = Effect.fnUntraced(function* (options: Conducted): Doing<PipelineSummary> {
  const { takeover, deadlines, seed, disposable, labels, rollover, retain } = options
  const parts = yield* openParts(options)
  const { pipeline, load, underway, source, outputs, stages } = parts
  // A refusal must not cost a run, which would fence one whose workers are only away.
  if (!options.restart) yield* refuseMidway(load.session, pipeline)
  const tasks = Object.fromEntries(stages.tasks)
  const { before, filtered } = yield* withLoaderRun(
    pipeline,
    { streams: source.streams, tasks, takeover, deadlines, seed, disposable, labels, rollover, retain },
    Effect.fnUntraced(function* (run) {
      underway.run = run
      const before = yield* totalsOf(pipeline)
      return { before, filtered: yield* flow(parts, options) }
    }),
  ).pipe(stoppingAtLimit(parts))
  for (const { tidy } of outputs) if (tidy) yield* Effect.ignore(tidy)
  const summary = yield* summaryOf(load, outputs, before, filtered)
  // A later run of an append may well find nothing that it wants.
  const isWhole = before.every(
    ({ stream, complete }) => complete === 0 || outputs.some((one) => one.replaces?.(stream)),
  )
  if (filtered > 0 && filtered === summary.read && isWhole)
    load.warn("The transform has left out every row. If it forgot to return them, mend it and pass --restart.")
  return summary
}, Effect.scoped)
