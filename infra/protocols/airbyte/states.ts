import { sum } from "../../../domain/counts.ts"
import { dataError } from "../../../domain/load-error.ts"
import { Form } from "../../../domain/rows/cells.ts"
import type { Cursor } from "../../../domain/rows/source-item.ts"
import { counted, figure, quoted } from "../../../domain/text.ts"
import type { Line } from "../../formats/json/lines.ts"
import { Members } from "../../formats/json/members.ts"
import { idOf } from "./catalog.ts"

/** Reads STATE messages, and counts the records between them. */
export class StateReader {
  readonly #members = new Members()
  readonly #state = this.#members.at("state")
  readonly #type = this.#members.at("state", "type")
  readonly #name = this.#members.at("state", "stream", "stream_descriptor", "name")
  readonly #namespace = this.#members.at("state", "stream", "stream_descriptor", "namespace")
  readonly #sent = this.#members.at("state", "sourceStats", "recordCount")
  readonly #stats = this.#members.at("state", "destinationStats")
  readonly #counts = new Map<string, number>()

  count(stream: string): void {
    this.#counts.set(stream, (this.#counts.get(stream) ?? 0) + 1)
  }

  /** The cursor is the message's `state`. Throws if the source says that it sent another number of records. */
  read(line: Line): Cursor {
    this.#members.read(line)
    if (!this.#state.isObject) throw dataError(`The STATE on line ${line.number} has no object as its state.`)
    const stream = this.#streamOf(line)
    const records = stream === undefined ? sum(this.#counts.values(), Number) : (this.#counts.get(stream) ?? 0)
    const sent = this.#sent.form === Form.number ? Number(this.#sent.json()) : records
    if (sent !== records) {
      const of = stream === undefined ? "" : ` of ${quoted(stream)}`
      throw dataError(
        `The state on line ${line.number} covers ${counted(sent, "record")}${of} by the source's count, but ${figure(records)} arrived. It was not acknowledged: run the sync again.`,
      )
    }
    if (stream === undefined) this.#counts.clear()
    else this.#counts.delete(stream)
    return { stream, cursor: this.#state.json() ?? "", note: this.#withStats(line, records) }
  }

  #streamOf({ number }: Line): string | undefined {
    const type = this.#type.text() ?? "LEGACY"
    const name = this.#name.text()
    if (type === "LEGACY" || type === "GLOBAL") return undefined
    if (type === "STREAM" && name !== undefined) return idOf({ name, namespace: this.#namespace.text() })
    const flaw = type === "STREAM" ? "names no stream" : `has the unknown type ${quoted(type)}`
    throw dataError(`The state on line ${number} ${flaw}.`)
  }

  /** The line as it came, with our count spliced in. Airbyte compares it as a double, hence the point. */
  #withStats({ data, start, end }: Line, records: number): string {
    const stats = `{"recordCount":${records}.0}`
    const around = (from: number, to: number, text: string): string =>
      data.toString("utf8", start, from) + text + data.toString("utf8", to, end)
    if (this.#stats.form !== Form.absent) return around(this.#stats.start, this.#stats.end, stats)
    const close = this.#state.end - 1
    const comma = data.subarray(this.#state.start, close).includes(":") ? "," : ""
    return around(close, close, `${comma}"destinationStats":${stats}`)
  }
}
