import { existsSync, readdirSync, statSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import pg from "pg"
import { badSetting, choiceOf, isFromEnvironment } from "./settings.ts"
import { sslModes, type TlsWays, tlsWaysOf } from "./tls.ts"
import type { Settings } from "./url.ts"
import { textOf, userFile } from "./user-files.ts"

const versions = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"] as const

/** The text of a certificate or a key, given that text or its path. Nothing if there is no such file to read. */
export const pemOf = (value: string): string | undefined =>
  value.includes("-----BEGIN") ? value : textOf(value.replace(/^~(?=\/)/, homedir()))

const usualNames = { sslrootcert: "root.crt", sslcrl: "root.crl", sslcert: "postgresql.crt", sslkey: "postgresql.key" }

const usualPath = (file: string): string => userFile(join(".postgresql", file), file)

/** The files that count though no setting names them. */
export const usualFilesFor = (settings: Settings): ReadonlyArray<string> =>
  Object.entries(usualNames)
    .flatMap(([name, file]) => (settings[name] ? [] : [usualPath(file)]))
    .filter((path) => existsSync(path))

/** A variable is set for every server, so a file that only a variable names may be missing unless it `isNeeded`. */
const fileOf = (settings: Settings, name: keyof typeof usualNames, isNeeded = false): string | undefined => {
  const value = settings[name]
  if (value === undefined) return textOf(usualPath(usualNames[name]))
  const pem = pemOf(value)
  if (pem || (!isNeeded && isFromEnvironment(settings, name))) return pem
  throw badSetting(settings, name, "names no file that can be read. Check the path")
}

const revocationsOf = (settings: Settings): Array<string> => {
  const { sslcrl, sslcrldir: folder } = settings
  if (folder && !(existsSync(folder) && statSync(folder).isDirectory()))
    throw badSetting(settings, "sslcrldir", "names no folder. Check the path")
  const inFolder = folder
    ? readdirSync(folder).flatMap((name) => (/\.r\d+$/.test(name) ? (textOf(join(folder, name)) ?? []) : []))
    : []
  const texts = [...inFolder, sslcrl || !folder ? fileOf(settings, "sslcrl") : undefined]
  // Node reads only the first list of a text that has several.
  return texts.flatMap((text) => text?.match(/-----BEGIN X509 CRL-----[^-]*-----END X509 CRL-----/g) ?? [])
}

/** Reads libpq's TLS settings, and the files that they name. */
export const tlsWaysIn = (settings: Settings): TlsWays => {
  const trustsSystem = settings.sslrootcert === "system"
  const isDirect = choiceOf(settings, "sslnegotiation", ["postgres", "direct"]) === "direct"
  const written = choiceOf(settings, "sslmode", [...sslModes, "no-verify"])
  // A program may have asked pg for TLS on all its connections.
  if (!written && pg.defaults.ssl) return [pg.defaults.ssl === true ? {} : pg.defaults.ssl]
  const mode =
    written === "no-verify" ? "require" : (written ?? (trustsSystem ? "verify-full" : isDirect ? "require" : "prefer"))
  if (isDirect && (mode === "disable" || mode === "allow"))
    throw badSetting(settings, "sslnegotiation", "is direct, which needs TLS. Set sslmode=require or stronger")
  if (mode === "disable") return tlsWaysOf(mode, {})
  if (trustsSystem && mode !== "verify-full")
    throw badSetting(settings, "sslrootcert", "is system, which needs sslmode=verify-full")
  const ca =
    trustsSystem || written === "no-verify" ? undefined : fileOf(settings, "sslrootcert", mode.startsWith("verify"))
  const identifies = choiceOf(settings, "sslcertmode", ["disable", "allow"]) !== "disable"
  const cert = identifies ? fileOf(settings, "sslcert") : undefined
  return tlsWaysOf(isDirect && mode === "prefer" ? "require" : mode, {
    ca,
    crl: ca && revocationsOf(settings),
    cert,
    key: cert && fileOf(settings, "sslkey"),
    passphrase: settings.sslpassword,
    minVersion: choiceOf(settings, "ssl_min_protocol_version", versions),
    maxVersion: choiceOf(settings, "ssl_max_protocol_version", versions),
  })
}
