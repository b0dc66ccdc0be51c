import { OPEN_BRACE } from "../../../domain/rows/ascii.ts"
import { type Part, partsIn } from "../../formats/json/parts.ts"

/** The members of a valid JSON object, which may have a byte-order mark before it. */
const entriesOf = (json: Buffer): ReadonlyArray<Part & { readonly key: string }> =>
  partsIn(json, json.indexOf(OPEN_BRACE)).map(({ key = "", ...bounds }) => ({ key, ...bounds }))

/** Each top-level key of a valid JSON object, with its value as it is written. */
export const valuesOf = (json: Buffer): ReadonlyMap<string, Buffer> =>
  new Map(entriesOf(json).map(({ key, start, end }) => [key, json.subarray(start, end)]))

/** Sets top-level keys of a valid JSON object. No value is parsed, so no number is rounded, and all other bytes stay. */
export const merged = (json: Buffer, values: ReadonlyMap<string, Buffer>): Buffer => {
  const entries = entriesOf(json)
  const parts: Array<Buffer> = []
  let from = json.indexOf(OPEN_BRACE) + 1
  const indent = /^\s*/.exec(json.toString("latin1", from))?.[0] ?? ""
  parts.push(json.subarray(0, from))
  for (const { key, start, end } of entries) {
    parts.push(json.subarray(from, start), values.get(key) ?? json.subarray(start, end))
    from = end
  }
  for (const [key, value] of values) {
    if (entries.some((entry) => entry.key === key)) continue
    parts.push(Buffer.from(`${parts.length > 1 ? "," : ""}${indent}${JSON.stringify(key)}:`), value)
  }
  return Buffer.concat([...parts, json.subarray(from)])
}
