import * as Effect from "effect/Effect"
import { usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import { widenedForBoth } from "../../tables/column.ts"
import type { TablePolicy } from "../../tables/policy.ts"
import type { TableName } from "../../tables/table-name.ts"
import type { AirbyteStream } from "./catalog.ts"
import { type Config, defaultSchemaOf } from "./config.ts"
import { AirbyteLayout } from "./layout.ts"
import { metadata } from "./names.ts"
import { placeStreams } from "./placement.ts"
import { Type } from "./types.ts"

/** A changed type is cast in place. A metadata column stays as whoever made the table had it. */
export const retype: TablePolicy["retype"] = (present, wanted) => {
  if (wanted.inferred) return widenedForBoth(present, wanted)
  const holds = wanted.field === undefined || (present.type.sql === "text" && wanted.type.sql === Type.string)
  return holds ? present.type : wanted.type
}

/** The tables that Airbyte's own destination would make. A value that does not fit becomes NULL, and its row says so. */
export const airbyteTables = (streams: ReadonlyArray<AirbyteStream>, config: Config): TablePolicy => {
  const byId = new Map(streams.map((stream) => [stream.id, stream]))
  const unknown = (id: string): Effect.Effect<never, ReturnType<typeof usageError>> =>
    Effect.fail(usageError(`The catalog has no stream ${quoted(id)}.`))
  let placed: ReadonlyMap<string, TableName> | undefined
  return {
    tasks: ["format", "stage", "publish"],
    followsSource: true,
    retype,
    generations: { column: metadata.generation, rowId: metadata.rawId },
    replacementOf: (id) => byId.get(id)?.replaces,
    tableOf: Effect.fnUntraced(function* (id, session) {
      placed ??= yield* placeStreams(session, streams, defaultSchemaOf(config))
      return placed.get(id) ?? (yield* unknown(id))
    }),
    layoutOf: (found) => {
      const stream = byId.get(found.stream)
      const removesRows = config.cdc_deletion_mode !== "Soft delete"
      return stream ? Effect.sync(() => new AirbyteLayout(stream, found, removesRows)) : unknown(found.stream)
    },
  }
}
