import { CLOSE_BRACE, CLOSE_BRACKET, COLON, COMMA, OPEN_BRACE, OPEN_BRACKET } from "../../../domain/rows/ascii.ts"
import { JsonScanner } from "./json-scanner.ts"

/** A member of an object or, without a key, an element of an array. Its bounds are those of its value as it is written. */
export interface Part {
  readonly key: string | undefined
  readonly start: number
  readonly end: number
}

/** The parts of the valid JSON that begins at `from`, for code that rewrites some and must leave the others' bytes alone. */
export const partsIn = (json: Buffer, from = 0): ReadonlyArray<Part> => {
  const [scanner, parts] = [new JsonScanner(), new Array<Part>()]
  const next = (): Omit<Part, "key"> => {
    scanner.peek()
    const start = scanner.at
    if (!scanner.value(0)) throw new Error("it is nested too deep")
    return { start, end: scanner.at }
  }
  scanner.begin(json, from, json.length)
  const isObject = scanner.take(OPEN_BRACE)
  if (!(isObject || scanner.take(OPEN_BRACKET)) || scanner.take(isObject ? CLOSE_BRACE : CLOSE_BRACKET)) return parts
  do {
    const first = next()
    const key = scanner.take(COLON) ? String(JSON.parse(json.toString("utf8", first.start, first.end))) : undefined
    parts.push({ key, ...(isObject ? next() : first) })
  } while (scanner.take(COMMA))
  return parts
}
