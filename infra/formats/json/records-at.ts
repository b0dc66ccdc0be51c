import { OPEN_BRACE, OPEN_BRACKET } from "../../../domain/rows/ascii.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Splitter } from "../split.ts"
import { JsonWalker } from "./json-walker.ts"

/** The keys of a path such as `result.items`. A dot that is part of a key has a backslash before it. */
export const keysOf = (path: string): ReadonlyArray<string> =>
  path.split(/(?<!\\)\./).map((key) => key.replaceAll("\\.", "."))

/** The flag that leads along these keys, as it would be typed into a shell. */
export const flagFor = (keys: ReadonlyArray<string>): string => {
  const path = printable(keys.map((key) => key.replaceAll(".", "\\.")).join("."))
  return `--records-at ${/^[\w.@:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`}`
}

const maxKeysShown = 30

const nouns = new Map([
  ["{", "an object"],
  ["[", "an array"],
  ['"', "a string"],
  ["n", "null"],
])

/**
 * Splits the elements of the array that some keys lead to, in each of a file's documents. A pass that is `resumed` starts
 * right after an element.
 */
export const splitRecordsAt = (path: ReadonlyArray<string>, resumed: boolean): Splitter => {
  const walker = new JsonWalker(path.length + 1, resumed ? [...path, null] : [])
  /** How many of the keys this document has had, and what it had in place of the next. */
  let reached = resumed ? path.length : 0
  let isFound = resumed
  let others: Array<string> = []

  const isOnPath = (depth: number): boolean => path.every((key, at) => at >= depth || walker.place[at] === key)
  const holder = (depth: number): string => (depth === 0 ? "the document" : quoted(path.slice(0, depth).join(".")))
  const refusal = (why: string): string => `${flagFor(path)} leads to no array: ${why}`

  const missing = (): string => {
    const shown = [...others.slice(0, maxKeysShown).map(quoted), ...(others.length > maxKeysShown ? ["…"] : [])]
    const keys = others.length > 0 ? `Its keys are ${shown.join(", ")}` : "It has no keys"
    const next = path[reached]
    return refusal(`${holder(reached)} ${next === undefined ? "is an object" : `has no key ${quoted(next)}`}. ${keys}`)
  }

  /** What is wrong with the document, which is told at its end, when all its keys are known. */
  let misfit: string | undefined

  /** Takes note of a value that is no record. */
  const note = (byte: number): string | undefined => {
    const depth = walker.place.length
    const key = walker.place[depth - 1]
    if (depth === reached + 1 && typeof key === "string" && isOnPath(reached) && others.length <= maxKeysShown)
      others.push(key)
    if (depth > path.length || !isOnPath(depth)) return undefined
    if (depth > 0 && depth <= reached) return `the document has the key ${holder(depth)} twice`
    const noun = nouns.get(String.fromCharCode(byte)) ?? "a single value"
    if (depth === 0 && byte !== OPEN_BRACE) return refusal(`the document is ${noun}, and has no keys`)
    isFound = depth === path.length && byte === OPEN_BRACKET
    if (isFound || byte === OPEN_BRACE) [reached, others] = [depth, []]
    else misfit = `${holder(depth)} is ${noun}`
    return undefined
  }

  const endDocument = (): string | undefined => {
    const keys = `The keys of ${holder(reached)} are ${others.slice(0, maxKeysShown).map(quoted).join(", ")}`
    return isFound ? undefined : misfit ? refusal(`${misfit}. ${keys}`) : missing()
  }

  return (data, scan, isLast, spans) => {
    for (let stop = walker.next(data, scan, isLast); stop !== "more"; stop = walker.next(data, scan, isLast)) {
      const { place } = walker
      let flaw: string | undefined
      if (typeof stop === "object") flaw = stop.flaw
      else if (stop === "closed") flaw = walker.isOutside ? endDocument() : undefined
      else if (place.length === path.length + 1 && place[path.length] === null && isOnPath(path.length)) {
        const span = walker.take(data, scan)
        if (!span) break
        spans.push(span)
      } else {
        flaw = note(data[scan.at] ?? 0)
        walker.enter(data, scan)
      }
      if (flaw !== undefined) return flaw
    }
    return isLast && !walker.isOutside ? "the document never closes. The file may be cut off" : undefined
  }
}
