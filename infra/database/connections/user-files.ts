import { readFileSync, statSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { type Settings, withoutEmpty } from "./url.ts"

const isWindows = process.platform === "win32"

/** Where libpq looks for one of the user's files, which has another name on Windows. */
export const userFile = (name: string, onWindows: string): string =>
  isWindows ? join(process.env.APPDATA ?? "", "postgresql", onWindows) : join(homedir(), name)

/** A file's text, or nothing if it cannot be read. */
export const textOf = (path: string): string | undefined => {
  try {
    return readFileSync(path, "utf8")
  } catch {
    return undefined
  }
}

const sectionOf = (text: string, service: string): Settings | undefined => {
  const lines = text.split("\n").map((line) => line.trim())
  const start = lines.findIndex((line) => line.startsWith(`[${service}]`))
  if (start === -1) return undefined
  const end = lines.findIndex((line, index) => index > start && line.startsWith("["))
  const pairs = lines.slice(start + 1, end === -1 ? undefined : end).map((line) => /^(\w+)=(.*)/.exec(line))
  // Reversed, because libpq keeps the first of two values.
  return withoutEmpty(Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]]] : [])).reverse()))
}

/** A service's settings, from the user's service file or else the system's. */
export const serviceNamed = (service: string): Settings | undefined => {
  const { PGSERVICEFILE, PGSYSCONFDIR } = process.env
  return [
    PGSERVICEFILE || userFile(".pg_service.conf", ".pg_service.conf"),
    join(PGSYSCONFDIR || "/etc/postgresql-common", "pg_service.conf"),
  ]
    .map((path) => sectionOf(textOf(path) ?? "", service))
    .find((settings) => settings !== undefined)
}

const passwordLine = new RegExp(`^${Array.from({ length: 5 }, () => String.raw`((?:\\.|[^\\:])*)`).join(":")}`)

/** The password of the first line that fits. For each of host, port, database and user, `wanted` has the values that do. */
export const passwordInFile = (
  passfile: string | undefined,
  wanted: ReadonlyArray<ReadonlyArray<string>>,
): string | undefined => {
  const path = passfile ?? userFile(".pgpass", "pgpass.conf")
  const text = textOf(path)
  if (text === undefined) return undefined
  if (!isWindows && (statSync(path).mode & 0o077) !== 0)
    throw new Error(`it asks for a password, and ${path} is not used until chmod 600 has closed it to others`)
  const unescaped = (field: string): string => field.replace(/\\(.)/g, "$1")
  for (const line of text.split(/\r?\n/)) {
    const [, ...fields] = passwordLine.exec(line) ?? []
    const fits = fields.slice(0, 4).every((field, index) => field === "*" || wanted[index]?.includes(unescaped(field)))
    if (fits && fields[4]) return unescaped(fields[4])
  }
  return undefined
}
