import * as Schema from "effect/Schema"
import { type Address, addressOf } from "../database/connections/address.ts"
import { environmentSettings } from "../database/connections/settings.ts"
import { sslModes, type TlsWays, tlsWaysOf } from "../database/connections/tls.ts"
import { withoutEmpty } from "../database/connections/url.ts"
import { maybe } from "./document.ts"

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

const tlsOf = ({ ssl, ssl_mode: settings }: ServerSettings): TlsWays => {
  const mode = settings?.mode ?? (ssl ? "require" : "prefer")
  return tlsWaysOf(mode, {
    // A config may still hold the authority of a mode that it no longer has.
    ca: (mode.startsWith("verify") && settings?.ca_certificate) || undefined,
    cert: settings?.client_certificate || undefined,
    key: settings?.client_key || undefined,
    passphrase: settings?.client_key_password || undefined,
  })
}

/** How to reach the config's server. The environment fills in what is missing, but has no say in the server or its TLS. */
export const serverOf = (config: ServerSettings): Address => {
  const { user, dbname, password, passfile, options, application_name } = environmentSettings()
  const settings = withoutEmpty({
    host: config.host ?? undefined,
    port: String(config.port ?? 5432),
    dbname: config.database || dbname,
    user: config.username || user,
    password: config.password || password,
    passfile,
    options,
    application_name,
  })
  return addressOf(settings, () => tlsOf(config))
}
