import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { AggregatorRegistry, Gauge, Registry } from "prom-client"
import { batchStates } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { RunView } from "../../domain/read/views.ts"
import { printable } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { type RunFigures, runFigures } from "../../infra/ledger/metric-queries.ts"
import { Ledger } from "../ledger/ledger.ts"
import { boundsInSeconds, type Durations, durationCounter } from "./checkpoint-durations.ts"

type Labels = Readonly<Record<string, string>>
type Run = RunView & RunFigures

/** No later run takes a disposable pipeline over, so its series have to end by themselves. */
const disposableForMs = 60 * 60_000

const isAttended = ({ status, condition }: Run): boolean => status === "running" && condition !== "dead-process"

const isOver = (run: Run, nowMs: number): boolean =>
  run.isDisposable && !isAttended(run) && nowMs - run.updatedAt.getTime() > disposableForMs

/** prom-client escapes quotes and line ends, but would let an escape sequence through to whoever runs curl. */
const safe = (labels: Labels): Labels =>
  Object.fromEntries(Object.entries(labels).map(([name, value]) => [name, printable(value)]))

const gaugesOf = (runs: ReadonlyArray<Run>, nowMs: number): Registry => {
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
  const ageOf = (atMs: number): number => Math.max(0, nowMs - atMs) / 1000
  const pendingOf = ({ status, unreleased }: Run): Run["unreleased"] => (status === "running" ? unreleased : [])

  const open = runs.filter(({ status }) => status === "running").map((run) => ({ ...run, kind: run.condition }))
  const lasting = runs.filter(({ isDisposable }) => !isDisposable)
  const tasks = runs.flatMap(({ pipeline, tasks: own }) => own.map((row) => ({ ...row, pipeline })))
  const byState = tasks.flatMap((row) => batchStates.map((state) => ({ ...row, state })))
  gauge("run", "The number of the newest run, with its status.", runs, ({ run }) => run, ["status"])
  gauge("run_condition", "1 for the kind that explain gives an open run.", open, () => 1, ["kind"])
  gauge("run_attended", "1 if the run is open and a process has it open.", runs, (run) => Number(isAttended(run)))
  gauge("last_event_age_seconds", "The time since the run's newest event.", runs, (run) =>
    ageOf(run.updatedAt.getTime()),
  )
  gauge(
    "last_success_age_seconds",
    "The time since a run finished or, if none has, since the first began.",
    lasting,
    (run) => ageOf(run.successAtMs),
  )
  gauge("records_read", "The records that the run has read.", runs, ({ recordsRead }) => recordsRead)
  gauge("records", "The records now in each state at each task.", byState, (row) => row[row.state], ["task", "state"])
  gauge("records_rejected", "The records that each task has rejected.", tasks, ({ rejected }) => rejected, ["task"])
  gauge("pending_checkpoints", "The checkpoints that wait for their release.", runs, (run) => pendingOf(run).length)
  gauge("oldest_pending_checkpoint_age_seconds", "How long the oldest has waited, or 0.", runs, (run) =>
    ageOf(pendingOf(run).reduce((oldest, { markedAtMs }) => Math.min(oldest, markedAtMs), nowMs)),
  )
  const slots = runs.flatMap(({ pipeline, slot }) => (slot ? { ...slot, pipeline } : []))
  gauge(
    "replication_lag_seconds",
    "The age of the oldest commit that is received and not loaded.",
    slots,
    ({ lagMs }) => lagMs / 1000,
  )
  gauge("replication_lag_bytes", "The source's WAL that has yet to be gone through.", slots, ({ lagBytes }) => lagBytes)
  gauge("slot_held_bytes", "The WAL that the source keeps for the slot.", slots, ({ heldBytes }) => heldBytes)
  gauge("slot_measured_age_seconds", "The time since the slot was measured.", slots, ({ measuredAt }) =>
    ageOf(measuredAt.getTime()),
  )
  return registry
}

/** A Histogram takes only single observations. Counts that are ready go in as the figures of a cluster's worker do. */
const histogramOf = (runs: ReadonlyArray<Run>, durations: ReadonlyMap<string, Durations>): Registry => {
  const name = "loadledger_checkpoint_duration_seconds"
  const values = runs.flatMap(({ id, pipeline }) => {
    const { counts = [], sumMs = 0 } = durations.get(id) ?? {}
    const sample = (part: string, value: number | undefined, more?: Labels): object => ({
      metricName: `${name}_${part}`,
      labels: safe({ ...more, pipeline }),
      value,
    })
    const buckets = boundsInSeconds.map((bound, at) =>
      sample("bucket", counts[at], { le: bound === Infinity ? "+Inf" : String(bound) }),
    )
    return counts.at(-1) ? [...buckets, sample("sum", sumMs / 1000), sample("count", counts.at(-1))] : []
  })
  const help = "The time from a checkpoint's mark to its release."
  return AggregatorRegistry.aggregate([[{ name, help, type: "histogram", aggregator: "first", values }]])
}

export const metricsType: string = Registry.PROMETHEUS_CONTENT_TYPE

/** A scrape, of each pipeline's newest run. It follows from the database alone, so any number of servers say the same. */
export const makeMetrics = (): Effect.Effect<string, LedgerError, Ledger | Database> => {
  const countDurations = durationCounter()
  return Effect.gen(function* () {
    const session = pooled(yield* Database, "ledger")
    const newest = yield* Ledger.use((ledger) => ledger.runs({ run: "newest" }))
    const figures = new Map((yield* runFigures(session)).map((row) => [row.pipeline, row]))
    const nowMs = yield* Clock.currentTimeMillis
    const runs = newest
      .flatMap((row): ReadonlyArray<Run> => {
        const own = figures.get(row.pipeline)
        return own ? [{ ...own, ...row }] : []
      })
      .filter((run) => !isOver(run, nowMs))
    const registry = Registry.merge([gaugesOf(runs, nowMs), histogramOf(runs, yield* countDurations(session, runs))])
    return yield* Effect.promise(() => registry.metrics())
  })
}
