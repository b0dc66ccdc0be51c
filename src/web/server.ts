import { once } from "node:events"
import { createServer } from "node:http"
import { getRequestListener } from "@hono/node-server"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { invalidArgument, type LedgerError, messageOf } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import type { Database } from "../../infra/database/database.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { makeApp } from "./app.ts"
import type { Farewell } from "./farewell.ts"
import { isLoopback, loopbackOnly, tokenOnly } from "./guards.ts"

export interface ServeOptions {
  readonly host?: string | undefined
  readonly port?: number | undefined
  readonly token?: string | undefined
  /** Whether it takes the calls under `/api/call`. */
  readonly write?: boolean | undefined
}

const defaultHost = "127.0.0.1"

/** Fails if such a server would need a token, and has none. */
export const checkAccess = ({ host = defaultHost, token, write }: ServeOptions): Effect.Effect<void, LedgerError> => {
  if (token || (isLoopback(host) && !write)) return Effect.void
  const risk = write
    ? "With --write, anyone who can reach the server could move cursors."
    : `Anyone who can reach ${printable(host || "this machine")} could read cursors and rejected records.`
  return Effect.fail(invalidArgument(`${risk} Set LOADLEDGER_TOKEN, or pass --token.`))
}

/** Serves until its scope closes. Returns the address. */
export const listen = Effect.fnUntraced(function* (
  options: ServeOptions,
  farewell?: Farewell,
): Effect.fn.Return<string, LedgerError, Ledger | Database | Scope.Scope> {
  const { host = defaultHost, port = 7420, token, write = false } = options
  yield* checkAccess(options)
  const guards = [...(isLoopback(host) ? [loopbackOnly] : []), ...(token ? [tokenOnly(token)] : [])]
  const app = yield* makeApp(guards, write, farewell)
  // Hono's body limit copies a chunked request, which only the adapter's own `Request` class can do. A server that
  // writes has its process to itself, so nothing else meets that class. One inside a load leaves the globals alone.
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: write })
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
