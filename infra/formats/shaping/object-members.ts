import { COLON, COMMA, OPEN_BRACE, QUOTE } from "../../../domain/rows/ascii.ts"
import { Form, textOf } from "../../../domain/rows/cells.ts"
import { JsonScanner } from "../json/json-scanner.ts"

/** A value, and where it is. The bounds of a string leave out its quotes. */
export interface Member {
  readonly key: string
  readonly form: number
  readonly start: number
  readonly end: number
}

export const isObject = (data: Buffer, form: number, start: number): boolean =>
  form === Form.nested && data[start] === OPEN_BRACE

const scanner = new JsonScanner()

/** The members of a JSON object that is known to be valid. */
export const membersIn = (data: Buffer, from: number, to: number): ReadonlyArray<Member> => {
  const members: Array<Member> = []
  scanner.begin(data, from, to)
  for (let more = scanner.take(OPEN_BRACE); more && scanner.take(QUOTE); more = scanner.take(COMMA)) {
    const keyStart = scanner.at
    scanner.restOfString()
    const key = textOf(scanner.form, data, keyStart, scanner.at - 1)
    scanner.take(COLON)
    const quotes = scanner.peek() === QUOTE ? 1 : 0
    const start = scanner.at + quotes
    scanner.value(0)
    members.push({ key, form: scanner.form, start, end: scanner.at - quotes })
  }
  return members
}
