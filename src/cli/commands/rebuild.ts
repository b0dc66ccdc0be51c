import * as Effect from "effect/Effect"
import { counted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

export const rebuild = (pipeline: string | undefined, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.flatMap(
      Ledger.use((ledger) => ledger.rebuild({ pipeline, run: flags.run })),
      (done) =>
        flags.json
          ? printJson(done)
          : print(`Rebuilt the projections of ${counted(done.runs, "run")} from ${counted(done.events, "event")}.`),
    ),
  )
