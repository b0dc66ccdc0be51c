import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags.ts"
import { print, printJson } from "../terminal.ts"

export const detach = (
  pipeline: string,
  output: string,
  flags: CommonFlags & { readonly reason: string },
): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const ledger = yield* Ledger
      const [newest] = yield* ledger.runs({ pipeline, run: "newest" })
      const run = yield* ledger.joinRun(pipeline, newest?.run ?? 1)
      yield* run.detach(output, flags.reason)
      const outcome = `Detached ${quoted(output)} from run ${run.number} of ${quoted(pipeline)}. No later run sends it what this one reads.`
      yield* flags.json ? printJson({ pipeline, run: run.number, output }) : print(outcome)
    }),
  )
