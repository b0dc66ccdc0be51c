import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { quoted } from "../../domain/text.ts"
import { warning } from "../../domain/warning.ts"

/** Every key of some options. It is a record and not a list, so that the compiler notices one that is missing. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>

/** The letters to add, remove or change to turn one word into the other. */
const distance = (from: string, to: string): number => {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let line = 0; line < from.length; line++) {
    const row = [line + 1]
    for (let column = 0; column < to.length; column++) {
      const changed = (above[column] ?? 0) + (from[line] === to[column] ? 0 : 1)
      row.push(Math.min(changed, (above[column + 1] ?? 0) + 1, (row[column] ?? 0) + 1))
    }
    above = row
  }
  return above[to.length] ?? 0
}

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "")

const nearestTo = (unknown: string, names: ReadonlyArray<string>): string | undefined =>
  names
    .map((name) => ({ name, edits: distance(folded(unknown), folded(name)) }))
    .filter(({ edits }) => edits <= (unknown.length > 4 ? 2 : 1))
    .sort((a, b) => a.edits - b.edits)[0]?.name

/** What to do about an option that is none of these. */
export const adviceOn = (unknown: string, names: ReadonlyArray<string>, otherwise = "Remove it."): string => {
  const nearest =
    nearestTo(unknown, names) ?? names.find((name) => unknown.length > 3 && folded(name).endsWith(folded(unknown)))
  return nearest === undefined ? otherwise : `Did you mean ${quoted(nearest)}?`
}

/** An instance of a class may well have fields for its own use. */
const isPlain = (options: object): boolean => [Object.prototype, null].includes(Object.getPrototypeOf(options))

/** Logs one warning for all the options that a call does not know. Programs that pass some must keep working. */
export const warnOfUnknown = (call: string, options: object, known: object): Effect.Effect<void> =>
  Effect.suspend(() => {
    const given = Predicate.isObject(options) && isPlain(options) ? Object.entries(options) : []
    const remarks = given
      .filter(([name, value]) => value !== undefined && !Object.hasOwn(known, name))
      .map(([name]) => `${call} has no option ${quoted(name)}, and ignores it. ${adviceOn(name, Object.keys(known))}`)
    return remarks.length > 0 ? warning(remarks.join(" ")) : Effect.void
  })
