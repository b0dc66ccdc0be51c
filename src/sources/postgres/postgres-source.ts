import * as Effect from "effect/Effect"
import { quoted } from "../../../domain/text.ts"
import { openSource } from "../../../infra/protocols/postgres/link.ts"
import { mirrorTables } from "../../../infra/protocols/postgres/policy.ts"
import type { SourceTable } from "../../../infra/protocols/postgres/source-table.ts"
import { type Source, type SourcePlan, usageError } from "../../kit.ts"
import { checkSourceOptions, type PostgresSourceOptions } from "./options.ts"
import { readChanges } from "./read-changes.ts"
import { readNewer, readSnapshot } from "./read-rows.ts"
import { snapshotSlicer } from "./slicer.ts"
import { openSourceDatabase, type SourceDatabase } from "./source-database.ts"

const blame: SourcePlan["blame"] = ({ stream, reason }) => [
  `A row of ${quoted(stream)} cannot be loaded: ${reason}.`,
  "Make its table take what the source has, or drop the table and pass --restart",
]

/**
 * Reads tables of another Postgres database, each as a stream. The first run copies them, and later ones follow their
 * changes. Tables get whole transactions, each once, and any other destination gets the changes as a log.
 */
export const postgresSource = (options: PostgresSourceOptions): Source => ({
  open: Effect.fnUntraced(function* (load) {
    yield* checkSourceOptions(options)
    if (load.maxErrors > 0)
      return yield* Effect.fail(
        usageError("--max-errors would leave parts of transactions out, so a Postgres source takes none."),
      )
    const { from, snapshot, cursorColumn, follow = false, intoSchema } = options
    const server = yield* openSource(from)
    let isRead: SourceDatabase["isSource"] = () => false
    const isSource: SourceDatabase["isSource"] = (name) => isRead(name)
    const open = Effect.tap(
      Effect.suspend(() => openSourceDatabase(load, server, options)),
      (source) => Effect.sync(() => (isRead = source.isSource)),
    )
    const onOwn = (tables: ReadonlyArray<SourceTable>): void => {
      isRead = ({ schema, name }) => tables.some((table) => table.schema === schema && table.name === name)
    }
    return {
      policy: mirrorTables({ mode: snapshot ? "overwrite" : "upsert", intoSchema, isSource, say: load.warn }),
      overwrites: snapshot,
      blame,
      slicer: snapshot ? snapshotSlicer({ load, server, open, onOwn }) : undefined,
      read: Effect.fnUntraced(function* (start) {
        const source = yield* open
        if (snapshot) return yield* readSnapshot(source)
        return yield* cursorColumn === undefined
          ? readChanges(load, source, start, follow)
          : readNewer(source, start, cursorColumn)
      }),
    }
  }),
})
