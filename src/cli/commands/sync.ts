import { basename } from "node:path"
import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { counted, duration, quoted } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import { databaseName } from "../../../infra/database/database-name.ts"
import type { Location } from "../../../infra/database/locate.ts"
import { digest } from "../../../infra/digest.ts"
import { catalogIn, decodeCatalog } from "../../../infra/protocols/airbyte/catalog.ts"
import { airbyteLocation, decodeConfig, defaultSchemaOf } from "../../../infra/protocols/airbyte/config.ts"
import { readDocument } from "../../../infra/protocols/document.ts"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { singerLocation } from "../../../infra/protocols/singer/server-settings.ts"
import { objects, storeOptions } from "../../destinations/objects/objects.ts"
import { guardOptions } from "../../destinations/tables/options.ts"
import { postgresTables } from "../../destinations/tables/postgres-tables.ts"
import { conduct } from "../../pipeline/conduct.ts"
import { checkStore } from "../../pipeline/load-files.ts"
import { flagOf, pickOptions } from "../../pipeline/options.ts"
import type { Source } from "../../pipeline/source.ts"
import { airbyteOver } from "../../sources/airbyte.ts"
import { type Channel, commandChannel, connectorChannel } from "../../sources/channel.ts"
import { singerOver } from "../../sources/singer.ts"
import { type Action, execute } from "../execute.ts"
import { deadlinesOf } from "../flags/deadline-flags.ts"
import { endlessOf } from "../flags/endless-flags.ts"
import type { SyncFlags } from "../flags/sync-flags.ts"
import { connectorLayer, echoToStdout, failIfStdoutCloses } from "../pipe.ts"
import { printJson, say } from "../terminal.ts"

type Command = ReadonlyArray<string>

/** One protocol, configured. */
interface Connector {
  readonly source: Source
  /** The database that the config names, if it does. */
  readonly location: Location | undefined
  /** Where its tables go by default. */
  readonly schema: string | undefined
}

type Configuring = Effect.fn.Return<Connector, LoadError>

/** Only the program's own name can be read from it: any argument may be a secret. */
export const derivedPipeline = (command: Command, ...circumstances: ReadonlyArray<unknown>): string => {
  const program = /^[\w.-]{0,40}/.exec(basename(command[0] ?? ""))?.[0]
  return `sync-${program}-${digest(JSON.stringify([command, ...circumstances]), 12)}`
}

const airbyte = Effect.fnUntraced(function* (channel: Channel, command: Command, flags: SyncFlags): Configuring {
  const path = flags.catalog ?? catalogIn(command)
  if (path === undefined) return yield* Effect.fail(usageError("Name the configured catalog with --catalog <file>."))
  const catalog = yield* attempt(() => readDocument("catalog", path))
  const config = yield* attempt(() =>
    decodeConfig(flags.config === undefined ? {} : readDocument("config", flags.config)),
  )
  const source = airbyteOver(channel, yield* attempt(() => decodeCatalog(catalog)), config)
  return { source, location: airbyteLocation(config), schema: defaultSchemaOf(config) }
})

const singer = Effect.fnUntraced(function* (channel: Channel, _: Command, flags: SyncFlags): Configuring {
  if (flags.catalog !== undefined) {
    return yield* Effect.fail(
      usageError("--catalog is for Airbyte: add --protocol airbyte, or give a tap its catalog in its own command."),
    )
  }
  const config = yield* attempt(() => readSingerConfig(flags.config === undefined ? [] : [flags.config]))
  return {
    source: singerOver(channel, config),
    location: yield* singerLocation(config),
    schema: config.default_target_schema,
  }
})

const syncWith = ({ source, location, schema }: Connector, command: Command, flags: SyncFlags): Action =>
  Effect.gen(function* () {
    const startedAtMs = performance.now()
    const database = yield* Database
    say(`Using ${database.description}.`)
    const { to, tables = to === undefined, restart, takeover, seed } = flags
    const circumstances = [process.cwd(), yield* databaseName(pooled(database, "data")), schema]
    const { pipeline, run, read } = yield* conduct({
      pipeline:
        flags.pipeline ?? ((into) => derivedPipeline(command, ...circumstances, ...(to === undefined ? [] : into))),
      source,
      into: [
        ...(tables ? [postgresTables(pickOptions(guardOptions, flags))] : []),
        ...(to === undefined ? [] : [objects(to, { ...pickOptions(storeOptions, flags), types: flags.type })]),
      ],
      rereads: "append",
      restart,
      takeover,
      seed,
      labels: flags.label,
      deadlines: deadlinesOf(flags),
      ...endlessOf(flags),
      onNotice: say,
    })
    const durationMs = Math.round(performance.now() - startedAtMs)
    say(`Loaded ${counted(read, "record")} in ${duration(durationMs)}. This was run ${run} of ${quoted(pipeline)}.`)
    if (flags.json) yield* printJson({ pipeline, run, records: read, durationMs })
  }).pipe(Effect.provide(connectorLayer(flags, location)))

const flawOf = (flags: SyncFlags): string | undefined => {
  if (flags.to === undefined) return flags.type && "--type goes with --to."
  const guard = Object.keys(guardOptions).find((name) => Reflect.get(flags, name) !== undefined)
  return guard && !flags.tables ? `${flagOf(guard)} guards tables, and with --to goes with --tables.` : undefined
}

export const sync = (command: Command, flags: SyncFlags): Promise<void> => {
  failIfStdoutCloses()
  const protocol = flags.protocol ?? (command.includes("read") && catalogIn(command) ? "airbyte" : "singer")
  let unsaved: string | undefined
  const running =
    protocol === "airbyte"
      ? connectorChannel(command, { onLog: say }, (message) => (unsaved = message))
      : commandChannel(command, { onLog: say })
  const channel = { ...running, echo: echoToStdout }
  const flaw = flawOf(flags)
  const action = checkStore(flags).pipe(
    Effect.andThen(flaw ? Effect.fail(usageError(flaw)) : Effect.void),
    Effect.andThen({ airbyte, singer }[protocol](channel, command, flags)),
    Effect.flatMap((connector) => syncWith(connector, command, flags)),
    Effect.onError(() => Effect.sync(() => unsaved !== undefined && say(unsaved))),
    // The sync goes on while the source can still log in. But the next may not, so this one must not look fine.
    Effect.tap(() => (unsaved === undefined ? Effect.void : Effect.fail(usageError(unsaved)))),
  )
  return execute(flags, action, "Interrupted. Nothing is half loaded: run the same command to go on.")
}
