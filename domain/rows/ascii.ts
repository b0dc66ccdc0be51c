export const TAB = 0x09
export const LF = 0x0a
export const CR = 0x0d
export const SPACE = 0x20
export const QUOTE = 0x22
export const PLUS = 0x2b
export const COMMA = 0x2c
export const MINUS = 0x2d
export const POINT = 0x2e
export const ZERO = 0x30
export const COLON = 0x3a
export const OPEN_BRACKET = 0x5b
export const BACKSLASH = 0x5c
export const CLOSE_BRACKET = 0x5d
export const OPEN_BRACE = 0x7b
export const CLOSE_BRACE = 0x7d

/** The first position from `at` that holds no digit. */
export const skipDigits = (data: Uint8Array, from: number, end: number): number => {
  let at = from
  while (at < end && ((data[at] ?? 0) - ZERO) >>> 0 < 10) at++
  return at
}

/** Whether the bytes at `at` are those of `word`. */
export const startsWith = (data: Uint8Array, at: number, end: number, word: Uint8Array): boolean => {
  if (at + word.length > end) return false
  for (let index = 0; index < word.length; index++) if (data[at + index] !== word[index]) return false
  return true
}
