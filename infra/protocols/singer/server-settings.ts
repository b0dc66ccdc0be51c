import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { type Address, addressInUrl } from "../../database/connections/address.ts"
import { pemOf } from "../../database/connections/tls-settings.ts"
import type { Location } from "../../database/locate.ts"
import { type ServerSettings, serverOf } from "../server-settings.ts"
import type { SingerConfig } from "./config.ts"

/** SQLAlchemy's URL is libpq's with the name of a driver in its scheme, and with + for a space in its parameters. */
const serverInUrl = (written: string): Effect.Effect<Address, LoadError> => {
  const scheme = /^postgres(ql)?(\+\w+)?:\/\//i
  if (!scheme.test(written)) throw usageError("The config's sqlalchemy_url is not a postgresql:// URL.")
  const url = written.replace(scheme, "postgres://").replace(/\?\w+=[^@]*$/, (query) => query.replaceAll("+", "%20"))
  return Effect.mapError(
    addressInUrl(url, { port: "5432", ...(url.includes("@/") && { host: "localhost" }) }),
    (error) => usageError(`The config's sqlalchemy_url is refused. ${error.message}`),
  )
}

const settingsIn = (config: SingerConfig): ServerSettings => {
  const { host, port, user, password, database, ssl_enable, ssl_client_certificate_enable: identifies } = config
  const pem = (
    name: `ssl_${"certificate_authority" | "client_certificate" | "client_private_key"}`,
    fallback?: string,
  ): string | undefined => {
    const value = config[name] ?? fallback
    const text = value ? pemOf(value) : undefined
    // The refusal does not show the value, since it may be a key.
    if (value && text === undefined)
      throw usageError(`The config's ${name} is neither PEM text nor a file that can be read.`)
    return text
  }
  const mode = ssl_enable ? config.ssl_mode : "prefer"
  return {
    host,
    port,
    username: user,
    password,
    database,
    ssl_mode: {
      mode,
      ca_certificate: mode.startsWith("verify") ? pem("ssl_certificate_authority") : undefined,
      client_certificate: identifies ? pem("ssl_client_certificate", "~/.postgresql/postgresql.crt") : undefined,
      client_key: identifies ? pem("ssl_client_private_key", "~/.postgresql/postgresql.key") : undefined,
    },
  }
}

const singerServer = (config: SingerConfig): Effect.Effect<Address, LoadError> | undefined => {
  if (config.sqlalchemy_url) return serverInUrl(config.sqlalchemy_url)
  return config.host ? Effect.succeed(serverOf(settingsIn(config))) : undefined
}

/** Checks the config's address, and gives the way to connect there. Nothing if it names no server. */
export const singerLocation = (config: SingerConfig): Effect.Effect<Location | undefined, LoadError> =>
  Effect.flatMap(
    attempt(() => singerServer(config)),
    (reaching) => (reaching ? Effect.map(reaching, (server) => ({ server })) : Effect.undefined),
  )
