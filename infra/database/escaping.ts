import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { type Query, type Session, statementOf } from "./session.ts"

/** Carries any text through a database whose encoding lacks some characters. */
export interface Escaping {
  escape(text: string): string
  restore(stored: string): string
}

/**
 * 東 is stored as `~U+6771;`. That is ASCII, which every encoding has, and none of it needs quoting in JSON or in the
 * literal of an array or a row, so a parameter can be escaped whatever it holds. It is not `\u6771` or `<U+6771>`,
 * since other programs write those, and a ledger from before there was an escape may hold them as plain text.
 */
const escapes = /~U\+((?:10|[1-9A-F])?[0-9A-F]{4});/g

const escapesOrNonAscii = new RegExp(`${escapes.source}|\\P{ASCII}`, "gu")

const tilde = 0x7e

const escapeOf = (codePoint: number): string => `~U+${codePoint.toString(16).toUpperCase().padStart(4, "0")};`

/** For an encoding that has ASCII and these code points. They are stored as they are, as they always have been. */
export const escapingOutside = (held: ReadonlySet<number>): Escaping => {
  const isLacking = (codePoint: number): boolean => codePoint > 0x7f && !held.has(codePoint)
  const isEscaped = (codePoint: number): boolean => codePoint === tilde || isLacking(codePoint)
  return {
    escape: (text) =>
      text.replace(escapesOrNonAscii, (match, hex?: string) => {
        // Text that would be taken for an escape has its tilde escaped.
        if (hex !== undefined) return isEscaped(Number.parseInt(hex, 16)) ? escapeOf(tilde) + match.slice(1) : match
        const codePoint = match.codePointAt(0) ?? 0
        return isLacking(codePoint) ? escapeOf(codePoint) : match
      }),
    restore: (stored) =>
      stored.replace(escapes, (match, hex: string) => {
        const codePoint = Number.parseInt(hex, 16)
        return isEscaped(codePoint) ? String.fromCodePoint(codePoint) : match
      }),
  }
}

const escapeParameter = (value: unknown, escaping: Escaping): unknown => {
  if (Predicate.isString(value)) return escaping.escape(value)
  return Array.isArray(value) ? value.map((item: unknown) => escapeParameter(item, escaping)) : value
}

const restoreRow = (row: unknown, escaping: Escaping): void => {
  if (!Predicate.isObject(row)) return
  for (const [column, value] of Object.entries(row))
    if (Predicate.isString(value)) Reflect.set(row, column, escaping.restore(value))
}

/**
 * A session that escapes parameters and restores results. The text of a statement is left alone, and so is COPY, by
 * which users' rows reach their tables. Where there is nothing to escape, this is the session itself.
 */
export const withEscaping = (session: Session, escaping: Escaping | undefined): Session => {
  if (!escaping) return session
  return {
    query: <Row>(query: Query<Row>) =>
      Effect.suspend(() => {
        const statement = statementOf(query)
        const parameters = statement.parameters.map((value) => escapeParameter(value, escaping))
        return Effect.map(session.query<Row>({ ...statement, parameters }), (rows) => {
          for (const row of rows) restoreRow(row, escaping)
          return rows
        })
      }),
  }
}
