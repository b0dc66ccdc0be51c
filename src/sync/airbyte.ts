import * as Effect from "effect/Effect"
import { dropHidden } from "../../infra/destinations/postgres/replacement.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import type { Location } from "../../infra/postgres/locate.ts"
import { startsAfresh } from "../../infra/protocols/airbyte/afresh.ts"
import { type AirbyteStream, decodeCatalog } from "../../infra/protocols/airbyte/catalog.ts"
import { type Config, decodeConfig, defaultSchemaOf } from "../../infra/protocols/airbyte/config.ts"
import { StreamEncoder } from "../../infra/protocols/airbyte/encoder.ts"
import type { Placement } from "../../infra/protocols/airbyte/layout.ts"
import { airbyteProtocol, type ProtocolOptions, type RecordMeta } from "../../infra/protocols/airbyte/messages.ts"
import { placeStreams } from "../../infra/protocols/airbyte/placement.ts"
import { resumptionOf } from "../../infra/protocols/airbyte/resume.ts"
import { serverOf } from "../../infra/protocols/server.ts"
import { attempt } from "../load/attempt.ts"
import { type OptionNames, warnOfUnknown } from "../loader/unknown-options.ts"
import type { Connector } from "./connector.ts"
import { type MessageOptions, type MessageSource, messageOptionNames, messageSource } from "./message-source.ts"
import type { TableFormat } from "./stream-tables.ts"

export type { AirbyteStream, RecordMeta as AirbyteRecordMeta }

/** The options of `airbyteSource`. */
export interface AirbyteSourceOptions extends MessageOptions, Pick<ProtocolOptions, "endIsProof"> {
  /** Hears the source's warnings and errors. */
  readonly onNotice?: ((line: string) => void) | undefined
  /** The configured catalog, as parsed JSON. */
  readonly catalog: unknown
}

const optionNames: OptionNames<AirbyteSourceOptions> = {
  ...messageOptionNames,
  endIsProof: true,
  onNotice: true,
  catalog: true,
}

/** An Airbyte source's messages, as a source for `runLoader`. Throws a `LoadError` if the catalog is wrong. */
export const airbyteSource = (options: AirbyteSourceOptions): MessageSource<AirbyteStream, RecordMeta> =>
  messageSource(
    airbyteProtocol(decodeCatalog(options.catalog), { ...options, say: options.onNotice }),
    options,
    warnOfUnknown("airbyteSource", options, optionNames),
  )

const tableFormat = (
  placements: ReadonlyArray<Placement>,
  config: Config,
  say: (line: string) => void,
): TableFormat<AirbyteStream, RecordMeta> => {
  const removesRows = config.cdc_deletion_mode !== "Soft delete"
  const encoders = new Map(placements.map((placed) => [placed.stream, new StreamEncoder(placed, removesRows)]))
  return {
    rowsOf: (batch) => {
      const encoder = encoders.get(batch.schema)
      if (!encoder) throw new Error(`The stream ${batch.stream} was never placed.`)
      return encoder.encode(batch)
    },
    finish: () =>
      Effect.sync(() => {
        for (const encoder of encoders.values()) for (const line of encoder.takeWarnings()) say(line)
      }),
  }
}

/** The database that a config names, if it does. */
export const airbyteLocation = (config: Config): Location | undefined =>
  config.host ? { server: serverOf(config) } : undefined

/** The destination for a config and a configured catalog, both as parsed JSON. */
export const airbyteConnector = Effect.fnUntraced(function* (documents: {
  readonly config: unknown
  readonly catalog: unknown
}): Effect.fn.Return<Connector<AirbyteStream, RecordMeta>, LoadError> {
  const config = yield* attempt(() => decodeConfig(documents.config))
  const streams = yield* attempt(() => decodeCatalog(documents.catalog))
  const session = Database.useSync((database) => pooled(database, "data"))
  const placements = Effect.flatMap(session, (pool) => placeStreams(pool, streams, defaultSchemaOf(config)))
  return {
    location: airbyteLocation(config),
    stateFile: Effect.fnUntraced(function* (point, past) {
      const placed = yield* placements
      const afresh = yield* attempt(() => placed.filter((one) => startsAfresh(one, past)).map(({ stream }) => stream))
      const { text, resumes } = yield* attempt(() => resumptionOf(point, streams, afresh))
      // A source that is handed no position sends again what an earlier attempt left.
      for (const { stream, unfinished } of placed)
        if (unfinished && !resumes(stream.id)) yield* dropHidden(yield* session, unfinished.table)
      return text
    }),
    ends: (wiring) =>
      Effect.map(placements, (placed) => ({
        source: messageSource(airbyteProtocol(streams, wiring), wiring),
        format: tableFormat(placed, config, wiring.say),
      })),
  }
})
