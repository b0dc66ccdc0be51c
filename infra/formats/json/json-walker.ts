import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
} from "../../../domain/rows/ascii.ts"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { quoted } from "../../../domain/text.ts"
import type { Scan, Span } from "../split.ts"
import { skipSpace, valueAt } from "./split-json.ts"

/** Where a walk stops: at the first byte of a value, behind a closing bracket, at the end of the data, or at a flaw. */
export type Stop = "value" | "closed" | "more" | { readonly flaw: string }

type Expecting = "value" | "first value" | "key" | "first key" | "colon" | "separator" | "string" | "scalar"

/** The open objects, each as the key that it has come to, and the open arrays, each as null. The outermost is first. */
export type Place = ReadonlyArray<string | null>

const scalar = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$/
const maxEscapeBytes = 6

const isInScalar = (byte: number): boolean =>
  byte > SPACE && byte !== COMMA && byte !== CLOSE_BRACE && byte !== CLOSE_BRACKET

/** Passes what is valid of a string's inside. It stops before an escape that the data may not hold the whole of. */
const endOfText = (data: Buffer, from: number): number => {
  for (let at = from; ; at++) {
    const byte = data[at] ?? 0
    if (byte === QUOTE || byte < SPACE) return at
    if (byte !== BACKSLASH) continue
    if (!/^\\(["\\/bfnrt]|u[\da-fA-F]{4})/.test(data.toString("latin1", at, at + maxEscapeBytes))) return at
    at++
  }
}

/**
 * Goes through JSON documents of any size, one after another, and checks their grammar. It needs no more of them at a time
 * than one key or number. At each value, its user either calls `enter` or takes the value whole with `take`.
 */
export class JsonWalker {
  readonly #place: Array<string | null>
  readonly #keyDepth: number
  #expecting: Expecting

  /** Only the keys of so many outer objects are read. A walk that begins at a place does so right behind a value. */
  constructor(keyDepth: number, place: Place = []) {
    this.#keyDepth = keyDepth
    this.#place = [...place]
    this.#expecting = this.#afterValue()
  }

  get place(): Place {
    return this.#place
  }

  /** Whether it is between two documents. */
  get isOutside(): boolean {
    return this.#place.length === 0 && this.#expecting === "value"
  }

  next(data: Buffer, scan: Scan, isLast: boolean): Stop {
    for (;;) {
      const isInToken = this.#expecting === "string" || this.#expecting === "scalar"
      const stop = isInToken || skipSpace(data, scan, isLast) ? this.#step(data, scan, isLast) : "more"
      if (stop !== undefined) return stop
    }
  }

  enter(data: Buffer, scan: Scan): void {
    const byte = data[scan.at]
    if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
      this.#place.push(byte === OPEN_BRACE ? "" : null)
      this.#expecting = byte === OPEN_BRACE ? "first key" : "first value"
    } else this.#expecting = byte === QUOTE ? "string" : "scalar"
    if (this.#expecting !== "scalar") scan.at++
  }

  /** Its grammar is left to the reader. Nothing if the data ends before the value does. */
  take(data: Buffer, scan: Scan): Span | undefined {
    const span = valueAt(data, scan)
    if (!span) return undefined
    scan.at = span.end
    scan.line = span.lastLine
    this.#expecting = this.#afterValue()
    return span
  }

  #afterValue(): Expecting {
    return this.#place.length === 0 ? "value" : "separator"
  }

  #step(data: Buffer, scan: Scan, isLast: boolean): Stop | undefined {
    const [expecting, byte] = [this.#expecting, data[scan.at] ?? 0]
    const isInArray = this.#place.at(-1) === null
    if (this.#place.length > maxNesting)
      return { flaw: `it is nested more than ${maxNesting} deep, which is the limit` }
    if (expecting === "string" || expecting === "scalar") return this.#restOfToken(data, scan, isLast)
    const mayClose = expecting === "separator" || expecting === "first key" || expecting === "first value"
    if (mayClose && byte === (isInArray ? CLOSE_BRACKET : CLOSE_BRACE)) {
      this.#place.pop()
      this.#expecting = this.#afterValue()
      scan.at++
      return "closed"
    }
    if (expecting === "value" || expecting === "first value")
      return isInScalar(byte) ? "value" : malformed(data, scan.at)
    if (expecting === "key" || expecting === "first key") return this.#key(data, scan, isLast)
    if (byte !== (expecting === "colon" ? COLON : COMMA)) return malformed(data, scan.at)
    this.#expecting = expecting === "colon" || isInArray ? "value" : "key"
    scan.at++
    return undefined
  }

  #restOfToken(data: Buffer, scan: Scan, isLast: boolean): Stop | undefined {
    if (this.#expecting === "string") {
      scan.at = endOfText(data, scan.at)
      if (data[scan.at] !== QUOTE) return unfinished(data, scan.at, isLast)
      scan.at++
    } else {
      let end = scan.at
      while (isInScalar(data[end] ?? 0)) end++
      if (end === data.length) return "more"
      if (!scalar.test(data.toString("latin1", scan.at, end))) return malformed(data, scan.at)
      scan.at = end
    }
    this.#expecting = this.#afterValue()
    return undefined
  }

  #key(data: Buffer, scan: Scan, isLast: boolean): Stop | undefined {
    if (data[scan.at] !== QUOTE) return malformed(data, scan.at)
    const end = endOfText(data, scan.at + 1)
    if (data[end] !== QUOTE) return unfinished(data, end, isLast)
    const depth = this.#place.length
    if (depth <= this.#keyDepth) this.#place[depth - 1] = String(JSON.parse(data.toString("utf8", scan.at, end + 1)))
    this.#expecting = "colon"
    scan.at = end + 1
    return undefined
  }
}

const malformed = (data: Buffer, at: number): Stop => ({
  flaw: `it is not valid JSON: it goes wrong at ${quoted(data.toString("utf8", at, at + 40))}`,
})

const unfinished = (data: Buffer, at: number, isLast: boolean): Stop =>
  at === data.length || (!isLast && at + maxEscapeBytes > data.length) ? "more" : malformed(data, at)
