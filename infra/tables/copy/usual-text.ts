import { BACKSLASH, QUOTE } from "../../../domain/rows/ascii.ts"
import { anyBelow, anyEqual, firstFlagged } from "../../../domain/rows/word-search.ts"

// Each function writes text as UTF-8, and returns where it ends, or -1 if Postgres could not store it as it is.

/** Beyond this, a call into Node copies faster than `putText`. */
export const longBytes = 128

/** Copies bytes, unless one is NUL. */
export const putText = (source: DataView, start: number, end: number, view: DataView, first: number): number => {
  const length = end - start
  if (length < 4) {
    for (let at = 0; at < length; at++) {
      const byte = source.getUint8(start + at)
      if (byte === 0) return -1
      view.setUint8(first + at, byte)
    }
    return first + length
  }
  // The last word overlaps the one before it, so that there are no odd bytes to branch on.
  let word = source.getInt32(end - 4, true)
  let zeros = anyBelow(word, 0x01010101)
  view.setInt32(first + length - 4, word, true)
  for (let at = 0; at < length - 4; at += 4) {
    word = source.getInt32(start + at, true)
    zeros |= anyBelow(word, 0x01010101)
    view.setInt32(first + at, word, true)
  }
  return zeros === 0 ? first + length : -1
}

/** CSV text with doubled quotes. */
export const putUndoubled = (source: DataView, start: number, end: number, view: DataView, first: number): number => {
  let at = start
  let to = first
  while (at < end) {
    for (; at + 4 <= end; at += 4, to += 4) {
      const word = source.getInt32(at, true)
      if (anyEqual(word, 0x22222222) | anyBelow(word, 0x01010101)) break
      view.setInt32(to, word, true)
    }
    if (at === end) break
    const byte = source.getUint8(at++)
    if (byte === 0) return -1
    if (byte === QUOTE && at < end && source.getUint8(at) === QUOTE) at++
    view.setUint8(to++, byte)
  }
  return to
}

/** By the letter after a backslash. */
const escapedBytes = Uint8Array.from({ length: 128 }, (_, letter) => {
  const at = '"\\/bfnrt'.indexOf(String.fromCharCode(letter))
  return at < 0 ? 0 : '"\\/\b\f\n\r\t'.charCodeAt(at)
})

/** The four hex digits of an escape that begins at `at`. */
const codeAt = (source: DataView, at: number): number => {
  let code = 0
  for (let digit = at + 2; digit < at + 6; digit++) {
    const byte = source.getUint8(digit)
    code = (code << 4) | ((byte & 15) + 9 * (byte >> 6))
  }
  return code
}

const putCodePoint = (code: number, view: DataView, to: number): number => {
  const more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3
  view.setUint8(to, more === 0 ? code : (0xff80 >> more) | (code >> (6 * more)))
  for (let byte = 1; byte <= more; byte++) view.setUint8(to + byte, 0x80 | ((code >> (6 * (more - byte))) & 0x3f))
  return to + more + 1
}

/** The inside of a JSON string whose escapes have been checked. */
export const putUnescaped = (source: DataView, start: number, end: number, view: DataView, first: number): number => {
  let at = start
  let to = first
  while (at < end) {
    if (at + 4 <= end) {
      const word = source.getInt32(at, true)
      const flags = anyEqual(word, 0x5c5c5c5c)
      const plain = flags === 0 ? 4 : firstFlagged(flags)
      view.setInt32(to, word, true)
      at += plain
      to += plain
      if (flags === 0) continue
    } else if (source.getUint8(at) !== BACKSLASH) {
      view.setUint8(to++, source.getUint8(at++))
      continue
    }
    const byte = escapedBytes[source.getUint8(at + 1)] ?? 0
    if (byte !== 0) {
      view.setUint8(to++, byte)
      at += 2
      continue
    }
    let code = codeAt(source, at)
    at += 6
    if (code >> 10 === 0x36 && at < end && source.getUint16(at) === 0x5c75 && codeAt(source, at) >> 10 === 0x37) {
      code = 0x10000 + ((code & 0x3ff) << 10) + (codeAt(source, at) & 0x3ff)
      at += 6
    }
    if (code === 0 || code >> 11 === 0x1b) return -1
    to = putCodePoint(code, view, to)
  }
  return to
}
