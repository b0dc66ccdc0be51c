import { dataError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import type { AirbyteStream } from "./catalog.ts"

const listed = (streams: ReadonlyArray<AirbyteStream>): string =>
  streams
    .slice(0, 5)
    .map(({ id }) => quoted(id))
    .join(", ") + (streams.length > 5 ? ` and ${streams.length - 5} more` : "")

/**
 * What the source has said about its own success. It is judged only at the end of input, since a source may go on
 * with its other streams after one has failed.
 */
export class Outcome {
  readonly #statuses = new Map<string, string>()
  #failure: string | undefined

  status(stream: string, status: string): void {
    this.#statuses.set(stream, status)
    if (status === "INCOMPLETE") this.failed(`The source says that the stream ${quoted(stream)} is incomplete.`)
  }

  failed(why: string): void {
    this.#failure ??= why
  }

  /** Throws unless the input's end is a clean one. For the streams that are `unproven`, the end alone does not show that. */
  judge(streams: ReadonlyArray<AirbyteStream>, unproven: ReadonlyArray<AirbyteStream>): void {
    const failure = this.#failure ?? this.#doubt(streams, unproven)
    if (failure)
      throw dataError(`${failure} The records after the last state were not loaded, and no table was replaced.`)
  }

  #doubt(streams: ReadonlyArray<AirbyteStream>, unproven: ReadonlyArray<AirbyteStream>): string | undefined {
    if (this.#statuses.size > 0) {
      const open = streams.filter(({ id }) => this.#statuses.get(id) !== "COMPLETE")
      return open.length > 0 ? `The input ended before the source had completed ${listed(open)}.` : undefined
    }
    if (unproven.length === 0) return undefined
    return `The source sent no stream status, so nothing shows that it sent all of ${listed(unproven)}. Run it with loadledger sync, or pass --trust-eof.`
  }
}
