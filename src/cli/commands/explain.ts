import * as Effect from "effect/Effect"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

export const explain = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.flatMap(
      Ledger.use((ledger) => ledger.explain(pipeline, flags.run)),
      (explanation) => (flags.json ? printJson(explanation) : print(explanation.text)),
    ),
  )
