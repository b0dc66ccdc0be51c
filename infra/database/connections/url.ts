import { unescape } from "node:querystring"
import { invalidArgument, type LedgerError } from "../../../domain/errors.ts"

/** Connection settings under libpq's names, such as `host` and `sslmode`. One that is not set is absent, never empty. */
export type Settings = Readonly<Partial<Record<string, string>>>

export const withoutEmpty = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value))

export const urlScheme = /^postgres(ql)?:\/\//i

/** Shows nothing of the URL, since any part of one that is misread may be a piece of its password. */
export const unreadable = (): LedgerError =>
  invalidArgument("The database URL cannot be read. Percent-encode any of : / ? # @ in its password or its database.")

const splitAt = (text: string, separator: string): [before: string, after: string] => {
  const at = text.indexOf(separator)
  return at === -1 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)]
}

/** Where the user and the password end, or -1. A password may hold `@` or `?`, and a parameter may hold `@`. */
const endOfCredentials = (text: string): number => {
  const [authority] = splitAt(text, "/")
  const beforeParameters = /^(?:[^?]*@)?(?:\[[^\]]*\]|[^?:@]*)(?::\d*)?(?=\?\w+=)/.exec(authority)?.[0]
  return (beforeParameters ?? authority).lastIndexOf("@")
}

const hostAndPort = (text: string): { readonly host: string; readonly port: string } => {
  const match = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::(\d*))?$/.exec(text)
  if (!match) throw unreadable()
  return { host: match[1] ?? match[2] ?? "", port: match[3] ?? "" }
}

/** To psql, `+` and `#` are ordinary characters. They have their meaning on the web only where psql could not use them. */
const parameterOf = (pair: string): [name: string, value: string] => {
  const [name, value] = splitAt(pair, "=")
  if (name === "options" && /^-c\+|\+-/.test(value)) return [name, value.replaceAll("+", " ")]
  return [name, /^(ssl(mode)?|host|port)$/.test(name) ? splitAt(value, "#")[0] : value]
}

/**
 * Splits a `postgres://` URL by libpq's grammar, which `URL` does not follow: it allows several hosts, or a port
 * without a host. What libpq refuses and pg accepts is read as pg reads it.
 */
export const parseUrl = (url: string): { readonly address: Settings; readonly parameters: Settings } => {
  // A URL from a file of secrets often ends in a line break.
  const text = url.replace(urlScheme, "").replace(/[\t\r\n]/g, "")
  // A stray % shows that the URL was not encoded. pg then decodes only the escapes that have two decimal digits.
  const isEncoded = !/%(?![\da-f]{2})/i.test(text)
  const decode = (part: string): string => {
    const decoded = unescape(isEncoded ? part : part.replace(/%(?!\d\d)/g, "%25"))
    // NUL ends a setting on the wire, so what follows it would be taken for another.
    if (decoded.includes("\0")) throw unreadable()
    return decoded
  }
  const at = endOfCredentials(text)
  const [user, password] = splitAt(text.slice(0, Math.max(at, 0)), ":")
  const [place, query] = splitAt(text.slice(at + 1), "?")
  // This is more likely the rest of a password than a database's name, which messages show.
  if (/#.*@/.test(place)) throw unreadable()
  const [servers, dbname] = splitAt(place, "/")
  const hosts = splitAt(servers, "#")[0].split(",").map(hostAndPort)
  return {
    address: withoutEmpty({
      user: decode(user),
      password: decode(password),
      host: hosts.map(({ host }) => decode(host)).join(","),
      port: hosts.map(({ port }) => port).join(","),
      dbname: decode(dbname),
    }),
    parameters: withoutEmpty(Object.fromEntries(query.split("&").map((pair) => parameterOf(pair).map(decode)))),
  }
}
