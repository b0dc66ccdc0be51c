import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import type * as Scope from "effect/Scope"
import type pg from "pg"
import type { LedgerOptions } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { type Address, addressInUrl } from "./connections/address.ts"
import { openServer } from "./connections/server.ts"
import { urlScheme } from "./connections/url.ts"
import { Database, type DatabaseService } from "./database.ts"

export type Location = { readonly server: Address | pg.PoolConfig | pg.Pool } | { readonly directory: string }

const isPool = (value: unknown): value is pg.Pool =>
  Predicate.hasProperty(value, "connect") && Predicate.hasProperty(value, "options")

const serverVariables = ["PGHOST", "PGPORT", "PGDATABASE", "PGUSER"]

const serverAt = (url: string): Effect.Effect<Location, LedgerError> =>
  Effect.map(addressInUrl(url), (server) => ({ server }))

const locateByVariables = (): Effect.Effect<Location, LedgerError> => {
  const { env } = process
  if (serverVariables.some((name) => env[name])) return serverAt("postgres://")
  const lone = ["PGSERVICE", "PGHOSTADDR"].find((name) => env[name])
  if (!lone) return Effect.succeed({ directory: ".loadledger" })
  // psql would go to a server, while pipelines that ran with this environment have their ledger in the directory.
  return Effect.fail(
    invalidArgument(
      `${lone} names a server, but by itself it does not replace the embedded database in .loadledger. Name the one that you mean with --db or LOADLEDGER_DB: postgres://user@host:port/database, or ./.loadledger.`,
    ),
  )
}

/** Which database the options and the environment name. */
export const locate = (db: LedgerOptions["db"]): Effect.Effect<Location, LedgerError> => {
  const { env } = process
  const named = db ?? (env.LOADLEDGER_DB || env.DATABASE_URL || undefined)
  if (named === undefined) return locateByVariables()
  if (isPool(named)) return Effect.succeed({ server: named })
  if (Predicate.isString(named)) {
    if (urlScheme.test(named)) return serverAt(named)
    // A mistyped address must not become a directory, and must not be echoed, since it may hold a password.
    if (!/^$|^[^/]*[:=@]|:\/\//.test(named)) return Effect.succeed({ directory: named })
  }
  return Effect.fail(
    invalidArgument("The database must be a postgres:// URL, a directory such as ./ledger, or (in code) a pg.Pool."),
  )
}

const openDatabase = Effect.fnUntraced(function* (
  { db, lockTimeoutMs = 10_000 }: LedgerOptions,
  known: Location | undefined,
): Effect.fn.Return<DatabaseService, LedgerError, Scope.Scope> {
  if (!Number.isInteger(lockTimeoutMs) || lockTimeoutMs < 1 || lockTimeoutMs >= 2 ** 31) {
    return yield* Effect.fail(invalidArgument("lockTimeoutMs must be a whole number from 1 to 2^31 - 1."))
  }
  const location = known ?? (yield* locate(db))
  if ("server" in location) return yield* openServer(location.server, lockTimeoutMs)
  const { openEmbedded } = yield* Effect.promise(() => import("./embedded/embedded.ts"))
  return yield* openEmbedded(location.directory, lockTimeoutMs)
})

/** A location that is `known`, as from a connector's config, outranks the options and the environment. */
export const databaseLayer = (options: LedgerOptions, known?: Location): Layer.Layer<Database, LedgerError> =>
  Layer.effect(Database, openDatabase(options, known))
