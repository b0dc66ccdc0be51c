import pg from "pg"
import { destinationOf, environmentSettings, nameOf } from "./settings.ts"
import { sslModes, type TlsWays, tlsWaysOf } from "./tls.ts"
import { pemOf, usualFilesFor } from "./tls-settings.ts"
import { parseUrl, type Settings, unreadable, withoutEmpty } from "./url.ts"

/** A URL as loadledger read it before it followed psql. Pipelines that were set up then must go on connecting. */
export interface OlderReading {
  readonly settings: Settings
  readonly tls: TlsWays
}

/** What can make psql's reading fail, and counts for nothing in the older one. */
const psqlOnly = [
  "channel_binding",
  "require_auth",
  "target_session_attrs",
  "requiressl",
  "service",
  "sslcertmode",
  "sslcrl",
  "sslcrldir",
  "ssl_min_protocol_version",
  "ssl_max_protocol_version",
]

/** What the older reading takes from the URL alone. */
const urlOnly = ["sslrootcert", "sslcert", "sslkey"]

const readByPg = (url: string): OlderReading => {
  // To pg these modes are verify-full. Spelling that out spares the user a notice about pg's next version.
  const connectionString = url.includes("uselibpqcompat=true")
    ? url
    : url.replace(/([?&]sslmode=)(prefer|require|verify-ca)\b/g, "$1verify-full")
  const { host, port, user, password, database: dbname, ssl } = new pg.Client({ connectionString })
  const { sslnegotiation, options } = { ...environmentSettings(), ...parseUrl(url.replaceAll("+", "%20")).parameters }
  return {
    settings: { host, port: String(port), user, password, dbname, sslnegotiation, options },
    tls: [ssl === true ? {} : ssl],
  }
}

/** A connector's URL never went to pg. No variable had a say in its TLS, and an authority counted only to verify. */
const readByConnector = (url: string, assumed: Settings): OlderReading | undefined => {
  const { address, parameters } = parseUrl(url.replace(/#.*/s, ""))
  const written = { ...environmentSettings(), ...assumed, ...address, ...parameters }
  const { host, port, user, password, dbname, options } = written
  const mode = sslModes.find((known) => known === (parameters.sslmode ?? "prefer"))
  const files = urlOnly.map((name) => parameters[name] && (pemOf(parameters[name]) ?? ""))
  if (!mode || files.includes("")) return undefined
  const [authority, cert, key] = files
  const ca = mode.startsWith("verify") ? authority : undefined
  return { settings: { host, port, user, password, dbname, options }, tls: tlsWaysOf(mode, { ca, cert, key }) }
}

/** Nothing if the older reading could not connect to the server that psql's `settings` name. */
export const olderReadingOf = (url: string, settings: Settings, assumed?: Settings): OlderReading | undefined => {
  let older: OlderReading | undefined
  try {
    older = assumed ? readByConnector(url, assumed) : readByPg(url)
  } catch {
    return undefined
  }
  const meant = destinationOf(settings)
  if (!older || meant.host.includes(",") || typeof older.tls[0] === "string") return undefined
  const own = withoutEmpty({ ...older.settings, passfile: environmentSettings().passfile })
  const { host, port } = destinationOf(own)
  if (host === meant.host && Number(port) === Number.parseInt(meant.port, 10)) return { ...older, settings: own }
  // The older reading ends at the #, so earlier loads went to another server.
  if (/#.*[?&](host|port)=/s.test(url)) throw unreadable()
  return undefined
}

/** The settings that only psql's reading heeds, or that it reads in another way, as the user would call them. */
export const differencesOf = (url: string, settings: Settings, older: OlderReading): ReadonlyArray<string> => {
  const { parameters } = parseUrl(url)
  const needsTls = /^(require|verify)/i.test(settings.sslmode ?? "")
  const hasAuthority = older.tls.some((tls) => tls && tls.ca)
  const names = [
    ...psqlOnly,
    ...urlOnly.filter((name) => !parameters[name] || (name === "sslrootcert" && !hasAuthority)),
    ...(needsTls && older.tls.includes(false) && !settings.requiressl ? ["sslmode"] : []),
    ...["user", "password", "passfile", "options"].filter((name) => settings[name] !== older.settings[name]),
  ]
  return [
    ...names.filter((name) => settings[name]).map((name) => nameOf(settings, name)),
    ...(needsTls ? usualFilesFor(settings) : []),
    ...(destinationOf(settings).dbname === destinationOf(older.settings).dbname
      ? []
      : ["the # in the database's name"]),
  ]
}
