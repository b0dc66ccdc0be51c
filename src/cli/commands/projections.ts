import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { formatInstant, formatTable } from "../text-table.ts"

export const projections = (flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const all = yield* Ledger.use((ledger) => ledger.projections())
      if (flags.json) return yield* printJson(all)
      const rows = all.map(({ name, version, pipeline, lag, behindSince, error }) => [
        name,
        version,
        pipeline ?? "(all)",
        lag,
        behindSince && formatInstant(behindSince),
        error?.slice(0, 200),
      ])
      const headings = ["projection", "version", "pipeline", "lag", "behind since", "error"]
      yield* print(all.length === 0 ? "There are no projections." : formatTable(headings, rows))
    }),
  )

export const dropProjection = (name: string, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.andThen(
      Ledger.use((ledger) => ledger.dropProjection(name)),
      flags.json ? printJson({ name }) : print(`Dropped the projection ${quoted(name)}. Its tables stay.`),
    ),
  )
