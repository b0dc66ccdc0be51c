import * as Effect from "effect/Effect"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { parseMoment } from "../../domain/moment.ts"
import type { EventFilter, RunKey, Views } from "../../domain/views.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { progressOf, throughputOf } from "../../infra/postgres/figures.ts"
import type { Session } from "../../infra/postgres/session.ts"
import { Ledger, type LedgerService } from "../ledger/ledger.ts"
import { runNumber } from "../ledger/run-number.ts"
import { maxLimit, type Parameter, type Query } from "./parameters.ts"

type Answer = Effect.Effect<unknown, LedgerError, Ledger | Database>

/** One path under `/api`. The OpenAPI description is made from these. */
export interface Endpoint {
  readonly summary: string
  readonly required: ReadonlyArray<Parameter>
  readonly optional: ReadonlyArray<Parameter>
  /** The view whose rows it pages through, or else the properties of its answer. */
  readonly shape: keyof Views | Readonly<Record<string, string | ReadonlyArray<string>>>
  answer(query: Query, linkTo: (changes: Query) => string): Answer
}

const viewSummaries: Readonly<Record<keyof Views, string>> = {
  runs: "Runs",
  events: "The logs of runs",
  streams: "The streams of runs",
  tasks: "The tasks that runs declared",
  partitions: "The counts of each stream, task and partition",
  checkpoints: "Checkpoints",
  outstanding: "What pending checkpoints wait for",
  receipts: "What outputs had written as of each checkpoint",
  rejects: "Rejected records",
  objects: "Released objects",
  hosts: "The hosts of runs",
  buckets: "The figures of keyed tasks",
  pins: "Pins",
  history: "The pipelines' pins, seeds and prunes",
}

const paging: ReadonlyArray<Parameter> = ["limit", "offset", "descending"]
const ofEvents: ReadonlyArray<Parameter> = ["afterSeq", "beforeSeq", "types", "stream", "task", "partition"]

/** One run's log is paged by its numbers, which costs the same on every page and holds while it grows. */
const paged = (
  shape: keyof Views,
  summary: string,
  optional: ReadonlyArray<Parameter>,
  fixed: EventFilter = {},
): Endpoint => ({
  summary,
  shape,
  required: [],
  optional: [...optional, ...paging],
  answer: Effect.fnUntraced(function* ({ limit = 100, ...query }, linkTo) {
    if (limit < 1 || limit > maxLimit) return yield* Effect.fail(invalidArgument(`limit takes 1 to ${maxLimit}.`))
    const rows: ReadonlyArray<Views[keyof Views]> = yield* (yield* Ledger)[shape]({
      ...query,
      ...fixed,
      limit: limit + 1,
    })
    const last = rows[limit - 1]
    if (!last || rows.length <= limit) return { items: rows, next: null }
    const bySeq = shape === "events" && "seq" in last && query.pipeline !== undefined && query.run !== undefined
    const next = bySeq
      ? { run: last.run, [query.descending ? "beforeSeq" : "afterSeq"]: last.seq, offset: 0 }
      : { offset: (query.offset ?? 0) + limit }
    return { items: rows.slice(0, limit), next: linkTo(next) }
  }),
})

const ofRun = (
  summary: string,
  shape: Endpoint["shape"],
  answer: (run: RunKey, sources: { ledger: LedgerService; session: Session }, query: Query) => Answer,
  optional: ReadonlyArray<Parameter> = [],
): Endpoint => ({
  summary,
  shape,
  required: ["pipeline"],
  optional: ["run", ...optional],
  answer: Effect.fnUntraced(function* (query) {
    const { pipeline = "" } = query
    const run = yield* runNumber(pipeline, query.run)
    return yield* answer(
      { pipeline, run },
      { ledger: yield* Ledger, session: pooled(yield* Database, "ledger") },
      query,
    )
  }),
})

const list = { items: "array" }
const listed = Effect.map((items: ReadonlyArray<unknown>) => ({ items }))

const report = ofRun(
  "The debug report",
  { report: "string" },
  ({ pipeline }, { ledger }, { run, at }) => {
    const moment = at === undefined ? undefined : parseMoment(at)
    if (at !== undefined && moment === undefined)
      return Effect.fail(invalidArgument("at takes an event's number or an ISO 8601 time."))
    return Effect.map(ledger.report(pipeline, run === "newest" ? undefined : run, { at: moment }), (text) => ({
      report: text,
    }))
  },
  ["at"],
)

const isView = (name: string): name is keyof Views => name in viewSummaries

export const endpoints: ReadonlyMap<string, Endpoint> = new Map([
  ["pipelines", paged("runs", "The pipelines, each with its newest run", [], { run: "newest" })],
  ...Object.keys(viewSummaries)
    .filter(isView)
    .map(
      (view) =>
        [view, paged(view, viewSummaries[view], ["pipeline", "run", ...(view === "events" ? ofEvents : [])])] as const,
    ),
  ["report", report],
  [
    "explain",
    ofRun(
      "What holds a run up",
      {
        pipeline: "string",
        run: "integer",
        status: "string",
        kind: "string",
        text: "string",
        blocker: ["object", "null"],
      },
      ({ pipeline, run }, { ledger }) => ledger.explain(pipeline, run),
    ),
  ],
  [
    "cursor",
    ofRun(
      "Where the pipeline resumes",
      { sharedCursor: ["string", "null"], cursors: "array", hostCursors: "array" },
      ({ pipeline, run }, { ledger }) => ledger.resumePoint(pipeline, run),
    ),
  ],
  [
    "totals",
    {
      ...ofRun("The pipeline's lifetime totals", list, ({ pipeline }, { ledger }) => listed(ledger.totals(pipeline))),
      optional: [],
    },
  ],
  [
    "skew",
    ofRun("How evenly each keyed task is loaded", list, ({ pipeline, run }, { ledger }) =>
      listed(ledger.skew(pipeline, run)),
    ),
  ],
  [
    "progress",
    ofRun(
      "Each partition's counts, summed over the streams",
      list,
      (run, { session }, { stream }) => listed(progressOf(session, run, stream)),
      ["stream"],
    ),
  ],
  [
    "throughput",
    ofRun("Records read and completed over the time of the newest 10,000 events", list, (run, { session }) =>
      listed(throughputOf(session, run)),
    ),
  ],
])
