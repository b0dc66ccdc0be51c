import * as Effect from "effect/Effect"
import { usageError } from "../../../domain/load-error.ts"
import { sourceAddress } from "../../../infra/protocols/postgres/link.ts"
import { ledgerLayer } from "../../layer.ts"
import { execute } from "../execute.ts"
import type { WorkerFlags } from "../flags/temporal-flags.ts"
import { settingsOf, withTemporal } from "../temporal/settings.ts"

/** A slice has two transactions open at a time, and a process has 16 connections for data. */
const mostAtOnce = 8

export const worker = (flags: WorkerFlags): Promise<void> =>
  execute(
    flags,
    Effect.gen(function* () {
      const { concurrency, from, db } = flags
      if (concurrency !== undefined && (concurrency < 1 || concurrency > mostAtOnce))
        return yield* Effect.fail(usageError(`--concurrency takes 1 to ${mostAtOnce}. For more, start more workers.`))
      if (from !== undefined) yield* sourceAddress(from)
      const settings = yield* settingsOf(flags)
      const { runWorker } = yield* withTemporal(() => import("../temporal/run-worker.ts"))
      yield* Effect.provide(Effect.scoped(runWorker(settings, flags)), ledgerLayer({ db }))
    }),
    "The worker has stopped. Others take over its slices.",
  )
