import { lookup } from "node:dns/promises"
import { BlockList, isIP, isIPv6 } from "node:net"
import { userInfo } from "node:os"
import pg from "pg"
import { invalidArgument, type LedgerError } from "../../../domain/errors.ts"
import { quoted } from "../../../domain/text.ts"
import { parseUrl, type Settings, withoutEmpty } from "./url.ts"
import { serviceNamed } from "./user-files.ts"

const variables: Readonly<Record<string, string>> = {
  host: "PGHOST",
  hostaddr: "PGHOSTADDR",
  port: "PGPORT",
  dbname: "PGDATABASE",
  user: "PGUSER",
  password: "PGPASSWORD",
  passfile: "PGPASSFILE",
  service: "PGSERVICE",
  options: "PGOPTIONS",
  application_name: "PGAPPNAME",
  connect_timeout: "PGCONNECT_TIMEOUT",
  target_session_attrs: "PGTARGETSESSIONATTRS",
  channel_binding: "PGCHANNELBINDING",
  require_auth: "PGREQUIREAUTH",
  requirepeer: "PGREQUIREPEER",
  gssencmode: "PGGSSENCMODE",
  requiressl: "PGREQUIRESSL",
  sslmode: "PGSSLMODE",
  sslnegotiation: "PGSSLNEGOTIATION",
  sslrootcert: "PGSSLROOTCERT",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslcertmode: "PGSSLCERTMODE",
  sslcrl: "PGSSLCRL",
  sslcrldir: "PGSSLCRLDIR",
  ssl_min_protocol_version: "PGSSLMINPROTOCOLVERSION",
  ssl_max_protocol_version: "PGSSLMAXPROTOCOLVERSION",
}

/** What the `PG*` variables set. */
export const environmentSettings = (): Settings =>
  withoutEmpty(Object.fromEntries(Object.entries(variables).map(([name, variable]) => [name, process.env[variable]])))

/** Whether a setting has the value of its variable. */
export const isFromEnvironment = (settings: Settings, name: string): boolean =>
  settings[name] !== undefined && settings[name] === environmentSettings()[name]

/** A setting's name as the user wrote it. */
export const nameOf = (settings: Settings, name: string): string =>
  (isFromEnvironment(settings, name) && variables[name]) || name

/** Refuses a setting by its name. The value is left out, since it may be a misplaced secret. */
export const badSetting = (settings: Settings, name: string, problem: string): LedgerError =>
  invalidArgument(`The connection setting ${nameOf(settings, name)} ${problem}.`)

/** A setting that has one of a few values, if it is set. */
export const choiceOf = <Choice extends string>(
  settings: Settings,
  name: string,
  choices: ReadonlyArray<Choice>,
): Choice | undefined => {
  const choice = choices.find((known) => known.toLowerCase() === settings[name]?.toLowerCase())
  if (choice || settings[name] === undefined) return choice
  throw badSetting(settings, name, `must be one of ${choices.join(", ")}`)
}

const systemUser = (): string => {
  try {
    return userInfo().username
  } catch {
    // A container may run under a number that has no name. The server then says that it needs one.
    return ""
  }
}

/** Where settings lead, with the defaults filled in. */
export const destinationOf = (settings: Settings): Record<"host" | "port" | "user" | "dbname", string> => {
  const user = settings.user ?? (pg.defaults.user || systemUser())
  return {
    host: settings.host ?? pg.defaults.host ?? "localhost",
    port: settings.port ?? String(pg.defaults.port),
    user,
    dbname: settings.dbname ?? pg.defaults.database ?? user,
  }
}

/** A name that does not resolve leads nowhere, and so not elsewhere. */
const leadsElsewhere = async (host: string, address: string): Promise<boolean> => {
  if (host.startsWith("/")) return true
  const familyOf = (ip: string): "ipv4" | "ipv6" => (isIPv6(ip) ? "ipv6" : "ipv4")
  // The list compares addresses by value, and one IPv6 address has many spellings.
  const wanted = new BlockList()
  wanted.addAddress(address, familyOf(address))
  const found = await lookup(host, { all: true }).catch(() => [])
  return found.length > 0 && !found.some((one) => wanted.check(one.address, familyOf(one.address)))
}

/**
 * pg ignores `dbname`, `service` and `hostaddr`, so a pipeline may have its ledger where the other settings lead. To
 * follow them elsewhere would load everything again, and to ignore them would load into the wrong database.
 */
const refuseTwoDestinations = async (full: Settings, plain: Settings, parameters: Settings): Promise<void> => {
  const [meant, otherwise] = [destinationOf(full), destinationOf(plain)]
  // pg cannot connect to a list of hosts at all, so such a URL has only psql's meaning.
  if (otherwise.host.includes(",")) return
  const refusal = (name: string, part: string, one: string, other: string): LedgerError =>
    badSetting(
      full,
      name,
      `leads to the ${part} ${quoted(one)}, but without it the ${part} is ${quoted(other)}, where earlier loads may have gone. Write the one that you mean as postgres://user@host:port/database, and remove the setting`,
    )
  for (const [key, part] of [
    ["dbname", "database"],
    ["host", "host"],
    ["port", "port"],
  ] as const) {
    if (meant[key] === otherwise[key]) continue
    const culprit = parameters[key] || full.service === undefined ? key : "service"
    throw refusal(culprit, part, meant[key], otherwise[key])
  }
  if (parameters.database && parameters.database !== meant.dbname)
    throw refusal("database", "database", parameters.database, meant.dbname)
  const { hostaddr } = full
  if (hostaddr && (!isIP(hostaddr) || (await leadsElsewhere(meant.host, hostaddr))))
    throw refusal("hostaddr", "host", hostaddr, meant.host)
}

const modeOfSsl: Settings = {
  true: "require",
  1: "verify-full",
  "no-verify": "no-verify",
  false: "disable",
  0: "disable",
}

/** `ssl` and `requiressl` are other spellings of `sslmode`, and give way to it. */
const withSslMode = (settings: Settings): Settings => {
  if (settings.sslmode) return settings
  const ssl = choiceOf(settings, "ssl", Object.keys(modeOfSsl))
  return withoutEmpty({ ...settings, sslmode: ssl ? modeOfSsl[ssl] : settings.requiressl === "1" ? "require" : "" })
}

/**
 * A URL's settings, then its service's, then the environment's, as psql ranks them. `assumed` is what the URL's
 * reader takes for granted where the URL is silent: if psql would go elsewhere, the URL is refused.
 */
export const settingsOf = async (url: string, assumed: Settings = {}): Promise<Settings> => {
  const { address, parameters } = parseUrl(url)
  const [written, environment] = [withSslMode({ ...address, ...parameters }), withSslMode(environmentSettings())]
  const { service } = { ...environment, ...written }
  const ofService = service === undefined ? {} : serviceNamed(service)
  const full = { ...environment, ...withSslMode(ofService ?? {}), ...written }
  if (!ofService && !(written.host && written.dbname))
    throw badSetting(full, "service", "names a service that no service file has. Check it, and PGSERVICEFILE")
  if (/(^|,)@/.test(full.host ?? ""))
    throw badSetting(full, "host", "names an abstract socket, which is not supported. Name a folder or a host")
  const plain = { ...environment, ...assumed, ...withoutEmpty({ ...written, dbname: address.dbname }) }
  await refuseTwoDestinations(full, plain, parameters)
  // pg checked the certificate for such a URL, so a check that fails must not lead on to plain text.
  const insists = parameters.sslrootcert && !parameters.sslmode && !/^(require|verify)/i.test(full.sslmode ?? "")
  return insists ? { ...full, sslmode: parameters.sslrootcert === "system" ? "verify-full" : "require" } : full
}
