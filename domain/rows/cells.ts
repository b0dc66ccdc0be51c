import { maxColumns } from "./limits.ts"
import { viewOf } from "./word-search.ts"

/** How a value is held. The hot loops test enums, because the build writes their members as literals. */
export enum Form {
  absent = 0,
  null = 1,
  /** CSV text, which is a number or a date if it looks like one. */
  bare = 2,
  /** CSV text with doubled quotes in it. */
  doubled = 3,
  /** CSV text with backslash escapes in it, without and with doubled quotes beside them. */
  backslashed = 4,
  backslashedAndDoubled = 5,
  /** The inside of a JSON string, without and with escapes. */
  string = 6,
  escaped = 7,
  number = 8,
  boolean = 9,
  /** A JSON array or object. */
  nested = 10,
  /** The digits of a JavaScript bigint. */
  bigint = 11,
  bytes = 12,
  /** These need no parsing: the cell itself holds a safe integer, or milliseconds since 1970. */
  integer = 13,
  instant = 14,
}

/** Whether a cell holds its value as a number, and not the place of its bytes. */
export const isNumeric = (form: number): boolean => form >= Form.integer

/** Whether JSON has a value as a string. */
export const isQuotedInJson = (form: number): boolean =>
  form <= Form.escaped || form === Form.bytes || form === Form.instant

/** The form that a value has once its escapes are undone. */
export const unescapedForm = (form: number): number => {
  if (form === Form.escaped) return Form.string
  return form > Form.bare && form < Form.string ? Form.bare : form
}

/** What MySQL and Postgres mean by these characters after a backslash. Any other stands for itself. */
const controls: Readonly<Record<string, string>> = {
  0: "\0",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  Z: "\x1a",
}

const unescaped = (_: string, character = '"'): string => controls[character] ?? character

/** The value that some bytes stand for, with its escapes undone. */
export const textOf = (form: number, data: Buffer, start: number, end: number): string => {
  if (form === Form.bytes) return `\\x${data.toString("hex", start, end)}`
  const written = data.toString("utf8", start, end)
  if (form === Form.doubled) return written.replaceAll('""', '"')
  if (form === Form.backslashed) return written.replace(/\\(.)/gs, unescaped)
  if (form === Form.backslashedAndDoubled) return written.replace(/\\(.)|""/gs, unescaped)
  return form === Form.escaped ? String(JSON.parse(`"${written}"`)) : written
}

const maxEnvelope = 4
const size = maxColumns + 1 + maxEnvelope

/** Where a record's cells have the members of its envelope, which are numbered from 0. */
export const envelopeCell = (member: number): number => maxColumns + 1 + member

/** Where each field of one record is, by the field's index. Values stay bytes, so no number is ever rounded. */
export class Cells {
  readonly forms = new Uint8Array(size)
  readonly starts = new Int32Array(size)
  readonly ends = new Int32Array(size)
  readonly numbers = new Float64Array(size)

  #data: Buffer | undefined
  #view: DataView = new DataView(new ArrayBuffer(0))

  /** Records come from one buffer for a long time, and looking its view up would cost as much as reading a field. */
  viewOf(data: Buffer): DataView {
    if (data !== this.#data) [this.#data, this.#view] = [data, viewOf(data)]
    return this.#view
  }

  set(field: number, form: number, start: number, end: number): void {
    this.forms[field] = form
    this.starts[field] = start
    this.ends[field] = end
  }

  setNumber(field: number, form: number, value: number): void {
    this.forms[field] = form
    this.numbers[field] = value
  }

  text(data: Buffer, field: number): string {
    return textOf(this.forms[field] ?? Form.absent, data, this.starts[field] ?? 0, this.ends[field] ?? 0)
  }
}
