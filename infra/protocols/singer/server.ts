import { readFileSync } from "node:fs"
import { homedir } from "node:os"
import { unescape } from "node:querystring"
import * as Effect from "effect/Effect"
import type pg from "pg"
import { usageError } from "../../load-error.ts"
import { type ServerSettings, serverOf, sslModes } from "../server.ts"
import type { SingerConfig } from "./config.ts"

/** A setting holds a certificate or its path. A refusal shows neither, since it may be a key. */
const pemOf = (name: string, value: string | null | undefined): string | undefined => {
  if (!value || value.includes("-----BEGIN")) return value || undefined
  try {
    return readFileSync(value.replace(/^~(?=\/)/, homedir()), "utf8")
  } catch {
    throw usageError(`The config's ${name} is neither PEM text nor a file that can be read.`)
  }
}

type Address = ServerSettings & Pick<pg.PoolConfig, "options" | "application_name">

const addressInUrl = (written: string): Address => {
  const text = written.replace(/^postgres(ql)?(\+\w+)?:\/\//i, "postgres://").replace("@/", "@localhost/")
  if (!text.startsWith("postgres://") || !URL.canParse(text))
    throw usageError("The config's sqlalchemy_url is not a postgresql:// URL. Percent-encode / ? # in its password.")
  const { hostname, port, username, password, pathname, searchParams } = new URL(text)
  const parameter = (name: string): string | undefined => searchParams.get(name) ?? undefined
  const pem = (name: string): string | undefined => pemOf(`sqlalchemy_url has an ${name} that`, parameter(name))
  const mode = sslModes.find((known) => known === (parameter("sslmode") ?? "prefer"))
  if (!mode) throw usageError(`The sslmode in the config's sqlalchemy_url must be one of ${sslModes.join(", ")}.`)
  return {
    host: parameter("host") ?? (unescape(hostname).replace(/^\[|\]$/g, "") || undefined),
    port: Number(parameter("port") ?? port) || undefined,
    username: parameter("user") ?? (unescape(username) || undefined),
    password: parameter("password") ?? (unescape(password) || undefined),
    database: unescape(pathname.slice(1)) || undefined,
    ssl_mode: {
      mode,
      ca_certificate: pem("sslrootcert"),
      client_certificate: pem("sslcert"),
      client_key: pem("sslkey"),
    },
    options: parameter("options"),
    application_name: parameter("application_name"),
  }
}

const addressIn = (config: SingerConfig): Address => {
  const { host, port, user, password, database, ssl_enable, ssl_client_certificate_enable: identifies } = config
  const pem = (
    name: `ssl_${"certificate_authority" | "client_certificate" | "client_private_key"}`,
    fallback?: string,
  ): string | undefined => pemOf(name, config[name] ?? fallback)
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

/** Checks the config's address, and gives the way to settle how to connect there. Nothing if it names no server. */
export const singerServer = (config: SingerConfig): Effect.Effect<pg.PoolConfig> | undefined => {
  if (!config.sqlalchemy_url && !config.host) return undefined
  const address = config.sqlalchemy_url ? addressInUrl(config.sqlalchemy_url) : addressIn(config)
  const { options, application_name } = address
  return Effect.map(serverOf(address), (server) => ({ ...server, options, application_name }))
}
