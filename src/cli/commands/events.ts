import * as Effect from "effect/Effect"
import { invalidArgument } from "../../../domain/errors.ts"
import { LedgerEvent } from "../../../domain/events.ts"
import { quoted } from "../../../domain/text.ts"
import type { EventView } from "../../../domain/views.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { patiently } from "../../ledger/patience.ts"
import { runNumber } from "../../ledger/run-number.ts"
import { query } from "../execute.ts"
import type { EventFlags } from "../query-flags.ts"
import { hasReader, print } from "../terminal.ts"

const limit = 2000
const pollEveryMs = 200

const knownTypes: ReadonlyArray<string> = LedgerEvent.members.map(({ fields }) => fields.type.literal)

const lineOf = ({ seq, at, type, data }: EventView): string =>
  `${String(seq).padStart(6)}  ${at.toISOString()}  ${type.padEnd(18)}  ${JSON.stringify(data)}`

export const events = (pipeline: string, flags: EventFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const { type: types, stream, task, partition } = flags
      const unknown = types?.find((type) => !knownTypes.includes(type))
      if (unknown !== undefined)
        return yield* Effect.fail(
          invalidArgument(`No event is a ${quoted(unknown)}. The types are: ${knownTypes.join(", ")}.`),
        )
      const [ledger, run] = [yield* Ledger, yield* runNumber(pipeline, flags.run)]
      for (let afterSeq = 0; hasReader(); ) {
        // Asked first, so that a run that has closed has no event beyond the page.
        const [head] = yield* patiently(ledger.runs({ pipeline, run }))
        const page = yield* patiently(ledger.events({ pipeline, run, types, stream, task, partition, afterSeq, limit }))
        if (page.length > 0)
          yield* print(page.map((event) => (flags.json ? JSON.stringify(event) : lineOf(event))).join("\n"))
        afterSeq = Math.max(afterSeq, page.at(-1)?.seq ?? 0, page.length < limit ? (head?.events ?? 0) : 0)
        if (page.length === limit) continue
        if (!flags.follow || head?.status !== "running") return
        yield* Effect.sleep(pollEveryMs)
      }
    }),
  )
