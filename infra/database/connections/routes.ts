import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import type pg from "pg"
import type { LedgerError } from "../../../domain/errors.ts"
import { warning } from "../../../domain/warning.ts"
import type { Purpose } from "../database.ts"
import { fieldOf, isTimeout, sqlState, UnmetDemand } from "../errors.ts"
import type { Address, Endpoint } from "./address.ts"
import { type CheckOut, openPool, type Pool } from "./pool.ts"
import { watchServer } from "./watchdog.ts"

/** One way to one server. A pg pool connects in one way only, so each route has its own, which costs nothing unused. */
interface Route extends Record<Purpose, Pool> {
  readonly endpoint: Endpoint
}

export interface RouteOptions {
  /** Settings for the pools themselves, such as how long an idle connection lasts. */
  readonly pooling: pg.PoolConfig
  readonly watchEveryMs: number
  readonly onConnect: (client: pg.PoolClient) => void
}

/** Whether turning TLS on or off might help. It cannot if the server was not reached, or is starting or full. */
const dependsOnTls = (error: LedgerError): boolean =>
  !isTimeout(error.cause) &&
  !(error.cause instanceof UnmetDemand) &&
  !["connect", "getaddrinfo"].includes(fieldOf(error, "syscall") ?? "") &&
  !(error.transient && sqlState(error) !== undefined)

/** As in libpq, a server that was reached and turned the client down ends the search. */
const isWorthTrying = (next: Route, failed: Route, error: LedgerError): boolean => {
  if (error.code === "LEDGER_CLOSED") return false
  if (next.endpoint === failed.endpoint) return dependsOnTls(error)
  if (next.endpoint.warning) return dependsOnTls(error) || error.cause instanceof UnmetDemand
  const state = sqlState(error)
  const isOutOfReach = error.transient && (state === undefined || state === "57P03")
  return isOutOfReach || error.cause instanceof UnmetDemand || next.endpoint.isAlternative === true
}

/** Of several failures, one that only says "not this way" or "not this server" explains the least. */
const weightOf = ({ endpoint }: Route, error: LedgerError): number => {
  if (endpoint.isExtra) return endpoint.warning && error.cause instanceof UnmetDemand ? 4 : -1
  if (error.message.includes("does not support SSL")) return 0
  if (sqlState(error) === "28000" || error.message.includes("SSL required")) return 1
  return error.cause instanceof UnmetDemand ? 2 : 3
}

/** Connections to an address, by the first route that works. */
export const openRoutes = Effect.fnUntraced(function* (
  { description, endpoints }: Address,
  { pooling, watchEveryMs, onConnect }: RouteOptions,
): Effect.fn.Return<Record<Purpose, CheckOut>, never, Scope.Scope> {
  const routes: Array<Route> = []
  for (const endpoint of endpoints) {
    const watchdog = yield* watchServer(endpoint, watchEveryMs)
    for (const way of endpoint.ways) {
      const poolOf = (max: number): Effect.Effect<Pool, never, Scope.Scope> =>
        openPool({ ...pooling, max, min: 0, Client: watchdog.clientFor(way) }, description, onConnect)
      routes.push({ endpoint, ledger: yield* poolOf(8), data: yield* poolOf(16) })
    }
  }
  const [first] = routes
  if (!first) return yield* Effect.die(new Error("An address has no way to connect."))
  let current = first
  let hasWarned = false

  const take = (route: Route, purpose: Purpose): CheckOut => {
    const { warning: text, refusal } = route.endpoint
    if (!text) return route[purpose].checkOut
    return route[purpose].checkOut.pipe(
      Effect.mapError((error) => (refusal && dependsOnTls(error) && error.code !== "LEDGER_CLOSED" ? refusal : error)),
      // An interruption here would lose the client, and the pool could then never end.
      Effect.tap((client) => {
        if (hasWarned) return Effect.void
        hasWarned = true
        return Effect.onInterrupt(warning(text), () => Effect.sync(() => client.release()))
      }),
    )
  }

  const tryOthers = Effect.fnUntraced(function* (purpose: Purpose, start: Route, failure: LedgerError) {
    let [failed, last, reported, weight] = [start, failure, failure, weightOf(start, failure)]
    const others = routes.filter((route) => route !== start)
    const isBeside = (route: Route): boolean => route.endpoint === start.endpoint
    for (const route of [...others.filter(isBeside), ...others.filter((other) => !isBeside(other))]) {
      if (!isWorthTrying(route, failed, last)) continue
      const outcome = yield* Effect.result(take(route, purpose))
      if (Result.isSuccess(outcome)) {
        current = route
        return outcome.success
      }
      failed = route
      last = outcome.failure
      if (weightOf(route, last) >= weight) [reported, weight] = [last, weightOf(route, last)]
    }
    return yield* Effect.fail(reported)
  })

  // New connections follow those that are open, so that all go to one server. Once none is left, as after a failover,
  // the search starts from the top, and so a server that now offers TLS gets it.
  const checkOutFor = (purpose: Purpose): CheckOut => {
    const from = (route: Route): CheckOut =>
      Effect.catch(take(route, purpose), (error) => tryOthers(purpose, route, error))
    return Effect.suspend(() => from(current.ledger.isInUse() || current.data.isInUse() ? current : (current = first)))
  }
  return { ledger: checkOutFor("ledger"), data: checkOutFor("data") }
})
