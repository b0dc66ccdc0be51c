import * as Predicate from "effect/Predicate"
import { quoted } from "../../domain/text.ts"

/** Ids have up to 64 bits. A larger number is a measurement, of which nobody expects every digit. */
const mayBeRounded = (value: unknown): boolean =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 64

/**
 * Warns once for each stream of an id that `JSON.parse` has rounded before the load got it. Nothing can restore its
 * digits, and an upsert would take two such ids for one.
 */
export const watchForRounding = (warn: (line: string) => void): ((stream: string, row: unknown) => void) => {
  const warned = new Set<string>()
  return (stream, row) => {
    if (warned.has(stream) || !Predicate.isObject(row)) return
    const key = Object.keys(row).find((name) => mayBeRounded(row[name]))
    if (key === undefined) return
    warned.add(stream)
    warn(
      `The field ${quoted(key)} of ${quoted(stream)} is a number beyond 2^53, whose last digits JavaScript may have changed. If they matter, have the source give a string or a bigint, and pass --restart.`,
    )
  }
}
