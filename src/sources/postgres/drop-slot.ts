import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import { openSource } from "../../../infra/protocols/postgres/link.ts"
import { Slot } from "../../../infra/protocols/postgres/slot.ts"
import { attempt, type Doing, forgetSlot, Ledger, slotNameOf, usageError } from "../../kit.ts"

/**
 * Removes a pipeline's slot and publication from its source, and forgets its cursor, so that another run would copy anew.
 * That is a run of the pipeline, and so cannot meet one that is reading. Gives the slot's name, if there was anything.
 */
export const dropSlot = Effect.fnUntraced(function* (
  from: string,
  pipeline: string,
  takeover: boolean | undefined,
): Doing<string | undefined> {
  const [ledger, session] = [yield* Ledger, pooled(yield* Database, "ledger")]
  if ((yield* ledger.runs({ pipeline, run: "newest" })).length === 0)
    return yield* Effect.fail(
      usageError(`The ledger has no pipeline ${quoted(pipeline)}. Name the one that replicates with --pipeline.`),
    )
  const server = yield* openSource(from)
  const slot = new Slot(server, yield* attempt(() => server.connect()), yield* slotNameOf(session, pipeline))
  if (!(yield* attempt(() => slot.exists()))) return undefined
  yield* ledger.withRun(pipeline, { takeover }, (run) =>
    Effect.all([attempt(() => slot.drop()), run.restart(), forgetSlot(session, pipeline)]),
  )
  return slot.name
})
