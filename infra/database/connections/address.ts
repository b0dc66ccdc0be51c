import { existsSync } from "node:fs"
import { isIP } from "node:net"
import * as Effect from "effect/Effect"
import pg from "pg"
import { invalidArgument, LedgerError } from "../../../domain/errors.ts"
import { printable } from "../../../domain/text.ts"
import { type Demands, demandsIn } from "./demands.ts"
import { differencesOf, type OlderReading, olderReadingOf } from "./older-reading.ts"
import { badSetting, choiceOf, destinationOf, nameOf, settingsOf } from "./settings.ts"
import { strengthOf, type TlsWays } from "./tls.ts"
import { tlsWaysIn } from "./tls-settings.ts"
import type { Settings } from "./url.ts"
import { passwordInFile } from "./user-files.ts"

/** One server, and the ways to connect to it in the order to try them. */
export interface Endpoint {
  readonly ways: ReadonlyArray<pg.ClientConfig>
  readonly demands?: Demands | undefined
  /** It is the server before it by another road, so it is tried even if that one refused. */
  readonly isAlternative?: boolean
  /** Makes it a concession: it is tried only after its server has turned the client down, and its use is logged. */
  readonly warning?: string
  /** psql would not try it, so its failure says little about the URL. */
  readonly isExtra?: boolean
  /** Why psql's reading was not tried at all. It is what the user is told if this is turned down too. */
  readonly refusal?: LedgerError | undefined
}

/** A database, on the first of these servers that will do. */
export interface Address {
  /** For people. It holds no password. */
  readonly description: string
  readonly endpoints: ReadonlyArray<Endpoint>
}

interface Host {
  readonly name: string
  readonly port: number
  /** The IP address to connect to. The name is then only for the certificate and the password file. */
  readonly ip?: string | undefined
  readonly isAlternative?: boolean
}

/** Where builds of libpq look for the server's socket. */
const socketFolders = ["/var/run/postgresql", "/tmp"]

const describe = (user: string | undefined, servers: string, database: string | undefined): string =>
  printable(`Postgres at ${user ? `${user}@` : ""}${servers}/${database ?? ""}`)

const hostsIn = (settings: Settings): ReadonlyArray<Host> => {
  const { host, port } = destinationOf(settings)
  const [names, ports, ips] = [host.split(","), port.split(","), settings.hostaddr?.split(",")]
  if (ports.length !== 1 && ports.length !== names.length)
    throw badSetting(settings, "port", "must have one port, or one for each host")
  if (ips && (ips.length !== names.length || ips.some((ip) => ip && !isIP(ip))))
    throw badSetting(settings, "hostaddr", "must have one IP address for each host")
  return names.map((name, index) => {
    const number = Number((ports[index] ?? ports[0]) || 5432)
    if (!Number.isInteger(number) || number < 1 || number > 65_535)
      throw badSetting(settings, "port", "must be a number from 1 to 65535")
    return { name: name || "localhost", port: number, ip: ips?.[index] || undefined }
  })
}

/** Without a host, pg connects to localhost and psql to the local socket. The server may let a role in by only one. */
const localSocket = ({ port }: Host): ReadonlyArray<Host> => {
  const name = socketFolders.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`))
  return name ? [{ name, port, isAlternative: true }] : []
}

const numberOf = (text: string | undefined, factor = 1): number | undefined => {
  const value = Number.parseInt(text ?? "", 10)
  return Number.isNaN(value) ? undefined : value * factor
}

const connectTimeoutMs = (settings: Settings): number | undefined => {
  const [asked, longest] = [numberOf(settings.connect_timeout, 1000), 2 ** 31 - 1]
  return asked === undefined ? undefined : asked <= 0 ? longest : Math.min(Math.max(asked, 2000), longest)
}

const tuningIn = (settings: Settings): pg.ClientConfig => ({
  options: settings.options,
  application_name: settings.application_name,
  fallback_application_name: settings.fallback_application_name,
  connectionTimeoutMillis: connectTimeoutMs(settings),
  keepAlive: settings.keepalives !== "0",
  keepAliveInitialDelayMillis: numberOf(settings.keepalives_idle, 1000),
  // These four are pg's own, and psql does not know them.
  statement_timeout: numberOf(settings.statement_timeout),
  lock_timeout: numberOf(settings.lock_timeout),
  idle_in_transaction_session_timeout: numberOf(settings.idle_in_transaction_session_timeout),
  query_timeout: numberOf(settings.query_timeout),
})

const waysTo = ({ name, port, ip }: Host, settings: Settings, tls: () => TlsWays): Endpoint["ways"] => {
  const { user, dbname } = destinationOf(settings)
  const isSocket = !ip && name.startsWith("/")
  if (isSocket && settings.requirepeer) throw badSetting(settings, "requirepeer", "is not supported. Remove it")
  // A function, so that the password file is read for each connection, and only if the server asks.
  const password = (): string => {
    const names = socketFolders.includes(name) ? [name, "localhost"] : [name]
    const known = settings.password ?? pg.defaults.password
    const found =
      typeof known === "string" ? known : passwordInFile(settings.passfile, [names, [`${port}`], [dbname], [user]])
    if (found === undefined) throw new Error("it asks for a password, and none was given")
    return found
  }
  // As in libpq, a Unix socket has no TLS, whatever the sslmode.
  return (isSocket ? [false as const] : tls()).map((ssl) => ({
    ...tuningIn(settings),
    host: ip ?? name,
    port,
    user,
    database: dbname,
    password,
    ssl: ssl && ip && !isIP(name) ? { ...ssl, servername: name } : ssl,
    sslnegotiation: ssl && settings.sslnegotiation === "direct" ? "direct" : "postgres",
  }))
}

/** Where libpq's settings lead. It throws a refusal that names any setting which cannot be honoured. */
export const addressOf = (
  settings: Settings,
  tls: () => TlsWays = () => tlsWaysIn(settings),
  rival?: string,
): Address => {
  choiceOf(settings, "gssencmode", ["disable", "prefer"])
  choiceOf(settings, "replication", ["false", "off", "no", "0"])
  const { user, dbname } = destinationOf(settings)
  const named = hostsIn(settings)
  const isLocal = !settings.host && !settings.hostaddr && named[0]?.name === "localhost"
  const hosts = isLocal ? [...named, ...named.flatMap(localSocket)] : named
  return {
    description: describe(user, named.map(({ name, port }) => `${name}:${port}`).join(","), dbname),
    endpoints: demandsIn(settings, rival).flatMap((demands) =>
      hosts.map((host) => ({ ways: waysTo(host, settings, tls), demands, isAlternative: host.isAlternative })),
    ),
  }
}

/** Puts the checks that the older reading made first, so that doing without them is never silent. */
const withChecksOf = (older: OlderReading, endpoint: Endpoint, mode: string): ReadonlyArray<Endpoint> => {
  const least = Math.min(...older.tls.map(strengthOf))
  const weak = endpoint.ways.filter(({ ssl }) => strengthOf(ssl) < least)
  if (weak.length === 0 || weak[0]?.host?.startsWith("/")) return [endpoint]
  const strong = endpoint.ways.filter((way) => !weak.includes(way))
  const hardened = weak.flatMap(({ ssl, ...way }) => {
    if (typeof ssl !== "object") return []
    const { checkServerIdentity: _, ...checked } = ssl
    return [{ ...way, ssl: { ...checked, rejectUnauthorized: true } }]
  })
  const warning = `The server is not verified, which ${mode} allows, as in psql. Earlier versions of loadledger refused it. Set sslmode=verify-full and sslrootcert to verify it, or sslmode=no-verify or sslmode=disable to do without.`
  return [
    strong.length > 0 ? { ...endpoint, ways: strong } : { ...endpoint, ways: hardened, isExtra: true },
    { ...endpoint, ways: weak, warning },
  ].filter(({ ways }) => ways.length > 0)
}

/** psql's reading of a URL, and after it the older one, for where psql would give up. */
const addressOfUrl = async (url: string, assumed: Settings | undefined): Promise<Address> => {
  const settings = await settingsOf(url, assumed)
  const older = olderReadingOf(url, settings, assumed)
  if (!older) return addressOf(settings)
  const [meant, earlier] = [destinationOf(settings).dbname, destinationOf(older.settings).dbname]
  const concession = (why: string, refusal?: LedgerError): Address => {
    // An escape that was left undecoded led to a database that the URL does not name, so that one rules itself out.
    const rival = meant === earlier ? undefined : earlier.includes("%") ? earlier : meant
    const { description, endpoints } = addressOf(older.settings, () => older.tls, rival)
    const warning = `${why} Connected to ${description} without that, as earlier versions of loadledger did. Correct or remove it.`
    const tuning = { ...tuningIn(settings), options: older.settings.options }
    return {
      description,
      endpoints: endpoints.map(({ ways, demands }) => ({
        ways: ways.map((way) => ({ ...way, ...tuning })),
        demands,
        warning,
        refusal,
        isExtra: true,
      })),
    }
  }
  try {
    const { description, endpoints } = addressOf(settings, undefined, meant === earlier ? undefined : earlier)
    const differences = differencesOf(url, settings, older).join(", ")
    const last = differences ? concession(`The connection fails with psql's meaning of ${differences}.`).endpoints : []
    const checked = endpoints.flatMap((endpoint) => withChecksOf(older, endpoint, nameOf(settings, "sslmode")))
    return { description, endpoints: [...checked, ...last] }
  } catch (error) {
    if (error instanceof LedgerError) return concession(error.message, error)
    throw error
  }
}

/** Where a URL leads. The `PG*` variables fill in what it leaves out. Only a connector's URL has settings `assumed`. */
export const addressInUrl = (url: string, assumed?: Settings): Effect.Effect<Address, LedgerError> =>
  Effect.tryPromise({ try: () => addressOfUrl(url, assumed), catch: (error) => error }).pipe(
    Effect.catch((error) => (error instanceof LedgerError ? Effect.fail(error) : Effect.die(error))),
  )

/** Where pg's own settings lead, as pg reads them. */
export const addressInConfig = (config: pg.ClientConfig): Effect.Effect<Address, LedgerError> =>
  Effect.try({
    try: () => {
      const { user, host, port, database } = new pg.Client(config)
      return { description: describe(user, `${host}:${port}`, database), endpoints: [{ ways: [config] }] }
    },
    // The cause would repeat the URL, password and all.
    catch: () =>
      invalidArgument(
        "The database URL cannot be read. Percent-encode any of : / ? # @ in its password, and check the files that it names.",
      ),
  })
