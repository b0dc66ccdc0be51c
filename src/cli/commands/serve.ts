import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { type LedgerError, messageOf } from "../../../domain/errors.ts"
import type { Ending } from "../../../domain/read/figures.ts"
import { withoutPasswords } from "../../../domain/text.ts"
import type { Database } from "../../../infra/database/database.ts"
import { callsLayer } from "../../calls/layer.ts"
import type { Ledger } from "../../ledger/ledger.ts"
import { makeFarewell } from "../../web/farewell.ts"
import { checkAccess, listen, type ServeOptions } from "../../web/server.ts"
import { execute, query } from "../execute.ts"
import type { ServeFlags } from "../flags/serve-flags.ts"
import { print, printJson, say } from "../terminal.ts"

const optionsOf = ({ host, port, token, write }: ServeFlags): ServeOptions => ({
  host,
  port,
  write,
  token: token ?? process.env.LOADLEDGER_TOKEN,
})

const endingOf = (exit: Exit.Exit<{ readonly text: string }, unknown>): Ending => {
  if (Exit.isSuccess(exit)) return { outcome: "finished", text: exit.value.text }
  if (Cause.hasInterruptsOnly(exit.cause)) return { outcome: "interrupted", text: "" }
  return { outcome: "failed", text: withoutPasswords(messageOf(Cause.squash(exit.cause))) }
}

/** Serves for as long as a load runs, and then until the pages that are open have shown how it ended. */
export const serveDuring = <A extends { readonly text: string }, E, R>(
  flags: ServeFlags,
  load: Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerError, R | Ledger | Database> =>
  Effect.gen(function* () {
    const farewell = makeFarewell()
    say(`Serving at ${yield* listen(optionsOf(flags), farewell)}`)
    return yield* Effect.onExit(load, (exit) => Effect.promise(() => farewell.bid(endingOf(exit))))
  }).pipe(Effect.scoped)

export const serve = (flags: ServeFlags): Promise<void> => {
  const serving = listen(optionsOf(flags)).pipe(
    Effect.flatMap((url) => (flags.json ? printJson({ url }) : print(`Serving at ${url}`))),
    Effect.andThen(Effect.never),
    Effect.scoped,
  )
  if (!flags.write) return query(flags, serving)
  // A server that writes creates the ledger if there is none, so one that may not start must not get that far.
  return execute(flags, Effect.andThen(checkAccess(optionsOf(flags)), Effect.provide(serving, callsLayer(flags.db))))
}
