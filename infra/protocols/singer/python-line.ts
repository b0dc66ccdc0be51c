import { Form } from "../../../domain/rows/cells.ts"
import type { Line } from "../../formats/json/lines.ts"
import { Member, type Members, memberCells } from "../../formats/json/members.ts"
import { masked, nonFiniteIn, type Word } from "../../formats/json/non-finite.ts"
import type { StreamRecords } from "../inbox.ts"

/**
 * A line that is JSON but for NaN, Infinity or -Infinity, which Python writes. Its record is rewritten as true JSON,
 * so that no destination or transform has to know of this, and other lines pay nothing for it.
 */
export class PythonLine {
  /** The line as it was written. The bounds of the members are right for it too. */
  readonly written: Buffer
  readonly #words: ReadonlyArray<Word>
  readonly #masked: Line

  /** Fills the members from a line that they could not read. Throws if it has any other fault. */
  constructor(line: Line, members: Members, source?: string) {
    this.written = line.data.subarray(line.start, line.end)
    this.#words = nonFiniteIn(line)
    this.#masked = masked(line, this.#words)
    members.read(this.#masked, source)
  }

  /**
   * Reads the record, which is a member or else the whole line. A word that is a field's value becomes a number cell,
   * as it does in Parquet. One inside a value becomes null, or a string in the fields that are `typedArrays`, whose
   * columns read it as a number again. `found` counts them all.
   */
  readRecord(
    records: StreamRecords,
    typedArrays: ReadonlySet<string>,
    within: Line | Member = this.#masked,
  ): { readonly line: Line; readonly record: Line | Member; readonly found: number } {
    if (records.read(within) !== undefined) return { line: this.#masked, record: within, found: 0 }
    const { forms, starts, ends } = memberCells
    const { fields } = records.reader
    const words = this.#words.filter(({ start }) => start >= within.start && start < within.end)
    const numbers: Array<number> = []
    // The record goes behind the whole line, which keeps the cells of its envelope where they are.
    const parts = [this.#masked.data]
    let from = within.start
    for (const { start, end, text } of words) {
      const field = fields.findIndex(
        (_, at) => forms[at] === Form.nested && (starts[at] ?? 0) <= start && end <= (ends[at] ?? 0),
      )
      const isWhole = starts[field] === start
      if (isWhole) numbers.push(field)
      const isKept = isWhole || typedArrays.has(fields[field] ?? "")
      parts.push(within.data.subarray(from, start), Buffer.from(isKept ? `"${text}"` : "null"))
      from = end
    }
    const data = Buffer.concat([...parts, within.data.subarray(from, within.end)])
    const record = Object.assign(new Member(), { data, start: this.#masked.end, end: data.length })
    records.read(record)
    record.readBy = records.reader
    for (const field of numbers) forms[field] = Form.number
    return { line: { ...this.#masked, data, end: data.length }, record, found: words.length }
  }
}
