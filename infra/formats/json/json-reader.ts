import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE, QUOTE } from "../../../domain/rows/ascii.ts"
import { type Cells, Form } from "../../../domain/rows/cells.ts"
import { maxColumns, maxNesting } from "../../../domain/rows/limits.ts"
import { Needle } from "../../../domain/rows/word-search.ts"
import { figure, quoted } from "../../../domain/text.ts"
import type { FieldReader } from "../field-reader.ts"
import { endOfPlainNumber, endOfPlainString, endOfWord, JsonScanner } from "./json-scanner.ts"

const NINE = 0x39

/** All that came between one value and the next, such as `,"name":`, and the field that it named. */
interface Lead {
  readonly needle: Needle
  readonly field: number
}

/** Finds the members of JSON objects. Keys mostly come in the order they came before, so that order is tried first. */
export class JsonReader implements FieldReader {
  readonly fields: Array<string>
  readonly syntax = "json"
  readonly hasHeader = false
  readonly #own = new JsonScanner()
  #scanner = this.#own
  readonly #indexes: Map<string, number>
  /** What last followed each field, shifted by one to make room for the first. */
  #followers: Array<Lead | undefined> = []

  /** It knows these fields first, and in this order. */
  constructor(declared: Iterable<string> = []) {
    this.fields = [...declared]
    this.#indexes = new Map(this.fields.map((name, field) => [name, field]))
  }

  read(data: Buffer, start: number, end: number, cells: Cells): string | undefined {
    this.#own.begin(data, start, end)
    return this.readFrom(this.#own, cells)
  }

  /** Reads the object that another scanner has come to, and leaves that behind it. */
  readFrom(scanner: JsonScanner, cells: Cells): string | undefined {
    const known = this.fields.length
    for (let field = 0; field < known; field++) cells.forms[field] = Form.absent
    this.#scanner = scanner
    const flaw = this.#object(cells) ?? (scanner === this.#own && scanner.peek() >= 0 ? this.#malformed() : undefined)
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
      field = this.#usualMembers(field, cells)
      if (field >= 0 && scanner.take(CLOSE_BRACE)) return undefined
      const expected = this.#followers[field + 1]
      if (expected?.needle.isAt(scanner.view, scanner.at, scanner.end)) {
        scanner.at += expected.needle.length
        field = expected.field
      } else {
        const from = scanner.at
        if (field < 0 && !scanner.take(OPEN_BRACE)) return `${this.#ahead()} is not a JSON object`
        if (scanner.take(CLOSE_BRACE)) return undefined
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

  /**
   * Passes the members after a field for as long as they are the expected ones, and hold a plain scalar. That
   * is most of any file, and it keeps its place in a local. Returns the last field that it passed.
   */
  #usualMembers(after: number, { forms, starts, ends }: Cells): number {
    const scanner = this.#scanner
    const followers = this.#followers
    const { view, end } = scanner
    const size = scanner.data.length
    let at = scanner.at
    let field = after
    while (field + 1 < followers.length) {
      const lead = followers[field + 1]
      if (lead === undefined || forms[lead.field] !== Form.absent || !lead.needle.isAt(view, at, end - 1)) break
      const start = at + lead.needle.length
      const first = view.getUint8(start)
      const isString = first === QUOTE
      const form = isString ? Form.string : first <= NINE ? Form.number : first === 0x6e ? Form.null : Form.boolean
      const stop = isString
        ? endOfPlainString(view, start + 1, end, size)
        : first <= NINE
          ? endOfPlainNumber(view, start, end)
          : endOfWord(view, start, end)
      if (stop < 0) break
      field = lead.field
      forms[field] = form
      starts[field] = isString ? start + 1 : start
      ends[field] = stop
      at = isString ? stop + 1 : stop
    }
    scanner.at = at
    return field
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
