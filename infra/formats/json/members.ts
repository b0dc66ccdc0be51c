import { dataError } from "../../../domain/load-error.ts"
import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE, QUOTE, SPACE, startsWith } from "../../../domain/rows/ascii.ts"
import { Cells, Form } from "../../../domain/rows/cells.ts"
import { Kind, kindOf } from "../../../domain/rows/kinds.ts"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { Needle } from "../../../domain/rows/word-search.ts"
import { quoted } from "../../../domain/text.ts"
import type { JsonReader } from "./json-reader.ts"
import { JsonScanner } from "./json-scanner.ts"
import type { Line } from "./lines.ts"

/** The cells of the record that was read last as part of its message. */
export const memberCells: Cells = new Cells()

/** Where one member's value is in the object that was read last. A string's span includes its quotes. */
export class Member {
  data: Buffer = Buffer.alloc(0)
  form: number = Form.absent
  start = 0
  end = 0
  /** Asked when the value is an object. The reader that it gives finds that object's cells in the same pass. */
  reader: (() => JsonReader | undefined) | undefined
  /** The reader that did so. */
  readBy: JsonReader | undefined
  #lastBytes: Uint8Array = new Uint8Array(0)
  #lastText = ""

  /** Whether it is there, and not null. */
  get isGiven(): boolean {
    return this.form > Form.null
  }

  get isObject(): boolean {
    return this.form === Form.nested && this.data[this.start] === OPEN_BRACE
  }

  get isString(): boolean {
    return this.form === Form.string || this.form === Form.escaped
  }

  /** Whether it is a whole number of up to 64 bits. */
  get isBigint(): boolean {
    return this.form === Form.number && kindOf(this.form, this.data, this.start, this.end) === Kind.integer
  }

  /** Puts it among `memberCells`, or leaves it absent there. */
  toCell(cell: number, isWanted: boolean): void {
    const quotes = this.isString ? 1 : 0
    memberCells.set(cell, isWanted ? this.form : Form.absent, this.start + quotes, this.end - quotes)
  }

  /** The value as it was written. */
  json(): string | undefined {
    return this.form === Form.absent ? undefined : this.data.toString("utf8", this.start, this.end)
  }

  /** The value, if it is a string. Types and names mostly repeat, and then nothing is decoded. */
  text(): string | undefined {
    const { data, form, start, end } = this
    if (form !== Form.string && form !== Form.escaped) return undefined
    if (end - start !== this.#lastBytes.length || !startsWith(data, start, end, this.#lastBytes)) {
      if (end - start !== this.#lastBytes.length) this.#lastBytes = new Uint8Array(end - start)
      for (let at = start; at < end; at++) this.#lastBytes[at - start] = data[at] ?? 0
      this.#lastText =
        form === Form.string
          ? data.toString("utf8", start + 1, end - 1)
          : String(JSON.parse(data.toString("utf8", start, end)))
    }
    return this.#lastText
  }
}

interface Wanted {
  readonly name: string
  /** The key as it is usually written, closing quote included. */
  readonly spelling: Uint8Array
  readonly member: Member
  readonly inner: Array<Wanted>
  /** What last came first inside its object, and what last came after it. Those are tried before anything else. */
  first: Lead | undefined
  next: Lead | undefined
}

/** All that came before a member's value, such as `,"stream":`. */
interface Lead {
  readonly needle: Needle
  readonly wanted: Wanted
}

const wantedAs = (name: string): Wanted => {
  const spelling = Buffer.from(JSON.stringify(name).slice(1))
  return { name, spelling, member: new Member(), inner: [], first: undefined, next: undefined }
}

/**
 * Finds named members of JSON objects, at any depth, in one pass that checks the whole object and builds no values.
 * Ask for the members once, with `at`. Each `read` then fills them anew.
 */
export class Members {
  readonly #scanner = new JsonScanner()
  readonly #whole = wantedAs("")
  readonly #all: Array<Member> = []

  /** The member at a path of keys, such as `at("record", "stream")`. */
  at(name: string, ...deeper: ReadonlyArray<string>): Member {
    return deeper.reduce((outer, key) => this.#want(outer.inner, key), this.#want(this.#whole.inner, name)).member
  }

  /** Whether the line is one JSON object. If it is not, the members mean nothing. */
  tryRead({ data, start, end }: Line): boolean {
    const scanner = this.#scanner
    for (const member of this.#all) member.form = Form.absent
    scanner.begin(data, start, end)
    return scanner.peek() === OPEN_BRACE && this.#object(this.#whole) && scanner.peek() < 0
  }

  /** Throws a `LoadError` unless the line is one JSON object. `source` names where the line is from. */
  read(line: Line, source = "the input"): void {
    if (this.tryRead(line)) return
    const [scanner, { data, start, end, number }] = [this.#scanner, line]
    const isObject = data.subarray(start, end).find((byte) => byte > SPACE) === OPEN_BRACE
    const ahead = quoted(data.toString("utf8", scanner.at, Math.min(end, scanner.at + 40)))
    const why = scanner.at >= end ? "it ends too early" : `it goes wrong at ${ahead}`
    const flaw = scanner.tooDeep
      ? `is nested more than ${maxNesting} deep, which is the limit`
      : isObject
        ? `is not valid JSON: ${why}`
        : `is not a JSON object: it begins with ${ahead}`
    throw dataError(`Line ${number} of ${source} ${flaw}.`)
  }

  #want(level: Array<Wanted>, name: string): Wanted {
    const known = level.find((wanted) => wanted.name === name)
    if (known) return known
    const wanted = wantedAs(name)
    level.push(wanted)
    this.#all.push(wanted.member)
    return wanted
  }

  #object(outer: Wanted): boolean {
    const scanner = this.#scanner
    for (let before: Wanted | undefined = outer, isFirst = true; ; isFirst = false) {
      const lead: Lead | undefined = isFirst ? outer.first : before?.next
      let wanted: Wanted | undefined = lead?.wanted
      if (lead?.needle.isAt(scanner.view, scanner.at, scanner.end)) scanner.at += lead.needle.length
      else {
        const from = scanner.at
        if (isFirst) scanner.at++
        if (scanner.take(CLOSE_BRACE)) break
        const found: Wanted | undefined | false =
          (isFirst || scanner.take(COMMA)) && scanner.take(QUOTE) && this.#key(outer.inner)
        if (found === false || !scanner.take(COLON)) return false
        wanted = found
        if (before && wanted)
          before[isFirst ? "first" : "next"] = { needle: new Needle(scanner.view, from, scanner.at), wanted }
      }
      before = wanted
      const isObject = scanner.peek() === OPEN_BRACE && wanted !== undefined
      const start = scanner.at
      const isRead = isObject && wanted?.member.reader !== undefined && this.#inline(wanted.member)
      if (!isRead && !(isObject && wanted?.inner.length ? this.#object(wanted) : scanner.value(-1))) return false
      if (wanted === undefined) continue
      const { member } = wanted
      member.data = scanner.data
      member.form = scanner.form
      member.start = start
      member.end = scanner.at
    }
    scanner.form = Form.nested
    return true
  }

  /** False leaves the scanner where it was, since an object that is no good record may still be JSON. */
  #inline(member: Member): boolean {
    const scanner = this.#scanner
    const [start, reader] = [scanner.at, member.reader?.()]
    const isRead = reader !== undefined && reader.readFrom(scanner, memberCells) === undefined
    member.readBy = isRead ? reader : undefined
    if (isRead) scanner.form = Form.nested
    else scanner.at = start
    return isRead
  }

  /** Passes a key whose opening quote has been taken. Returns false if it is malformed. */
  #key(level: ReadonlyArray<Wanted>): Wanted | undefined | false {
    const scanner = this.#scanner
    const { data, at, end } = scanner
    for (const wanted of level) {
      if (!startsWith(data, at, end, wanted.spelling)) continue
      scanner.at += wanted.spelling.length
      return wanted
    }
    if (!scanner.restOfString()) return false
    if (scanner.form !== Form.escaped) return undefined
    const name: unknown = JSON.parse(data.toString("utf8", at - 1, scanner.at))
    return level.find((wanted) => wanted.name === name)
  }
}
