import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import type { TablePolicy } from "../../tables/policy.ts"
import { deletedAt, metadata, typeFor } from "./columns.ts"
import type { SingerConfig } from "./config.ts"
import { checkFirstKey, readPrimaryKey } from "./key-change.ts"
import { keyOf, SingerLayout } from "./layout.ts"
import { singerSchemaOf } from "./messages.ts"
import { columnNameOf, tableOfStream } from "./names.ts"

/** The tables that target-postgres would make under this config. A value that does not fit makes its record bad. */
export const singerTables = (config: SingerConfig): TablePolicy => {
  const startedAtMs = Date.now()
  const activates = config.activate_version && config.process_activate_version_messages && config.add_record_metadata
  return {
    tasks: ["format", "stage", "publish"],
    followsSource: true,
    tableOf: (stream) => attempt(() => tableOfStream(stream, config.default_target_schema)),
    replacementOf: () => (config.load_method === "overwrite" ? {} : undefined),
    layoutOf: Effect.fnUntraced(function* (found, session) {
      const [first] = found.sample.batches
      // Whoever asks for appending has put the stream's key aside on purpose.
      const primaryKey = found.mode === "append" ? undefined : yield* readPrimaryKey(session, found.table)
      const key = first && (yield* attempt(() => keyOf(singerSchemaOf(first), found)))
      if (key) yield* checkFirstKey(session, found, primaryKey, key.map(columnNameOf))
      return new SingerLayout(config, found, primaryKey, startedAtMs)
    }),
    // The rows that replace a table's go in unconverted.
    retype: (present, wanted, isEmptied) =>
      isEmptied && present.type.sql.startsWith("json") ? wanted.type : typeFor(present, wanted),
    versions: activates
      ? { column: metadata.version.name, deletedAt: config.hard_delete ? undefined : deletedAt }
      : undefined,
  }
}
