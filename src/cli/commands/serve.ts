import * as Effect from "effect/Effect"
import { listen } from "../../web/server.ts"
import { query } from "../execute.ts"
import type { ServeFlags } from "../serve-flags.ts"
import { print, printJson } from "../terminal.ts"

export const serveAs = ({ host, port, token }: ServeFlags): ReturnType<typeof listen> =>
  listen({ host, port, token: token ?? process.env.LOADLEDGER_TOKEN })

export const serve = (flags: ServeFlags): Promise<void> =>
  query(
    flags,
    serveAs(flags).pipe(
      Effect.flatMap((url) => (flags.json ? printJson({ url }) : print(`Serving at ${url}`))),
      Effect.andThen(Effect.never),
      Effect.scoped,
    ),
  )
