import { figure, quoted } from "../../domain/text.ts"
import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE, QUOTE } from "./ascii.ts"
import { type Cells, type FieldReader, Form } from "./cells.ts"
import { JsonScanner } from "./json-scanner.ts"
import { maxColumns, maxNesting } from "./limits.ts"
import { Needle } from "./words.ts"

/** All that came between one value and the next, such as `,"name":`, and the field that it named. */
interface Lead {
  readonly needle: Needle
  readonly field: number
}

/** Finds the members of JSON objects. Keys mostly come in the order they came before, so that order is tried first. */
export class JsonReader implements FieldReader {
  readonly fields: Array<string> = []
  readonly hasHeader = false
  readonly allowsDecimalComma = false
  readonly #scanner = new JsonScanner()
  readonly #indexes = new Map<string, number>()
  /** What last followed each field, shifted by one to make room for the first. */
  #followers: Array<Lead | undefined> = []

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
    const { forms } = cells
    for (let field = -1; ; ) {
      const expected = this.#followers[field + 1]
      if (expected?.needle.isAt(scanner.view, scanner.at, scanner.end)) {
        scanner.at += expected.needle.length
        field = expected.field
      } else {
        const from = scanner.at
        if (field < 0 && !scanner.take(OPEN_BRACE)) return `${this.#ahead()} is not a JSON object`
        if (scanner.take(CLOSE_BRACE)) return scanner.peek() < 0 ? undefined : this.#malformed()
        const next = field < 0 || scanner.take(COMMA) ? this.#key(cells) : -1
        if (next < 0) return this.#malformed()
        if (next === maxColumns)
          return `it brings the keys to more than ${figure(maxColumns)}, which is the limit of columns`
        this.#followers[field + 1] = { needle: new Needle(scanner.view, from, scanner.at), field: next }
        field = next
      }
      if (forms[field] !== Form.absent) return `it has the key ${quoted(this.fields[field] ?? "")} twice`
      const quotes = scanner.peek() === QUOTE ? 1 : 0
      const start = scanner.at
      if (!scanner.value(0)) return this.#malformed(this.fields[field])
      cells.set(field, scanner.form, start + quotes, scanner.at - quotes)
    }
  }

  /** Passes a key and its colon, and returns its field, or -1 if it is malformed. */
  #key(cells: Cells): number {
    const scanner = this.#scanner
    if (!scanner.take(QUOTE)) return -1
    const { data, at } = scanner
    if (!scanner.restOfString()) return -1
    const written = data.toString("utf8", at, scanner.at - 1)
    const key = scanner.form === Form.escaped ? String(JSON.parse(`"${written}"`)) : written
    let field = this.#indexes.get(key)
    if (field === undefined) {
      field = this.fields.push(key) - 1
      this.#indexes.set(key, field)
      cells.forms[field] = Form.absent
    }
    return scanner.take(COLON) ? field : -1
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
