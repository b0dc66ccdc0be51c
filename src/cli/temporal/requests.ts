import { resolve } from "node:path"
import * as Effect from "effect/Effect"
import type { RunSettings } from "../../../domain/load-api.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import { readRequest } from "../../../infra/ledger/dispatch.ts"
import { sourceAddress } from "../../../infra/protocols/postgres/link.ts"
import { isInBucket } from "../../../infra/storage/input/input.ts"
import { bucketAt, openObjectStore } from "../../../infra/storage/open-store.ts"
import { resolveTable } from "../../../infra/tables/table-name.ts"
import type { GuardOptions } from "../../destinations/tables/options.ts"
import { postgresTables } from "../../destinations/tables/postgres-tables.ts"
import type { Doing } from "../../pipeline/context.ts"
import { type LoadOptions, loadFields, partsOfLoad } from "../../pipeline/load-files.ts"
import { pickOptions, serverOptions } from "../../pipeline/options.ts"
import type { Source } from "../../pipeline/source.ts"
import type { PostgresSourceOptions } from "../../sources/postgres/options.ts"
import { postgresSource } from "../../sources/postgres/postgres-source.ts"
import type { LoadFinder } from "../../temporal/activities.ts"
import { UnknownLoad } from "../../temporal/told.ts"

// What a command leaves in the ledger for the workers. It is JSON, and holds no password.

interface SnapshotOptions
  extends Pick<PostgresSourceOptions, "tables" | "intoSchema">,
    Pick<GuardOptions, "schema" | "maxShrink">,
    Pick<RunSettings, "restart" | "takeover" | "labels"> {
  /** Its host, port and database. A worker has its own way in. */
  readonly source: string
}

export type CommandRequest = { readonly pipeline: string; readonly sliceSize: number | undefined } & (
  | { readonly files: LoadOptions }
  | { readonly snapshot: SnapshotOptions }
)

/** The name by which a workflow asks for one. */
export const commandLoad = "command"

const anywhere = (path: string): string => (isInBucket(path) ? path : resolve(path))

/** A worker has another working directory, and may have another search path. */
export const requestOfFiles = Effect.fnUntraced(function* (
  options: LoadOptions,
  sliceSize: number | undefined,
): Doing<CommandRequest> {
  const session = pooled(yield* Database, "ledger")
  // An address with a password in it is refused, and must not be stored first.
  for (const address of [...options.inputs, options.to ?? ""].filter(isInBucket)) yield* bucketAt(address, options)
  const table = options.table === undefined ? undefined : yield* resolveTable(session, options.table)
  const to = options.to && (/^\w+:\/\//.test(options.to) ? options.to : resolve(options.to))
  const files = {
    ...pickOptions(loadFields, options),
    inputs: options.inputs.map(anywhere),
    table: table?.sql,
    to,
    deadlines: undefined,
  }
  const pipeline =
    options.pipeline ?? table?.label ?? (yield* openObjectStore(to ?? "", pickOptions(serverOptions, options))).location
  return { pipeline, sliceSize, files }
})

export const placeOfSource = (url: string): Effect.Effect<string, LoadError> =>
  Effect.map(sourceAddress(url), ({ endpoints }) =>
    [
      ...new Set(
        endpoints.flatMap(({ ways }) => ways.map(({ host, port, database }) => `${host}:${port}/${database}`)),
      ),
    ].join(),
  )

const snapshotOf = ({ source, tables, intoSchema }: SnapshotOptions, from: string | undefined): Source => ({
  open: Effect.fnUntraced(function* (load, name) {
    if (from === undefined || (yield* placeOfSource(from)) !== source)
      return yield* Effect.fail(
        usageError(
          `The source is ${printable(source)}. Give each worker a URL of that database, in LOADLEDGER_FROM or with --from.`,
        ),
      )
    return yield* postgresSource({ from, tables, intoSchema, snapshot: true }).open(load, name)
  }),
})

/** `from` is the worker's own URL of the source. */
export const commandFinder =
  (from: string | undefined): LoadFinder =>
  ({ load, input }) =>
    Effect.gen(function* () {
      if (load !== commandLoad)
        return yield* Effect.fail(
          new UnknownLoad("`loadledger worker` runs only the loads of commands. Give your own another task queue."),
        )
      const request = (yield* readRequest(pooled(yield* Database, "ledger"), String(input))) as
        | CommandRequest
        | undefined
      if (!request)
        return yield* Effect.fail(
          new UnknownLoad(
            "A worker has another database than the command. Give them all the same, or each database a --task-queue.",
          ),
        )
      const { pipeline, sliceSize } = request
      if ("files" in request) return { ...partsOfLoad(request.files), pipeline, sliceSize }
      const { schema, maxShrink, restart, takeover, labels } = request.snapshot
      const [source, into] = [snapshotOf(request.snapshot, from), [postgresTables({ schema, maxShrink })]]
      return { pipeline, sliceSize, source, into, restart, takeover, labels }
    })
