import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../domain/answers.ts"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { loadSoFar } from "../../infra/destinations/postgres/target.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { hasTable, type Job } from "./job.ts"
import { objectOutput } from "./outputs.ts"

/** What one output got from a run. */
export interface OutputSummary {
  /** The name that receipts give it, and that it is detached by. */
  readonly output: string
  /** The table, or the objects' location. */
  readonly into: string
  readonly loaded: number
  /** The records that it never got, because it was detached. */
  readonly abandoned: number
}

/** What a finished load did. */
export interface LoadSummary {
  readonly pipeline: string
  readonly run: number
  readonly table: string | null
  /** Of the objects. */
  readonly location: string | null
  /** By this run. An overwrite that was resumed completes more than it read. */
  readonly read: number
  /** Into every output. */
  readonly loaded: number
  /** By this run, and by the interrupted ones that it carried on from. */
  readonly rejected: number
  readonly outputs: ReadonlyArray<OutputSummary>
}

/** The pipeline's totals for its whole life. */
export const totalsOf = ({ pipeline }: Job): Effect.Effect<ReadonlyArray<OutputTotal>, LedgerError, Ledger> =>
  Ledger.use((ledger) => patiently(ledger.totals(pipeline)))

/** `before` are the totals that the run began with. */
export const summaryOf = Effect.fnUntraced(function* (
  job: Job,
  run: Run,
  before: ReadonlyArray<OutputTotal>,
): Effect.fn.Return<LoadSummary, LedgerError, Ledger> {
  const { pipeline, location = null } = job
  const [totals] = yield* Ledger.use((ledger) => patiently(ledger.runs({ pipeline, run: run.number })))
  const { rejects } = yield* patiently(loadSoFar(job.session, run))
  const after = yield* totalsOf(job)
  const gain = (output: string, count: "complete" | "abandoned"): number => {
    const own = (total: OutputTotal): number => (total.output === output ? total[count] : 0)
    return sum(after, own) - sum(before, own)
  }
  const of = (output: string, into: string): OutputSummary => ({
    output,
    into,
    loaded: gain(output, "complete"),
    abandoned: gain(output, "abandoned"),
  })
  return {
    pipeline,
    run: run.number,
    table: hasTable(job) ? job.table.label : null,
    location,
    read: totals?.recordsRead ?? 0,
    loaded: totals?.recordsComplete ?? 0,
    rejected: rejects,
    outputs: [
      ...(hasTable(job) ? [of(job.isStaged ? "publish" : "copy", job.table.label)] : []),
      ...(location === null ? [] : [of(objectOutput, location)]),
    ],
  }
})
