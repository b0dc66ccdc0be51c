import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Gauge, Histogram, Registry } from "prom-client"
import { batchStates } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { durations, taskCounts, waits } from "../../infra/ledger/figure-queries.ts"
import { Ledger } from "../ledger/ledger.ts"

type Labels = Readonly<Record<string, string>>

const durationBuckets = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800]

/** prom-client escapes quotes and line ends, but would let an escape sequence through to whoever runs curl. */
const safe = (labels: Labels): Labels =>
  Object.fromEntries(Object.entries(labels).map(([name, value]) => [name, printable(value)]))

export const metricsType: string = Registry.PROMETHEUS_CONTENT_TYPE

/** Of each pipeline's newest run. Every scrape reads the projections anew, so any number of servers say the same. */
export const metrics: Effect.Effect<string, LedgerError, Ledger | Database> = Effect.gen(function* () {
  const session = pooled(yield* Database, "ledger")
  const ledger = yield* Ledger
  const runs = yield* ledger.runs({ run: "newest" })
  const open = runs.filter(({ status }) => status === "running")
  const explained = yield* Effect.forEach(open, ({ pipeline, run }) => ledger.explain(pipeline, run))
  const [tasks, waiting, nowMs] = [yield* taskCounts(session), yield* waits(session), yield* Clock.currentTimeMillis]
  const ageOf = (atMs: number | null): number => Math.max(0, nowMs - (atMs ?? nowMs)) / 1000

  const registry = new Registry()
  const gauge = <Row extends { readonly pipeline: string }>(
    name: string,
    help: string,
    rows: ReadonlyArray<Row>,
    value: (row: Row) => number,
    more: ReadonlyArray<keyof Row & string> = [],
  ): void => {
    const labelNames = ["pipeline", ...more] as const
    const metric = new Gauge<string>({ name: `loadledger_${name}`, help, labelNames, registers: [registry] })
    for (const row of rows)
      metric.set(safe(Object.fromEntries(labelNames.map((label) => [label, String(row[label])]))), value(row))
  }

  const byState = tasks.flatMap((row) => batchStates.map((state) => ({ ...row, state })))
  gauge("run", "The number of the newest run, with its status.", runs, ({ run }) => run, ["status"])
  gauge("run_condition", "1 for the kind that explain gives an open run.", explained, () => 1, ["kind"])
  gauge("run_attended", "1 if the run is open and a process has it open.", waiting, ({ attended }) => Number(attended))
  gauge("last_event_age_seconds", "The time since the run's newest event.", runs, ({ updatedAt }) =>
    ageOf(updatedAt.getTime()),
  )
  gauge("records_read", "The records that the run has read.", runs, ({ recordsRead }) => recordsRead)
  gauge("records", "The records now in each state at each task.", byState, (row) => row[row.state], ["task", "state"])
  gauge("records_rejected", "The records that each task has rejected.", tasks, ({ rejected }) => rejected, ["task"])
  gauge("pending_checkpoints", "The checkpoints that wait for their release.", waiting, ({ pending }) => pending)
  gauge("oldest_pending_checkpoint_age_seconds", "How long the oldest has waited, or 0.", waiting, ({ oldestAtMs }) =>
    ageOf(oldestAtMs),
  )

  const histogram = new Histogram({
    name: "loadledger_checkpoint_duration_seconds",
    help: "The time from a checkpoint's mark to its release.",
    labelNames: ["pipeline"],
    buckets: durationBuckets,
    registers: [registry],
  })
  for (const { pipeline, ms, checkpoints } of yield* durations(session)) {
    const series = histogram.labels(printable(pipeline))
    for (let seen = 0; seen < checkpoints; seen++) series.observe(ms / 1000)
  }
  return yield* Effect.promise(() => registry.metrics())
})
