import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../domain/answers.ts"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { PipelineSummary } from "../../domain/load-api.ts"
import { loadSoFar } from "../../infra/ledger/pipeline-history.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently } from "../ledger/patience.ts"
import type { Load } from "./context.ts"
import type { Output } from "./destination.ts"

/** The pipeline's totals for its whole life. */
export const totalsOf = (pipeline: string): Effect.Effect<ReadonlyArray<OutputTotal>, LedgerError, Ledger> =>
  Ledger.use((ledger) => patiently(ledger.totals(pipeline)))

/** `before` are the totals that the load began with. */
export const summaryOf = Effect.fnUntraced(function* (
  { run, session }: Load,
  outputs: ReadonlyArray<Output>,
  before: ReadonlyArray<OutputTotal>,
  filtered: number,
): Effect.fn.Return<PipelineSummary, LedgerError, Ledger> {
  const { pipeline, number } = run
  const [totals] = yield* Ledger.use((ledger) => patiently(ledger.runs({ pipeline, run: number })))
  const { rejects } = yield* patiently(loadSoFar(session, run))
  const earlier = run.rolling?.earlier() ?? { read: 0, complete: 0 }
  const after = yield* totalsOf(pipeline)
  const gain = (output: string, count: "complete" | "abandoned"): number => {
    const own = (total: OutputTotal): number => (total.output === output ? total[count] : 0)
    return sum(after, own) - sum(before, own)
  }
  return {
    pipeline,
    run: number,
    read: earlier.read + (totals?.recordsRead ?? 0),
    loaded: earlier.complete + (totals?.recordsComplete ?? 0),
    rejected: rejects,
    filtered,
    outputs: outputs.map(({ into, stages }) => {
      const [output = ""] = stages.tasks.at(-1) ?? []
      return { output, into, loaded: gain(output, "complete"), abandoned: gain(output, "abandoned") }
    }),
  }
})
