import * as Effect from "effect/Effect"
import type { Skew } from "../../domain/answers.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Chapter } from "../../domain/read/figures.ts"
import { skewIn } from "../../domain/read/skew.ts"
import { spansOf, type Timeline, timelineEvents } from "../../domain/read/timeline.ts"
import type { RunKey } from "../../domain/read/views.ts"
import { progressOf, throughputOf } from "../../infra/ledger/figure-queries.ts"
import { coursesOf, earlierRunsOf } from "../../infra/ledger/story-queries.ts"
import { selectView } from "../../infra/ledger/views.ts"
import type { LedgerService } from "../ledger/ledger.ts"
import { checkLimit, type Endpoint, list, listed, ofRun } from "./endpoint.ts"

/** A run's skew, or that of one of its streams, judged on the same basis. */
export const skewOf = Effect.fnUntraced(function* (
  ledger: LedgerService,
  key: RunKey,
  stream: string | undefined,
): Effect.fn.Return<ReadonlyArray<Skew>, LedgerError> {
  const whole = yield* ledger.skew(key.pipeline, key.run)
  if (stream === undefined || whole.length === 0) return whole
  const tasks = (yield* ledger.tasks(key)).map(({ task, ...rest }) => ({ ...rest, name: task }))
  const isLive = whole.every(({ basis }) => basis === "live")
  return skewIn(tasks, yield* ledger.buckets({ ...key, stream }), isLive)
})

const story = ofRun(
  "Runs, the newest first, each with where it resumed, how it ended and what it kept",
  list,
  Effect.fnUntraced(function* ({ pipeline }, { ledger, session }, { run, stream, search, offset, limit = 100 }) {
    yield* checkLimit(limit)
    const runs = yield* ledger.runs({ pipeline, run, search, offset, limit, descending: true })
    const courses = yield* coursesOf(
      session,
      pipeline,
      runs.map((row) => row.run),
      stream,
    )
    const items = runs.flatMap(
      (row): ReadonlyArray<Chapter> =>
        courses.filter((course) => course.run === row.run).map((course) => ({ ...row, ...course })),
    )
    return { items }
  }),
  ["limit", "offset", "search", "stream"],
)

/** The events before a stretch that are read to learn when its first batches began. */
const leadEvents = 200

/** One event has a transition for each stream of its batch. */
const maxTransitions = 2 * timelineEvents

const timeline = ofRun(
  `The batches of ${timelineEvents} events, by default the newest, each with when it began and ended`,
  { items: "array", earlier: ["integer", "null"] },
  Effect.fnUntraced(function* (key, { ledger, session }, { stream, ...query }) {
    // Not `ledger.runs`, which also works out the run's condition.
    const [run] = yield* selectView(session, "runs", key)
    const beforeSeq = Math.min(query.beforeSeq ?? Infinity, (run?.events ?? 0) + 1)
    const afterSeq = Math.max(0, beforeSeq - 1 - timelineEvents)
    const transitions = yield* ledger.transitions({
      ...key,
      stream,
      afterSeq,
      beforeSeq,
      descending: true,
      limit: maxTransitions,
    })
    const firstSeq = transitions[maxTransitions - 1]?.seq ?? afterSeq + 1
    const events = yield* ledger.events({
      ...key,
      types: ["RecordsRead", "BatchRecorded"],
      afterSeq: Math.max(0, firstSeq - leadEvents),
      beforeSeq,
    })
    const items = spansOf(yield* ledger.tasks(key), events, transitions)
    return { items, earlier: firstSeq > 1 ? firstSeq : null } satisfies Timeline
  }),
  ["beforeSeq", "stream"],
)

/** What only the page asks for. Their answers are not frozen. */
export const pageEndpoints: ReadonlyArray<readonly [string, Endpoint]> = [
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
    ofRun(
      "Records read and completed over the time of the newest 10,000 events",
      list,
      (run, { session }, { stream }) => listed(throughputOf(session, run, stream)),
      ["stream"],
    ),
  ],
  ["story", story],
  [
    "earlier",
    ofRun(
      "Sums over the runs before a run",
      { runs: "integer", died: "integer", failed: "integer", rejected: "integer" },
      (run, { session }, { fromRun = 1, stream }) => earlierRunsOf(session, run, fromRun, stream),
      ["fromRun", "stream"],
    ),
  ],
  ["timeline", timeline],
]
