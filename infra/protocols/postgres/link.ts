import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import pg from "pg"
import { LedgerError } from "../../../domain/errors.ts"
import { LoadError, usageError } from "../../../domain/load-error.ts"
import { type Address, addressInUrl } from "../../database/connections/address.ts"
import type { CheckOut } from "../../database/connections/pool.ts"
import { openRoutes } from "../../database/connections/routes.ts"
import { urlScheme } from "../../database/connections/url.ts"
import { databaseError, fieldOf, sqlState } from "../../database/errors.ts"
import { parsersOf } from "../../database/session.ts"
import { Frames, type Framing } from "./frames.ts"

/** One connection to the source. Its statements have no parameters, which a replication connection does not take. */
export interface Link {
  /** The rows of the last statement, as text. */
  run(text: string): Promise<Array<Partial<Record<string, string>>>>
  /** The rows of a query, by way of JSON. */
  select<Row>(query: string): Promise<Array<Row>>
  frames(text: string, framing?: Omit<Framing, "blame">): Frames
  close(): void
}

/** The database that is read. */
export interface SourceServer {
  /** For people. It holds no password. */
  readonly description: string
  /** The schemas that a name without one is looked for in. It is known once there has been a link. */
  readonly searchPath: ReadonlyArray<string>
  connect(kind?: "plain" | "replication"): Promise<Link>
}

export const literal: (text: string) => string = pg.escapeLiteral

/** Under these, a value's text is exact and means the same to any server. */
export const valueSettings: Readonly<Record<string, string>> = {
  DateStyle: "ISO, YMD",
  IntervalStyle: "postgres",
  TimeZone: "UTC",
  extra_float_digits: "3",
  bytea_output: "hex",
  lc_monetary: "C",
  array_nulls: "on",
  xmloption: "content",
}

/** A destination may hold a copy or a stream up for any time. A server that lacks a setting goes without it. */
const settings = {
  ...valueSettings,
  client_encoding: "UTF8",
  search_path: "pg_catalog",
  row_security: "off",
  synchronous_commit: "local",
  statement_timeout: "0",
  lock_timeout: "0",
  transaction_timeout: "0",
  idle_in_transaction_session_timeout: "0",
  idle_session_timeout: "0",
  wal_sender_timeout: "0",
  jit: "off",
}

const settle = `
  select set_config(key, value, false) from json_each_text(${literal(JSON.stringify(settings))})
  where current_setting(key, true) is not null`

/** An error of either database, as a source may throw it. */
export const asLoadError = (error: LedgerError): LoadError =>
  new LoadError(error.transient ? "unavailable" : error.code === "DATABASE_ERROR" ? "data" : "usage", error.message, {
    cause: error.cause,
  })

export const stateOf = (error: unknown): string | undefined =>
  error instanceof LoadError ? sqlState(error.cause) : undefined

const linkOn = (client: pg.PoolClient, where: string, close: () => void): Link => {
  const blame = (error: unknown): LoadError => {
    if (error instanceof LoadError) return error
    const failure = databaseError(error, where)
    const hint = fieldOf(error, "hint")
    const message = `In the source, ${failure.message}${hint ? ` ${hint}` : ""}`
    return asLoadError(
      failure.code === "DATABASE_ERROR" ? new LedgerError(failure.code, message, {}, { cause: error }) : failure,
    )
  }
  const run: Link["run"] = (text) =>
    client.query({ text, types: parsersOf(new Map()) }).then(
      (results) => [results].flat().at(-1)?.rows ?? [],
      (error: unknown) => Promise.reject(blame(error)),
    )
  return {
    run,
    select: async (query) =>
      (await run(`select to_json(t) as json from (${query}) t`)).map(({ json = "" }) => JSON.parse(json)),
    frames: (text, framing) => client.query(new Frames(text, { ...framing, blame })),
    close,
  }
}

const replicating = ({ description, endpoints }: Address): Address => ({
  description,
  endpoints: endpoints.map((one) => ({ ...one, ways: one.ways.map((way) => ({ ...way, replication: "database" })) })),
})

/** A mistyped address must not be echoed, since it may hold a password. */
export const sourceAddress = (url: string): Effect.Effect<Address, LoadError> =>
  urlScheme.test(url)
    ? Effect.mapError(addressInUrl(url), asLoadError)
    : Effect.fail(usageError("--from takes a URL, such as postgres://user@host:5432/database."))

/** Connects as the ledger does, so TLS, lists of hosts and silent servers are dealt with alike. Links end with the scope. */
export const openSource = Effect.fnUntraced(function* (
  url: string,
): Effect.fn.Return<SourceServer, LoadError, Scope.Scope> {
  const address = yield* sourceAddress(url)
  const checkOutOf = (to: Address): Effect.Effect<CheckOut, never, Scope.Scope> =>
    Effect.map(openRoutes(to, { pooling: {}, watchEveryMs: 5000, onConnect: () => {} }), ({ data }) => data)
  const checkOuts = { plain: yield* checkOutOf(address), replication: yield* checkOutOf(replicating(address)) }
  const clients = new Set<pg.PoolClient>()
  let isClosed = false
  const drop = (client: pg.PoolClient): void => {
    if (clients.delete(client)) client.release(true)
  }
  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      isClosed = true
      clients.forEach(drop)
    }),
  )
  const runPromise = Effect.runPromiseWith(yield* Effect.context())
  let searchPath: ReadonlyArray<string> = []

  return {
    description: address.description,
    get searchPath() {
      return searchPath
    },
    connect: async (kind = "plain") => {
      const client = await runPromise(Effect.mapError(checkOuts[kind], asLoadError))
      clients.add(client)
      if (isClosed) drop(client)
      const link = linkOn(client, address.description, () => drop(client))
      searchPath = (await link.run("select unnest(current_schemas(false)) as name")).flatMap(({ name }) => name ?? [])
      await link.run(settle)
      return link
    },
  }
})
