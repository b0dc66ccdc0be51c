import * as Effect from "effect/Effect"
import { callsLayer } from "../../calls/layer.ts"
import { checkAccess, listen, type ServeOptions } from "../../web/server.ts"
import { execute, query } from "../execute.ts"
import type { ServeFlags } from "../serve-flags.ts"
import { print, printJson } from "../terminal.ts"

const optionsOf = ({ host, port, token, write }: ServeFlags): ServeOptions => ({
  host,
  port,
  write,
  token: token ?? process.env.LOADLEDGER_TOKEN,
})

export const serveAs = (flags: ServeFlags): ReturnType<typeof listen> => listen(optionsOf(flags))

export const serve = (flags: ServeFlags): Promise<void> => {
  const serving = serveAs(flags).pipe(
    Effect.flatMap((url) => (flags.json ? printJson({ url }) : print(`Serving at ${url}`))),
    Effect.andThen(Effect.never),
    Effect.scoped,
  )
  if (!flags.write) return query(flags, serving)
  // A server that writes creates the ledger if there is none, so one that may not start must not get that far.
  return execute(flags, Effect.andThen(checkAccess(optionsOf(flags)), Effect.provide(serving, callsLayer(flags.db))))
}
