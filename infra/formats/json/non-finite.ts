import { BACKSLASH, CLOSE_BRACKET, MINUS, OPEN_BRACKET, QUOTE, SPACE, startsWith } from "../../../domain/rows/ascii.ts"
import type { Line } from "./lines.ts"

/** Where a line has one of the words that Python's `json` writes for a number that JSON lacks. */
export interface Word {
  readonly start: number
  readonly end: number
  readonly text: string
}

const spellings = new Map(
  ["NaN", "Infinity", "-Infinity"].map((text) => [text.charCodeAt(0), { text, bytes: Buffer.from(text) }]),
)

/** Whether a number's text is one of those words. */
export const isNonFinite = (text: string): boolean => spellings.get(text.charCodeAt(0))?.text === text

/** The words that are outside strings. Whether each stands where a value may is not checked. */
export const nonFiniteIn = ({ data, start, end }: Line): ReadonlyArray<Word> => {
  const words: Array<Word> = []
  for (let at = start, isInString = false; at < end; at++) {
    const byte = data[at] ?? 0
    if (byte === QUOTE) isInString = !isInString
    else if (isInString) at += byte === BACKSLASH ? 1 : 0
    else if (byte >= MINUS) {
      const spelling = spellings.get(byte)
      if (!spelling || !startsWith(data, at, end, spelling.bytes)) continue
      words.push({ start: at - start, end: at - start + spelling.text.length, text: spelling.text })
      at += spelling.text.length - 1
    }
  }
  return words
}

/**
 * A copy of a line with an empty array of the same length over each word. An array cannot join what is beside it, so
 * the copy is valid JSON only if every word is a whole value. It starts at 0, and the words' bounds are bounds in it.
 */
export const masked = ({ data, start, end, number }: Line, words: ReadonlyArray<Word>): Line => {
  const copy = Buffer.from(data.subarray(start, end))
  for (const word of words) {
    copy.fill(SPACE, word.start, word.end)
    copy[word.start] = OPEN_BRACKET
    copy[word.end - 1] = CLOSE_BRACKET
  }
  return { data: copy, start: 0, end: copy.length, number }
}
