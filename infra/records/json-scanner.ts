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
    const { data, end } = this
    let at = this.at
    this.form = Form.string
    for (const { view } = this; at + 4 <= end; at += 4) {
      const word = view.getInt32(at, true)
      const flags = anyEqual(word, 0x22222222) | anyEqual(word, 0x5c5c5c5c) | anyBelow(word, 0x20202020)
      if (flags === 0) continue
      at += firstFlagged(flags)
      break
    }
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

  #digits(): boolean {
    const from = this.at
    this.at = skipDigits(this.data, from, this.end)
    return this.at > from
  }

  #skip(byte: number): boolean {
    if (this.at === this.end || this.data[this.at] !== byte) return false
    this.at++
    return true
  }

  #number(): boolean {
    this.form = Form.number
    this.#skip(MINUS)
    if (!this.#skip(ZERO) && !this.#digits()) return false
    if (this.#skip(POINT) && !this.#digits()) return false
    if (!this.#skip(0x65) && !this.#skip(0x45)) return true
    if (!this.#skip(PLUS)) this.#skip(MINUS)
    return this.#digits()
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
