import { randomUUID } from "node:crypto"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { ExactNumber, exactly } from "./exact-number.ts"

/** A value that no column can hold as it is. The message completes a sentence about its field. */
export class Unwritable extends Error {}

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1)

const hasGetters = (prototype: object | null): boolean =>
  prototype !== null &&
  Object.getPrototypeOf(prototype) !== null &&
  (Object.values(Object.getOwnPropertyDescriptors(prototype)).some((property) => property.get !== undefined) ||
    hasGetters(Object.getPrototypeOf(prototype)))

const verdicts = new WeakMap<object, boolean>()

/** Whether an object's keys are all that there is to it, which they are not for a Map, or for a class with getters. */
export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> => {
  if (typeof value !== "object" || value === null) return false
  const prototype: object | null = Object.getPrototypeOf(value)
  if (prototype === Object.prototype || prototype === null) return true
  const verdict = verdicts.get(prototype) ?? (tagOf(value) === "Object" && !hasGetters(prototype))
  verdicts.set(prototype, verdict)
  return verdict
}

/** Names what is no record. */
export const described = (value: unknown): string => {
  const tag = tagOf(value)
  if (tag === "Object") return "an object of a class with getters"
  return value === null ? "null" : `${/^[AEIO]/.test(tag) ? "an" : "a"} ${tag}`
}

/** What an object stands for, if it says so as it would to `JSON.stringify`. */
export const standIn = (value: unknown): unknown =>
  typeof value === "object" && value !== null && "toJSON" in value && typeof value.toJSON === "function"
    ? value.toJSON()
    : value

export const finite = (value: number): number => {
  if (Number.isFinite(value)) return value
  throw new Unwritable(`is ${value}, which is no number`)
}

export const validDate = (value: Date): Date => {
  if (Number.isNaN(value.getTime())) throw new Unwritable("is an invalid Date")
  return value
}

/** Unlike `JSON.stringify`, it writes a bigint and an `ExactNumber`, and throws where that would write `null` or `{}` in a value's place. */
export const toJson = (value: unknown): string => jsonAt(0, value)

const jsonAt = (depth: number, value: unknown): string => {
  if (value === null || value === undefined) return "null"
  if (typeof value === "string" || typeof value === "boolean") return JSON.stringify(value)
  if (typeof value === "number") return String(finite(value))
  if (typeof value === "bigint" || value instanceof ExactNumber) return value.toString()
  if (depth > maxNesting) throw new Unwritable(`holds itself, or is nested more than ${maxNesting} deep`)
  if (value instanceof Date) return `"${validDate(value).toISOString()}"`
  if (value instanceof Uint8Array) return `"\\\\x${Buffer.from(value).toString("hex")}"`
  const other = standIn(value)
  if (other !== value) return jsonAt(depth + 1, other)
  if (Array.isArray(value)) return `[${Array.from(value, (item) => jsonAt(depth + 1, item)).join(",")}]`
  if (!isRecord(value)) throw new Unwritable(`holds ${described(value)}, which has no JSON. Convert it first`)
  let members = ""
  for (const key of Object.keys(value))
    if (value[key] !== undefined) members += `,${JSON.stringify(key)}:${jsonAt(depth + 1, value[key])}`
  return `{${members.slice(1)}}`
}

const marker = randomUUID()
const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g

/** Like `JSON.parse`, but no number loses a digit. */
export const fromJson = (json: string): unknown => {
  if (!/[\d.]{16}|\d[eE][-+]?\d{3}/.test(json)) return JSON.parse(json)
  const marked = json.replace(stringOrNumber, (token, number?: string) => (number ? `"${marker}${number}"` : token))
  return JSON.parse(marked, (_, value: unknown) =>
    typeof value === "string" && value.startsWith(marker) ? exactly(value.slice(marker.length)) : value,
  )
}
