import type { ConnectionOptions } from "node:tls"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type pg from "pg"
import { messageOf } from "../../domain/errors.ts"
import { sqlState } from "../postgres/errors.ts"
import { openServer } from "../postgres/server.ts"
import { maybe } from "./document.ts"

export const sslModes = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const

/** A server's address, under the names of Airbyte's config. */
export const ServerSettings = Schema.Struct({
  host: maybe(Schema.NonEmptyString),
  port: maybe(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 65_535 }))),
  database: maybe(Schema.String),
  username: maybe(Schema.String),
  password: maybe(Schema.String),
  ssl: maybe(Schema.Boolean),
  ssl_mode: maybe(
    Schema.Struct({
      mode: Schema.Literals(sslModes),
      ca_certificate: maybe(Schema.String),
      client_certificate: maybe(Schema.String),
      client_key: maybe(Schema.String),
      client_key_password: maybe(Schema.String),
    }),
  ),
})
export type ServerSettings = typeof ServerSettings.Type

const tlsOf = ({ ssl_mode: settings }: ServerSettings): ConnectionOptions => ({
  ca: settings?.ca_certificate || undefined,
  cert: settings?.client_certificate || undefined,
  key: settings?.client_key || undefined,
  passphrase: settings?.client_key_password || undefined,
  rejectUnauthorized: settings?.mode.startsWith("verify") ?? false,
  ...(settings?.mode === "verify-ca" && { checkServerIdentity: () => undefined }),
})

/** The second way of connecting is for a server that turns the first down. Any other failure is left to show later. */
const firstAccepted = (first: pg.PoolConfig, second: pg.PoolConfig): Effect.Effect<pg.PoolConfig> =>
  openServer(first, 0).pipe(
    Effect.flatMap((database) => database.connect("ledger")),
    Effect.scoped,
    Effect.match({
      onSuccess: () => first,
      onFailure: (error) =>
        sqlState(error) === "28000" || messageOf(error).includes("does not support SSL") ? second : first,
    }),
  )

/** How to reach the config's server. pg knows no `allow` or `prefer`, so for those the server is asked first. */
export const serverOf = (config: ServerSettings): Effect.Effect<pg.PoolConfig> => {
  const plain = {
    host: config.host ?? undefined,
    port: config.port ?? 5432,
    database: config.database ?? undefined,
    user: config.username ?? undefined,
    password: config.password ?? undefined,
    ssl: false,
  }
  const encrypted = { ...plain, ssl: tlsOf(config) }
  switch (config.ssl_mode?.mode ?? (config.ssl ? "require" : "prefer")) {
    case "disable":
      return Effect.succeed(plain)
    case "allow":
      return firstAccepted(plain, encrypted)
    case "prefer":
      return firstAccepted(encrypted, plain)
    default:
      return Effect.succeed(encrypted)
  }
}
