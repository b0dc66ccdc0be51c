import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import pg from "pg"
import { type LedgerError, ledgerClosed } from "../../../domain/errors.ts"
import { databaseError } from "../errors.ts"

/** Waits for a free connection, which the caller must release. */
export type CheckOut = Effect.Effect<pg.PoolClient, LedgerError>

export interface Pool {
  readonly checkOut: CheckOut
  /** Whether it has a connection, or is opening one. */
  isInUse(): boolean
}

/** A pool for as long as the scope lasts. One that has ended never answers those who wait for it, so this does. */
export const openPool = Effect.fnUntraced(function* (
  config: pg.PoolConfig,
  where: string,
  onConnect: (client: pg.PoolClient) => void,
): Effect.fn.Return<Pool, never, Scope.Scope> {
  const waiting = new Set<(outcome: CheckOut) => void>()
  // An idle connection that is lost leaves the pool, and concerns nobody.
  const pool = new pg.Pool(config).on("error", () => {}).on("connect", onConnect)
  yield* Effect.addFinalizer(() =>
    Effect.promise(() => {
      const ended = pool.end()
      for (const resume of waiting) resume(Effect.fail(ledgerClosed()))
      waiting.clear()
      return ended
    }),
  )
  const checkOut = Effect.callback<pg.PoolClient, LedgerError>((resume) => {
    if (pool.ending) return resume(Effect.fail(ledgerClosed()))
    waiting.add(resume)
    pool.connect((error, client) => {
      if (!waiting.delete(resume)) client?.release()
      else resume(client ? Effect.succeed(client) : Effect.fail(databaseError(error, where)))
    })
    return Effect.sync(() => waiting.delete(resume))
  })
  return { checkOut, isInUse: () => pool.totalCount > 0 }
})
