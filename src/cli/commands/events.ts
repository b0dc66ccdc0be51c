import * as Effect from "effect/Effect"
import type { EventView } from "../../../domain/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags.ts"
import { hasReader, print } from "../terminal.ts"

const limit = 2000

const lineOf = ({ seq, at, type, data }: EventView): string =>
  `${String(seq).padStart(6)}  ${at.toISOString()}  ${type.padEnd(18)}  ${JSON.stringify(data)}`

export const events = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const ledger = yield* Ledger
      // Fails for a run that does not exist, where the view would only be empty.
      yield* ledger.resumePoint(pipeline, flags.run)
      let page = yield* ledger.events({ pipeline, run: flags.run ?? "newest", limit })
      for (let last = page.at(-1); last && hasReader(); last = page.at(-1)) {
        yield* print(page.map((event) => (flags.json ? JSON.stringify(event) : lineOf(event))).join("\n"))
        page = yield* ledger.events({ pipeline, run: last.run, afterSeq: last.seq, limit })
      }
    }),
  )
