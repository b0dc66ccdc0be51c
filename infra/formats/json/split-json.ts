import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COMMA,
  CR,
  LF,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
} from "../../../domain/rows/ascii.ts"
import { quoted } from "../../../domain/text.ts"
import type { Scan, Span, Splitter } from "../split.ts"

const endsLine = (data: Buffer, at: number): boolean => data[at] === LF || (data[at] === CR && data[at + 1] !== LF)

/** Stops before the last byte of a buffer that has more to come, since that may be half of a CRLF. */
export const skipSpace = (data: Buffer, scan: Scan, isLast: boolean): boolean => {
  for (const end = data.length - (isLast ? 0 : 1); scan.at < end; scan.at++) {
    if ((data[scan.at] ?? 0) > SPACE) return true
    if (endsLine(data, scan.at)) scan.line++
  }
  return false
}

/** Finds where a value ends by its brackets and quotes alone. Its grammar is for the reader to judge. */
export const valueAt = (data: Buffer, { at: start, line }: Scan): Span | undefined => {
  let depth = 0
  let lastLine = line
  for (let at = start; at < data.length; at++) {
    const byte = data[at] ?? 0
    const closes = byte === CLOSE_BRACE || byte === CLOSE_BRACKET
    if (depth === 0 && at > start && (closes || byte === COMMA || byte <= SPACE))
      return { start, end: at, line, lastLine }
    if (byte === QUOTE) {
      for (at++; at < data.length && data[at] !== QUOTE; at++) if (data[at] === BACKSLASH) at++
    } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) depth++
    else if (closes && --depth <= 0) return { start, end: at + 1, line, lastLine }
    else if (endsLine(data, at)) lastLine++
  }
  return undefined
}

const unended = (data: Buffer, at: number, inArray: boolean): string =>
  inArray || data[at] === OPEN_BRACE || data[at] === OPEN_BRACKET
    ? "a record begins and never ends. The file may be cut off"
    : `${quoted(data.toString("utf8", at, at + 40))} is not a JSON object`

type Expecting = "array" | "first" | "element" | "separator" | "nothing" | "value"

/**
 * Splits the elements of one JSON array or, without `inArray`, values that simply follow each other. A pass that is
 * `resumed` starts right after a value.
 */
export const splitJson = (inArray: boolean, resumed: boolean): Splitter => {
  const afterValue = inArray ? "separator" : "value"
  let expecting: Expecting = inArray && !resumed ? "array" : afterValue
  return (data, scan, isLast, spans) => {
    while (skipSpace(data, scan, isLast)) {
      const byte = data[scan.at]
      if (expecting === "nothing") return "there is more text after the end of the array"
      if (expecting === "array" && byte === OPEN_BRACKET) expecting = "first"
      else if (expecting === "separator" && byte === COMMA) expecting = "element"
      else if (inArray && byte === CLOSE_BRACKET) expecting = "nothing"
      else if (expecting === "separator") return "a comma is missing between two elements of the array"
      else {
        const span = valueAt(data, scan)
        if (!span) return isLast ? unended(data, scan.at, inArray) : undefined
        spans.push(span)
        scan.at = span.end - 1
        scan.line = span.lastLine
        expecting = afterValue
      }
      scan.at++
    }
    return isLast && inArray && expecting !== "nothing" ? "the array never closes. The file may be cut off" : undefined
  }
}
