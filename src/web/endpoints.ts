import * as Effect from "effect/Effect"
import { invalidArgument } from "../../domain/errors.ts"
import { parseMoment } from "../../domain/read/moment.ts"
import type { EventFilter, Views } from "../../domain/read/views.ts"
import { Ledger } from "../ledger/ledger.ts"
import { checkLimit, type Endpoint, list, listed, ofRun } from "./endpoint.ts"
import { pageEndpoints, skewOf } from "./page-endpoints.ts"
import { labelsIn, type Parameter, type Query } from "./parameters.ts"

const viewSummaries: Readonly<Record<keyof Views, string>> = {
  runs: "Runs",
  events: "The logs of runs",
  streams: "The streams of runs",
  tasks: "The tasks that runs declared",
  partitions: "The counts of each stream, task and partition",
  transitions: "Each change of a batch's state",
  batches: "Batches in their present states",
  checkpoints: "Checkpoints",
  outstanding: "What pending checkpoints wait for",
  receipts: "What outputs had written as of each checkpoint",
  rejects: "Rejected records",
  files: "The files that pipelines have taken",
  objects: "Released objects",
  hosts: "The hosts of runs",
  buckets: "The figures of keyed tasks",
  pins: "Pins",
  history: "The pipelines' pins, seeds and prunes",
}

const paging: ReadonlyArray<Parameter> = ["limit", "offset", "descending"]
const ofTransitions: ReadonlyArray<Parameter> = [
  "afterSeq",
  "beforeSeq",
  "stream",
  "task",
  "partition",
  "batch",
  "state",
]

/** The views that are read from the log, with their own filters. */
const ofLog: Partial<Record<keyof Views, ReadonlyArray<Parameter>>> = {
  events: ["afterSeq", "beforeSeq", "types", "stream", "task", "partition"],
  transitions: ofTransitions,
  batches: [...ofTransitions, "status"],
}

/**
 * One run's log is paged by its numbers, which holds while it grows. `rows` are a page and the first row of the next. An
 * event may have a row for each of several streams, so the next page begins after the last event that this one ends.
 */
const nextBySeq = (
  rows: ReadonlyArray<Views[keyof Views]>,
  limit: number,
  { descending }: Query,
): Query | undefined => {
  const seqs = rows.map((row) => ("seq" in row ? row.seq : undefined))
  const ended = seqs.findLastIndex((seq) => seq !== seqs[limit])
  if (ended === -1) return undefined
  return { run: rows[ended]?.run, [descending ? "beforeSeq" : "afterSeq"]: seqs[ended], offset: limit - ended - 1 }
}

const paged = (
  shape: keyof Views,
  summary: string,
  optional: ReadonlyArray<Parameter>,
  fixed: EventFilter = {},
): Endpoint => ({
  summary,
  shape,
  required: [],
  optional: [...optional, ...paging, "label", "search"],
  answer: Effect.fnUntraced(function* ({ limit = 100, label, ...query }, linkTo) {
    yield* checkLimit(limit)
    const rows: ReadonlyArray<Views[keyof Views]> = yield* (yield* Ledger)[shape]({
      ...query,
      ...fixed,
      labels: yield* Effect.fromResult(labelsIn(label)),
      limit: limit + 1,
    })
    if (rows.length <= limit) return { items: rows, next: null }
    const isOneLog = shape in ofLog && query.pipeline !== undefined && query.run !== undefined
    const next = (isOneLog && nextBySeq(rows, limit, query)) || { offset: (query.offset ?? 0) + limit }
    return { items: rows.slice(0, limit), next: linkTo(next) }
  }),
})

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

/** The views with a column `stream`, besides those of the log. */
const ofStreams: ReadonlyArray<keyof Views> = [
  "streams",
  "partitions",
  "checkpoints",
  "outstanding",
  "receipts",
  "rejects",
  "objects",
  "buckets",
]

const filtersOf = (view: keyof Views): ReadonlyArray<Parameter> =>
  ofLog[view] ?? (ofStreams.includes(view) ? ["stream"] : [])

const isView = (name: string): name is keyof Views => name in viewSummaries

export const endpoints: ReadonlyMap<string, Endpoint> = new Map([
  ["pipelines", paged("runs", "The pipelines, each with its newest run", [], { run: "newest" })],
  ...Object.keys(viewSummaries)
    .filter(isView)
    .map((view) => [view, paged(view, viewSummaries[view], ["pipeline", "run", ...filtersOf(view)])] as const),
  [
    "projections",
    {
      summary: "Users' projections, each with its lag and last error",
      shape: list,
      required: [],
      optional: [],
      answer: () => listed(Ledger.use((ledger) => ledger.projections())),
    },
  ],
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
        session: ["object", "null"],
        progress: ["object", "null"],
        slot: ["object", "null"],
        slices: ["object", "null"],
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
    ofRun(
      "How evenly each keyed task is loaded",
      list,
      (run, { ledger }, { stream }) => listed(skewOf(ledger, run, stream)),
      ["stream"],
    ),
  ],
  ...pageEndpoints,
])
