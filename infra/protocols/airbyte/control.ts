import * as Result from "effect/Result"
import { LF } from "../../../domain/rows/ascii.ts"
import { maxRecordBytes } from "../../../domain/rows/limits.ts"
import { Members } from "../../formats/json/members.ts"

const marker = "CONNECTOR_CONFIG"

/**
 * Finds the CONTROL messages that change a source's config. It looks at the output by itself, ahead of the reader of
 * messages, since a new token must be kept even if the sync fails at an earlier line or stops before this one.
 */
export class ConfigChanges {
  readonly #members = new Members()
  readonly #type = this.#members.at("type")
  readonly #kind = this.#members.at("control", "type")
  readonly #config = this.#members.at("control", "connectorConfig", "config")
  readonly #onChange: (config: Buffer) => void
  #partial: Array<Buffer> = []
  #partialBytes = 0

  constructor(onChange: (config: Buffer) => void) {
    this.#onChange = onChange
  }

  /** Takes a block that nobody will write to again. Without one the output has ended. */
  see(block: Buffer = Buffer.of(LF)): void {
    const [first, last] = [block.indexOf(LF) + 1, block.lastIndexOf(LF) + 1]
    if (first > 0) {
      this.#search(Buffer.concat([...this.#partial, block.subarray(0, first)]))
      this.#search(block.subarray(first, last))
      ;[this.#partial, this.#partialBytes] = [[], 0]
    }
    this.#partialBytes += block.length - last
    if (this.#partialBytes <= maxRecordBytes) this.#partial.push(block.subarray(last))
  }

  #search(lines: Buffer): void {
    for (let at = lines.indexOf(marker), end = 0; at >= 0; at = lines.indexOf(marker, end)) {
      end = lines.indexOf(LF, at)
      this.#read(lines.subarray(lines.lastIndexOf(LF, at) + 1, end))
    }
  }

  #read(data: Buffer): void {
    // A print without a line end may come before it. That fails the sync, but the change is as good as any.
    const line = { data, start: Math.max(0, data.indexOf('{"')), end: data.length, number: 0 }
    const isRead = [0, line.start].some((start) =>
      Result.isSuccess(Result.try(() => this.#members.read({ ...line, start }))),
    )
    if (isRead && this.#type.text() === "CONTROL" && this.#kind.text() === marker && this.#config.isObject)
      this.#onChange(data.subarray(this.#config.start, this.#config.end))
  }
}
