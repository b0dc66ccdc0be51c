import { quoted } from "../../domain/text.ts"
import { dataError } from "../load-error.ts"
import { CLOSE_BRACE, COLON, COMMA, OPEN_BRACE, QUOTE, startsWith } from "../records/ascii.ts"
import { Form } from "../records/cells.ts"
import { JsonScanner } from "../records/json-scanner.ts"
import { maxNesting } from "../records/limits.ts"
import type { Line } from "./protocol.ts"

/** Where one member's value is in the object that was read last. A string's span includes its quotes. */
export class Member {
  data: Buffer = Buffer.alloc(0)
  form: number = Form.absent
  start = 0
  end = 0
  #lastBytes: Uint8Array = new Uint8Array(0)
  #lastText = ""

  /** Whether it is there, and not null. */
  get isGiven(): boolean {
    return this.form > Form.null
  }

  get isObject(): boolean {
    return this.form === Form.nested && this.data[this.start] === OPEN_BRACE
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
}

/**
 * Finds named members of JSON objects, at any depth, in one pass that checks the whole object and builds no values.
 * Ask for the members once, with `at`. Each `read` then fills them anew.
 */
export class Members {
  readonly #scanner = new JsonScanner()
  readonly #wanted: Array<Wanted> = []
  readonly #all: Array<Member> = []

  /** The member at a path of keys, such as `at("record", "stream")`. */
  at(name: string, ...deeper: ReadonlyArray<string>): Member {
    return deeper.reduce((outer, key) => this.#want(outer.inner, key), this.#want(this.#wanted, name)).member
  }

  /** Throws a `LoadError` unless the line is one JSON object. `source` names where the line is from. */
  read({ data, start, end, number }: Line, source = "the input"): void {
    const scanner = this.#scanner
    for (const member of this.#all) member.form = Form.absent
    scanner.begin(data, start, end)
    const isObject = scanner.peek() === OPEN_BRACE
    if (isObject && this.#object(this.#wanted) && scanner.peek() < 0) return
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
    const wanted = { name, spelling: Buffer.from(JSON.stringify(name).slice(1)), member: new Member(), inner: [] }
    level.push(wanted)
    this.#all.push(wanted.member)
    return wanted
  }

  #object(level: ReadonlyArray<Wanted>): boolean {
    const scanner = this.#scanner
    scanner.at++
    if (!scanner.take(CLOSE_BRACE)) {
      do {
        const wanted = scanner.take(QUOTE) && this.#key(level)
        if (wanted === false || !scanner.take(COLON)) return false
        const opensLevel = scanner.peek() === OPEN_BRACE && wanted !== undefined && wanted.inner.length > 0
        const start = scanner.at
        if (!(opensLevel ? this.#object(wanted.inner) : scanner.value(-1))) return false
        if (wanted === undefined) continue
        const { member } = wanted
        member.data = scanner.data
        member.form = scanner.form
        member.start = start
        member.end = scanner.at
      } while (scanner.take(COMMA))
      if (!scanner.take(CLOSE_BRACE)) return false
    }
    scanner.form = Form.nested
    return true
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
