import * as Effect from "effect/Effect"
import { printable, quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { formatInstant, formatTable } from "../text-table.ts"

export const pin = (pipeline: string, name: string, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const pinned = yield* Ledger.use((ledger) => ledger.pin(pipeline, name))
      const outcome = `Pinned checkpoint ${pinned.checkpoint} of run ${pinned.run}. Start another pipeline there with --seed ${printable(`${pipeline}@${name}`)}`
      yield* flags.json ? printJson(pinned) : print(outcome)
    }),
  )

export const unpin = (pipeline: string, name: string, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.andThen(
      Ledger.use((ledger) => ledger.unpin(pipeline, name)),
      flags.json
        ? printJson({ pipeline, pin: name })
        : print(`Removed the pin ${quoted(name)} of ${quoted(pipeline)}.`),
    ),
  )

export const pins = (pipeline: string | undefined, flags: CommonFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      if (pipeline !== undefined) yield* runNumber(pipeline)
      const all = yield* Ledger.use((ledger) => ledger.pins({ pipeline }))
      if (flags.json) return yield* printJson(all)
      const rows = all.map((row) => [row.pipeline, row.pin, row.run, row.checkpoint, formatInstant(row.pinnedAt)])
      yield* print(
        all.length === 0 ? "There are no pins." : formatTable(["pipeline", "pin", "run", "checkpoint", "pinned"], rows),
      )
    }),
  )
