import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  CR,
  LF,
  MINUS,
  OPEN_BRACE,
  OPEN_BRACKET,
  PLUS,
  POINT,
  QUOTE,
  SPACE,
  skipDigits,
  startsWith,
  TAB,
  ZERO,
} from "../../../domain/rows/ascii.ts"
import { Form } from "../../../domain/rows/cells.ts"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { anyBelow, anyEqual, firstFlagged, viewOf } from "../../../domain/rows/word-search.ts"

const [TRUE, FALSE, NULL] = [Buffer.from("true"), Buffer.from("false"), Buffer.from("null")]
const tableOf = (members: string): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(members.includes(String.fromCharCode(byte))))
const simpleEscapes = tableOf('"\\/bfnrt')
const hexDigits = tableOf("0123456789abcdefABCDEF")

const areHexDigits = (data: Buffer, from: number): boolean => {
  for (let at = from; at < from + 4; at++) if (!hexDigits[data[at] ?? 0]) return false
  return true
}

/**
 * The closing quote of a string that has no escapes. Otherwise the place where that became doubtful, with its bits
 * flipped. It reads words, and so may look past `end`, but not past `size`.
 */
export const endOfPlainString = (view: DataView, from: number, end: number, size: number): number => {
  let at = from
  for (; at < end && at + 4 <= size; at += 4) {
    const word = view.getInt32(at, true)
    // With its second bit flipped, a quote is the next byte after the control characters, and one test finds them all.
    const flags = anyBelow(word ^ 0x02020202, 0x21212121) | anyEqual(word, 0x5c5c5c5c)
    if (flags === 0) continue
    at += firstFlagged(flags)
    return at < end && view.getUint8(at) === QUOTE ? at : ~at
  }
  return ~at
}

/** The end of a number without a sign or an exponent that a comma or a brace follows, or -1. */
export const endOfPlainNumber = (view: DataView, from: number, end: number): number => {
  let point = -1
  for (let at = from; at < end; at++) {
    const byte = view.getUint8(at)
    if ((byte - ZERO) >>> 0 < 10) continue
    if (byte === POINT && point < 0) {
      point = at
      continue
    }
    const whole = (point < 0 ? at : point) - from
    const isValid = whole > 0 && point !== at - 1 && (whole === 1 || view.getUint8(from) !== ZERO)
    return isValid && (byte === COMMA || byte === CLOSE_BRACE) ? at : -1
  }
  return -1
}

/** The end of `true`, `false` or `null`, or -1. */
export const endOfWord = (view: DataView, from: number, end: number): number => {
  const word = from + 5 <= end ? view.getInt32(from) : 0
  if (word === 0x74727565 || word === 0x6e756c6c) return from + 4
  return word === 0x66616c73 && view.getUint8(from + 4) === 0x65 ? from + 5 : -1
}

/** Walks over JSON and checks its grammar without building values. A method returns false where the text is wrong. */
export class JsonScanner {
  data: Buffer = Buffer.alloc(0)
  view: DataView = viewOf(this.data)
  at = 0
  end = 0
  /** The form of the value that was passed last. */
  form: number = Form.absent
  tooDeep = false

  begin(data: Buffer, start: number, end: number): void {
    if (data !== this.data) this.view = viewOf(data)
    this.data = data
    this.at = start
    this.end = end
    this.tooDeep = false
  }

  /** Skips white space, and returns the next byte, or -1 at the end. */
  peek(): number {
    const byte = this.at < this.end ? this.view.getUint8(this.at) : -1
    return byte > SPACE ? byte : this.#skipSpace()
  }

  /** Apart from `peek`, which is then small enough to be inlined. */
  #skipSpace(): number {
    const { data, end } = this
    for (let at = this.at; at < end; at++) {
      const byte = data[at] ?? 0
      if (byte > SPACE || (byte !== SPACE && byte !== LF && byte !== CR && byte !== TAB)) {
        this.at = at
        return byte
      }
    }
    this.at = end
    return -1
  }

  take(byte: number): boolean {
    if (this.peek() !== byte) return false
    this.at++
    return true
  }

  /** Passes a string whose opening quote has been taken. */
  restOfString(): boolean {
    const quote = endOfPlainString(this.view, this.at, this.end, this.data.length)
    this.form = Form.string
    if (quote < 0) return this.#restByBytes(~quote)
    this.at = quote + 1
    return true
  }

  #restByBytes(from: number): boolean {
    const { data, end } = this
    let at = from
    for (; at < end; at++) {
      const byte = data[at] ?? 0
      if (byte === QUOTE) {
        this.at = at + 1
        return true
      }
      if (byte < SPACE) break
      if (byte !== BACKSLASH) continue
      this.form = Form.escaped
      const escaped = data[++at] ?? 0
      if (escaped === 0x75 && areHexDigits(data, at + 1)) at += 4
      else if (!simpleEscapes[escaped]) break
      const next = endOfPlainString(this.view, at + 1, end, data.length)
      at = (next < 0 ? ~next : next) - 1
    }
    this.at = Math.min(at, end)
    return false
  }

  value(depth: number): boolean {
    const byte = this.peek()
    if (byte === QUOTE) {
      this.at++
      return this.restOfString()
    }
    if (byte <= ZERO + 9) return this.#number()
    if (byte === OPEN_BRACE) return this.#members(CLOSE_BRACE, depth + 1)
    if (byte === OPEN_BRACKET) return this.#members(CLOSE_BRACKET, depth + 1)
    if (byte === TRUE[0]) return this.#word(TRUE, Form.boolean)
    if (byte === FALSE[0]) return this.#word(FALSE, Form.boolean)
    return byte === NULL[0] ? this.#word(NULL, Form.null) : this.#number()
  }

  #word(word: Buffer, form: number): boolean {
    if (!startsWith(this.data, this.at, this.end, word)) return false
    this.at += word.length
    this.form = form
    return true
  }

  #number(): boolean {
    const { data, end } = this
    this.form = Form.number
    let from = this.at < end && data[this.at] === MINUS ? this.at + 1 : this.at
    let at = from < end && data[from] === ZERO ? from + 1 : skipDigits(data, from, end)
    if (at > from && at < end && data[at] === POINT) at = skipDigits(data, (from = at + 1), end)
    if (at > from && at < end && ((data[at] ?? 0) | 0x20) === 0x65) {
      from = at + 1 < end && (data[at + 1] === PLUS || data[at + 1] === MINUS) ? at + 2 : at + 1
      at = skipDigits(data, from, end)
    }
    this.at = at
    return at > from
  }

  #members(close: number, depth: number): boolean {
    this.tooDeep = depth > maxNesting
    if (this.tooDeep) return false
    this.at++
    if (!this.take(close)) {
      do {
        if (close === CLOSE_BRACE && !(this.take(QUOTE) && this.restOfString() && this.take(COLON))) return false
        if (!this.value(depth)) return false
      } while (this.take(COMMA))
      if (!this.take(close)) return false
    }
    this.form = Form.nested
    return true
  }
}
