import * as Predicate from "effect/Predicate"
import { type ErrorCode, LedgerError, messageOf } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"

/** A field of an error from Postgres or from the network, such as `code`, `detail` or `where`. */
export const fieldOf = (error: unknown, field: string): string | undefined => {
  const cause = error instanceof LedgerError ? error.cause : error
  return Predicate.hasProperty(cause, field) && Predicate.isString(cause[field]) ? cause[field] : undefined
}

/** Postgres's own five-character code, if it was Postgres that refused. */
export const sqlState = (error: unknown): string | undefined =>
  fieldOf(error, "severity") === undefined ? undefined : fieldOf(error, "code")

/** The server is not what a connection setting demands. The message names the setting. */
export class UnmetDemand extends Error {}

/** The server has stopped answering, though nothing closed the connection. */
export class Silence extends Error {}

/** Whether the time to connect ran out, or would have. pg has no code for that. */
export const isTimeout = (error: unknown): boolean =>
  error instanceof Silence || messageOf(error) === "timeout expired" || fieldOf(error, "code") === "ETIMEDOUT"

/** PgBouncer gives all its errors the code 08P01, so only the words tell those that another try will not cure. */
const poolerRefusal =
  /authentication failed|no such (user|database)|login (rejected|failed)|not allowed|(SSL|connection|certificate) required|no username supplied|unsupported startup parameter/i

const kindOf = (error: unknown): ErrorCode => {
  // EPROTO is a TLS handshake in which the two sides found nothing that both accept.
  if (error instanceof UnmetDemand || fieldOf(error, "code") === "EPROTO") return "DATABASE_REFUSED"
  const state = sqlState(error)
  if (state === undefined) {
    // Asked first, since the network's messages name the host, which may be called anything.
    if (fieldOf(error, "syscall") !== undefined || fieldOf(error, "code") === "ECONNRESET")
      return "DATABASE_UNAVAILABLE"
    if (/SASL|password|SSL|TLS|certificate/i.test(messageOf(error))) return "DATABASE_REFUSED"
    return error instanceof TypeError || error instanceof RangeError ? "DATABASE_ERROR" : "DATABASE_UNAVAILABLE"
  }
  if (/^(55P03|40001|40P01)/.test(state)) return "LEDGER_BUSY"
  if (state === "08P01" && poolerRefusal.test(messageOf(error))) return "DATABASE_REFUSED"
  if (/^(08|57P0[1235]|53300|25P0[34])/.test(state)) return "DATABASE_UNAVAILABLE"
  if (/^(28|3D000|42501|25006)/.test(state)) return "DATABASE_REFUSED"
  return "DATABASE_ERROR"
}

/** Postgres names the object, but not the privilege. Where it quotes a database, the role may not even connect. */
const cureOfRefusal = (said: string): string => {
  if (/^permission denied for database [^"]/.test(said))
    return "To make a schema, the role needs CREATE on the database."
  return said.startsWith("permission denied for schema ")
    ? "The role needs USAGE on that schema, and CREATE to make a table there."
    : "Check the connection settings and the role's privileges."
}

/** Says what went wrong in the database that `where` names. The driver's error stays as the cause. */
export const databaseError = (error: unknown, where: string): LedgerError => {
  const code = kindOf(error)
  // A failed attempt at several addresses has an empty message.
  const said = /client password must be/.test(messageOf(error))
    ? "it asks for a password, and none was given"
    : printable(messageOf(error) || (fieldOf(error, "code") ?? "no reason given")).replace(/\.$/, "")
  const sentences: Partial<Record<ErrorCode, string>> = {
    LEDGER_BUSY: `Another transaction is in the way in ${where}: ${said}. Try again when it has ended.`,
    DATABASE_UNAVAILABLE: `Cannot reach ${where}: ${said}. Check the address and that it is running, then try again.`,
    DATABASE_REFUSED: `Access to ${where} was refused: ${said}. ${cureOfRefusal(said)}`,
  }
  const cure = /max_locks_per_transaction/.test(fieldOf(error, "hint") ?? "")
    ? " One transaction needs more locks than the server has room for. Raise its max_locks_per_transaction, or load fewer streams in one pipeline."
    : ""
  return new LedgerError(code, sentences[code] ?? `Postgres says: ${said}.${cure}`, {}, { cause: error })
}
