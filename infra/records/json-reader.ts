import { figure, quoted } from "../../domain/text.ts"
import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE, QUOTE, startsWith } from "./ascii.ts"
import { type Cells, type FieldReader, Form } from "./cells.ts"
import { JsonScanner } from "./json-scanner.ts"
import { maxColumns, maxNesting } from "./limits.ts"

/** A key as it was written, closing quote included. */
interface Spelling {
  readonly bytes: Uint8Array
  readonly field: number
}

/** Finds the members of JSON objects. Keys mostly come in the order they came before, so that order is tried first. */
export class JsonReader implements FieldReader {
  readonly fields: Array<string> = []
  readonly hasHeader = false
  readonly allowsDecimalComma = false
  readonly #scanner = new JsonScanner()
  readonly #indexes = new Map<string, number>()
  /** The key that last followed each field, shifted by one to make room for the first. */
  #followers: Array<Spelling | undefined> = []

  isOptional(): boolean {
    return true
  }

  read(data: Buffer, start: number, end: number, cells: Cells): string | undefined {
    const known = this.fields.length
    for (let field = 0; field < known; field++) cells.forms[field] = Form.absent
    this.#scanner.begin(data, start, end)
    const flaw = this.#object(cells)
    if (flaw !== undefined && this.fields.length > known) {
      // The keys of a bad record must not become columns.
      for (const key of this.fields.splice(known)) this.#indexes.delete(key)
      this.#followers = []
    }
    return flaw
  }

  #object(cells: Cells): string | undefined {
    const scanner = this.#scanner
    if (!scanner.take(OPEN_BRACE)) return `${this.#ahead()} is not a JSON object`
    if (!scanner.take(CLOSE_BRACE)) {
      let field = -1
      do {
        field = scanner.take(QUOTE) ? this.#key(field, cells) : -1
        if (field === maxColumns)
          return `it brings the keys to more than ${figure(maxColumns)}, which is the limit of columns`
        if (field < 0 || !scanner.take(COLON)) return this.#malformed()
        if (cells.forms[field] !== Form.absent) return `it has the key ${quoted(this.fields[field] ?? "")} twice`
        const quotes = scanner.peek() === QUOTE ? 1 : 0
        const start = scanner.at
        if (!scanner.value(0)) return this.#malformed(this.fields[field])
        cells.set(field, scanner.form, start + quotes, scanner.at - quotes)
      } while (scanner.take(COMMA))
      if (!scanner.take(CLOSE_BRACE)) return this.#malformed()
    }
    return scanner.peek() < 0 ? undefined : this.#malformed()
  }

  /** Passes a key and returns its field, or -1 if it is malformed. */
  #key(previous: number, cells: Cells): number {
    const scanner = this.#scanner
    const { data, at } = scanner
    const expected = this.#followers[previous + 1]
    if (expected !== undefined && startsWith(data, at, scanner.end, expected.bytes)) {
      scanner.at += expected.bytes.length
      return expected.field
    }
    if (!scanner.restOfString()) return -1
    const written = data.toString("utf8", at, scanner.at - 1)
    const key = scanner.form === Form.escaped ? String(JSON.parse(`"${written}"`)) : written
    let field = this.#indexes.get(key)
    if (field === undefined) {
      field = this.fields.push(key) - 1
      this.#indexes.set(key, field)
      cells.forms[field] = Form.absent
    }
    this.#followers[previous + 1] = { bytes: new Uint8Array(data.subarray(at, scanner.at)), field }
    return field
  }

  #ahead(): string {
    const { data, at, end } = this.#scanner
    return quoted(data.toString("utf8", at, Math.min(end, at + 40)))
  }

  #malformed(key?: string): string {
    const where = key === undefined ? "" : ` in the value of ${quoted(key)}`
    if (this.#scanner.tooDeep) return `it is nested more than ${maxNesting} deep${where}, which is the limit`
    const why = this.#scanner.at >= this.#scanner.end ? "it ends too early" : `it goes wrong at ${this.#ahead()}`
    return `it is not valid JSON: ${why}${where}`
  }
}
