import { once } from "node:events"
import { createServer } from "node:http"
import { getRequestListener } from "@hono/node-server"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { invalidArgument, type LedgerError, messageOf } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import type { Database } from "../../infra/postgres/database.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { makeApp } from "./app.ts"
import { isLoopback, loopbackOnly, tokenOnly } from "./guards.ts"

export interface ServeOptions {
  readonly host?: string | undefined
  readonly port?: number | undefined
  readonly token?: string | undefined
}

/** Serves until its scope closes. Returns the address. */
export const listen = Effect.fnUntraced(function* ({
  host = "127.0.0.1",
  port = 7420,
  token,
}: ServeOptions): Effect.fn.Return<string, LedgerError, Ledger | Database | Scope.Scope> {
  if (!isLoopback(host) && !token) {
    const message = `Anyone who can reach ${printable(host || "this machine")} could read cursors and rejected records. Set LOADLEDGER_TOKEN, or pass --token.`
    return yield* Effect.fail(invalidArgument(message))
  }
  const app = yield* makeApp([...(isLoopback(host) ? [loopbackOnly] : []), ...(token ? [tokenOnly(token)] : [])])
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const server = yield* Effect.acquireRelease(
    Effect.sync(() => createServer((request, response) => void handle(request, response))),
    (open) => Effect.sync(() => open.close().closeAllConnections()),
  )
  yield* Effect.tryPromise({
    try: () => once(server.listen(port, host), "listening"),
    catch: (error) =>
      invalidArgument(
        `Cannot listen on port ${port} of ${printable(host)}: ${printable(messageOf(error))}. Name another with --port.`,
      ),
  })
  const address = server.address()
  return `http://${host.includes(":") ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}/`
})
