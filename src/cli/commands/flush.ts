import * as Effect from "effect/Effect"
import { counted, quoted } from "../../../domain/text.ts"
import { joinNewest } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

export const flush = (pipeline: string, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const run = yield* joinNewest(pipeline)
      yield* run.ensureOpen()
      const checkpoints = yield* run.flush()
      const outcome = `Flushed ${counted(checkpoints.length, "checkpoint")} of run ${run.number} of ${quoted(pipeline)}.`
      yield* flags.json ? printJson({ pipeline, run: run.number, checkpoints }) : print(outcome)
    }),
  )
