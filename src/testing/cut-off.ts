import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { LedgerService } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"

/**
 * A ledger at which `cut` happens after so many steps. Each report has two: at the first its work is done and nobody
 * knows, and at the second the ledger knows and the next stage does not.
 */
export const cutAfter = (
  steps: number,
  cut: Effect.Effect<void, LedgerError>,
): ((ledger: LedgerService) => LedgerService) => {
  let left = steps
  const step = Effect.suspend(() => (left-- > 0 ? Effect.void : cut))
  const cutting = <Task extends string>(run: Run<Task>): Run<Task> => ({
    ...run,
    task: (name, number) => {
      const partition = run.task(name, number)
      return {
        ...partition,
        record: (...args) => Effect.andThen(step, Effect.tap(partition.record(...args), step)),
      }
    },
  })
  return (ledger) => ({
    ...ledger,
    startRun: (pipeline, options) => Effect.map(ledger.startRun(pipeline, options), cutting),
  })
}
