import * as Effect from "effect/Effect"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { ReportFlags } from "../flags/query-flags.ts"
import { print, printJson } from "../terminal.ts"

export const report = (pipeline: string, flags: ReportFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const ledger = yield* Ledger
      const text = yield* ledger.report(pipeline, flags.run, { at: flags.at })
      if (!flags.json) return yield* print(text)
      if (flags.at !== undefined) return yield* printJson({ report: text })
      const partitions = yield* ledger.partitions({ pipeline, run: flags.run ?? "newest" })
      yield* printJson({ report: text, partitions })
    }),
  )
