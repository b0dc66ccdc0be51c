import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import { joinNewest } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

export const detach = (
  pipeline: string,
  output: string,
  flags: CommonFlags & { readonly reason: string },
): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const run = yield* joinNewest(pipeline)
      yield* run.detach(output, flags.reason)
      const outcome = `Detached ${quoted(output)} from run ${run.number} of ${quoted(pipeline)}. No later run sends it what this one reads.`
      yield* flags.json ? printJson({ pipeline, run: run.number, output }) : print(outcome)
    }),
  )
