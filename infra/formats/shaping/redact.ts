import { Cells, Form } from "../../../domain/rows/cells.ts"
import type { FieldReader } from "../field-reader.ts"
import type { Rule } from "./field-rules.ts"
import { isObject, membersIn } from "./object-members.ts"

// A record's text is stored if it is rejected, so the values that are left out must go from it too.

const cells = new Cells()

/** Its fields keep their places, so that it can be loaded again under the same header. */
export const redactCsv = (record: string, reader: FieldReader, root: Rule): string => {
  const data = Buffer.from(record)
  if (reader.read(data, 0, data.length, cells) !== undefined) return ""
  let [kept, at] = ["", 0]
  for (const [field, name] of reader.fields.entries()) {
    if (root.member(name).isKept || (cells.forms[field] ?? Form.absent) <= Form.null) continue
    kept += data.toString("utf8", at, cells.starts[field])
    at = cells.ends[field] ?? data.length
  }
  return kept + data.toString("utf8", at)
}

const keptOf = (data: Buffer, from: number, to: number, parent: Rule, flatten: boolean): string => {
  const members = membersIn(data, from, to).flatMap(({ key, form, start, end }) => {
    const rule = parent.member(key)
    const isOpened = flatten && !rule.isExcluded && isObject(data, form, start)
    const quotes = form === Form.string || form === Form.escaped ? 1 : 0
    const value = isOpened
      ? keptOf(data, start, end, rule, flatten)
      : data.toString("utf8", start - quotes, end + quotes)
    return rule.isKept || (isOpened && value !== "{}") ? `${JSON.stringify(key)}:${value}` : []
  })
  return `{${members.join(",")}}`
}

export const redactJson = (record: string, root: Rule, flatten: boolean): string => {
  const data = Buffer.from(record)
  return record === "" ? "" : keptOf(data, 0, data.length, root, flatten)
}

/** A message without what it quotes, for where there is no telling which field that was from. */
export const withoutQuotations = (message: string): string => message.replace(/"[^\n]*"/g, '"…"')
