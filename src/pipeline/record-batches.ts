import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { Form } from "../../domain/rows/cells.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import { type AirbyteStream, decodeCatalog } from "../../infra/protocols/airbyte/catalog.ts"
import * as Airbyte from "../../infra/protocols/airbyte/messages.ts"
import { itemsOf, type Protocol } from "../../infra/protocols/inbox.ts"
import { envelope, SingerMessages, type SingerSchema, singerSchemaOf } from "../../infra/protocols/singer/messages.ts"
import type { Feed } from "../runtime/feed.ts"
import type { Size } from "../runtime/measure.ts"
import type { Released } from "../runtime/releases.ts"
import { warnOfUnknown } from "../runtime/unknown-options.ts"
import { echoing } from "../sources/channel.ts"
import { makeFeeder } from "./feeder.ts"
import { stepsOf } from "./gather.ts"

// Singer's and Airbyte's messages for stages of one's own under `runLoader`, with each record as JSON text.

/** Records of one stream under one schema, as the JSON objects that the source wrote. */
export interface RecordBatch<Schema, Meta> {
  readonly stream: string
  readonly schema: Schema
  /** The records, one after another. Record `n` ends at `ends[n]`, where the next begins. */
  readonly data: Buffer
  /** For the runtime. It holds `data`, and whoever is the last to need the batch may let go of it. */
  readonly slab: { letGo(): void }
  readonly ends: ReadonlyArray<number>
  /** What each record's message said about it. */
  readonly meta: ReadonlyArray<Meta>
  /** For the runtime. Whether the batch's mark comes right behind it, so that it need not leave memory. */
  readonly isCovered: boolean
}

/** What every source of messages takes. */
export interface MessageOptions {
  /** The messages, one JSON object a line. */
  readonly input: AsyncIterable<Buffer>
  /** Gets each state's line once its records are released, in order. */
  readonly echo: (lines: ReadonlyArray<string>) => Effect.Effect<void>
  /** The most records that are gathered before they go on. 50,000 by default. */
  readonly batchRows?: number | undefined
  /** How long a state may wait for others to share its checkpoint. 500 ms by default. */
  readonly gatherMs?: number | undefined
}

/** A source's share of the options of `runLoader`: spread it there, beside `pipeline` and `stages`. */
export interface MessageSource<Schema, Meta> {
  readonly source: (feed: Feed<RecordBatch<Schema, Meta>>) => Effect.Effect<void, Failure>
  readonly measure: (batch: RecordBatch<Schema, Meta>) => Size
  readonly onReleased: (released: Released) => Effect.Effect<void>
}

/** A batch's records, each as the JSON text that the source wrote. */
export const recordsOf = ({ data, ends }: RecordBatch<unknown, unknown>): ReadonlyArray<string> =>
  ends.map((end, index) => data.toString("utf8", ends[index - 1] ?? 0, end))

const messageOptions = { input: true, echo: true, batchRows: true, gatherMs: true }

/** `first` runs before it reads, since this call is no Effect and so cannot log. */
const messageSource = <Schema, Meta>(
  protocol: Protocol,
  options: MessageOptions,
  first: Effect.Effect<void>,
  schemaOf: (batch: RowBatch) => Schema,
  metaOf: (batch: RowBatch, row: number) => Meta,
): MessageSource<Schema, Meta> => {
  const { input, batchRows: rows = 50_000, gatherMs: afterMs = 500 } = options
  const itemOf = (batch: RowBatch): RecordBatch<Schema, Meta> => {
    const { data, bounds } = batch.storage
    const records = Array.from({ length: batch.length }, (_, row) =>
      data.subarray(bounds[2 * batch.cellOf(row)], bounds[2 * batch.cellOf(row) + 1]),
    )
    let end = 0
    const item = {
      stream: batch.stream,
      schema: schemaOf(batch),
      data: Buffer.concat(records),
      slab: { letGo: () => {} },
      ends: records.map(({ length }) => (end += length)),
      meta: records.map((_, row) => metaOf(batch, row)),
      isCovered: batch.place.isMarked,
    }
    batch.letGo()
    return item
  }
  const { source, onReleased } = makeFeeder({
    steps: stepsOf(itemsOf(input, protocol), { rows, afterMs, bytes: 4 * 2 ** 20, awaitsCursors: false }),
    acknowledge: echoing(options),
    mayCutShort: false,
    itemOf,
  })
  return {
    source: (feed) => Effect.andThen(first, source(feed)),
    measure: ({ data, ends }) => ({ records: ends.length, bytes: 2 * data.length + 64 * ends.length }),
    onReleased,
  }
}

const textOr = (batch: RowBatch, row: number, field: number): string | undefined =>
  batch.form(row, field) > Form.null ? batch.text(row, field) : undefined

/** What a RECORD message said about its record. */
export interface SingerMeta {
  /** Where the record was: in `the input`, or in the file of a BATCH. */
  readonly source: string
  readonly line: number
  /** In digits. A record without one has the version that its stream last activated, if it did. */
  readonly version: string | undefined
  readonly timeExtracted: string | undefined
}

/** A tap's messages as a source. */
export interface SingerSource extends MessageSource<SingerSchema, SingerMeta> {
  /** The version that each stream has activated, in digits. Act on it once the run has finished. */
  readonly activeVersions: ReadonlyMap<string, string>
}

/** Reads a Singer tap's output. Each STATE is a shared cursor, and its value is echoed byte for byte on release. */
export const singerSource = (options: MessageOptions): SingerSource => {
  const messages = new SingerMessages()
  const warning = warnOfUnknown("singerSource", options, messageOptions)
  const metaOf = (batch: RowBatch, row: number): SingerMeta => ({
    source: batch.storage.origin.source,
    line: batch.position(row),
    version: textOr(batch, row, envelope.version) ?? batch.storage.origin.constants?.version,
    timeExtracted: textOr(batch, row, envelope.timeExtracted),
  })
  return {
    ...messageSource(messages, options, warning, singerSchemaOf, metaOf),
    activeVersions: messages.activeVersions,
  }
}

/** What a RECORD message says about its record. */
export interface AirbyteRecordMeta {
  readonly emittedAtMs: number
  /** The source's own. */
  readonly changes: ReadonlyArray<Airbyte.Change> | undefined
}

/** The options of `airbyteSource`. */
export interface AirbyteSourceOptions extends MessageOptions, Pick<Airbyte.ProtocolOptions, "endIsProof"> {
  /** Hears the source's warnings and errors. */
  readonly onNotice?: ((line: string) => void) | undefined
  /** The configured catalog, as parsed JSON. */
  readonly catalog: unknown
}

/** An Airbyte source's messages, as a source for `runLoader`. Throws a `LoadError` if the catalog is wrong. */
export const airbyteSource = (options: AirbyteSourceOptions): MessageSource<AirbyteStream, AirbyteRecordMeta> => {
  const streams = decodeCatalog(options.catalog)
  const protocol = Airbyte.airbyteProtocol(streams, { endIsProof: options.endIsProof, say: options.onNotice })
  const known = { ...messageOptions, endIsProof: true, onNotice: true, catalog: true }
  const metaOf = (batch: RowBatch, row: number): AirbyteRecordMeta => {
    const changes = textOr(batch, row, Airbyte.envelope.changes)
    return {
      emittedAtMs: batch.storage.numbers[batch.cellOf(row) + batch.offsetOf(Airbyte.envelope.emittedAt)] ?? 0,
      changes: changes === undefined ? undefined : Airbyte.changesIn(changes),
    }
  }
  return messageSource(
    protocol,
    options,
    warnOfUnknown("airbyteSource", options, known),
    Airbyte.airbyteStreamOf,
    metaOf,
  )
}
