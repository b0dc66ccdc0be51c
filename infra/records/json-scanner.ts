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
} from "./ascii.ts"
import { Form } from "./cells.ts"
import { maxNesting } from "./limits.ts"
import { anyBelow, anyEqual, firstFlagged, viewOf } from "./words.ts"

const [TRUE, FALSE, NULL] = [Buffer.from("true"), Buffer.from("false"), Buffer.from("null")]
const simpleEscapes = new Set(Buffer.from('"\\/bfnrt'))
const hexDigits = new Set(Buffer.from("0123456789abcdefABCDEF"))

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
    const { view, end } = this
    let at = this.at
    this.form = Form.string
    for (; at + 4 <= end; at += 4) {
      const word = view.getInt32(at, true)
      const flags = anyEqual(word, 0x22222222) | anyEqual(word, 0x5c5c5c5c) | anyBelow(word, 0x20202020)
      if (flags === 0) continue
      at += firstFlagged(flags)
      if (view.getUint8(at) !== QUOTE) break
      this.at = at + 1
      return true
    }
    return this.#restByBytes(at)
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
      if (escaped === 0x75 && [1, 2, 3, 4].every((ahead) => hexDigits.has(data[at + ahead] ?? 0))) at += 4
      else if (!simpleEscapes.has(escaped)) break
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
