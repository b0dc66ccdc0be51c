import * as Effect from "effect/Effect"
import { counted, duration, quoted } from "../../../domain/text.ts"
import { usageError } from "../../../infra/load-error.ts"
import { Database, pooled } from "../../../infra/postgres/database.ts"
import { decodeConfig, defaultSchemaOf } from "../../../infra/protocols/airbyte/config.ts"
import { databaseName } from "../../../infra/protocols/database-name.ts"
import { readDocument } from "../../../infra/protocols/document.ts"
import { readSingerConfig } from "../../../infra/protocols/singer/config.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { attempt } from "../../load/attempt.ts"
import { airbyteConnector } from "../../sync/airbyte.ts"
import type { Connector } from "../../sync/connector.ts"
import { derivedPipeline, runCommand } from "../../sync/run-command.ts"
import { singerConnector } from "../../sync/singer.ts"
import { deadlinesOf } from "../deadline-flags.ts"
import { type Action, execute } from "../execute.ts"
import { connectorLayer, echoToStdout, failIfStdoutCloses } from "../pipe.ts"
import type { SyncFlags } from "../sync-flags.ts"
import { printJson, say } from "../terminal.ts"

type Command = ReadonlyArray<string>

/** The value of the command's own `--catalog`. */
const catalogIn = (command: Command): string | undefined => {
  const words = command.flatMap((word) => /^(--catalog)=(.*)/s.exec(word)?.slice(1) ?? [word])
  return words.includes("--catalog") ? words[words.lastIndexOf("--catalog") + 1] : undefined
}

/** `schema` is where the connector puts its tables by default. With the database's name, that is the destination. */
const syncWith = <Schema, Meta>(
  connector: Connector<Schema, Meta>,
  schema: string | undefined,
  command: Command,
  flags: SyncFlags,
): Action =>
  Effect.gen(function* () {
    const startedAtMs = performance.now()
    const database = yield* Database
    say(`Using ${database.description}.`)
    const pipeline =
      flags.pipeline ?? derivedPipeline(command, process.cwd(), yield* databaseName(pooled(database, "data")), schema)
    const { restart, takeover, seed } = flags
    const { number: run } = yield* runCommand(connector, {
      command,
      pipeline,
      restart,
      takeover,
      seed,
      deadlines: deadlinesOf(flags),
      echo: echoToStdout,
      say,
    })
    const [view] = yield* Ledger.use((ledger) => ledger.runs({ pipeline, run }))
    const [records, durationMs] = [view?.recordsRead ?? 0, Math.round(performance.now() - startedAtMs)]
    say(`Loaded ${counted(records, "record")} in ${duration(durationMs)}. This was run ${run} of ${quoted(pipeline)}.`)
    if (flags.json) yield* printJson({ pipeline, run, records, durationMs })
  }).pipe(Effect.provide(connectorLayer(flags, connector.location)))

const syncAirbyte = Effect.fnUntraced(function* (command: Command, flags: SyncFlags) {
  const path = flags.catalog ?? catalogIn(command)
  if (path === undefined) return yield* Effect.fail(usageError("Name the configured catalog with --catalog <file>."))
  const catalog = yield* attempt(() => readDocument("catalog", path))
  const config = yield* attempt(() => (flags.config === undefined ? {} : readDocument("config", flags.config)))
  const connector = yield* airbyteConnector({ config, catalog })
  return yield* syncWith(connector, defaultSchemaOf(decodeConfig(config)), command, flags)
})

const syncSinger = Effect.fnUntraced(function* (command: Command, flags: SyncFlags) {
  if (flags.catalog !== undefined) {
    return yield* Effect.fail(
      usageError("--catalog is for Airbyte: add --protocol airbyte, or give a tap its catalog in its own command."),
    )
  }
  const config = yield* attempt(() => readSingerConfig(flags.config === undefined ? [] : [flags.config]))
  return yield* syncWith(yield* singerConnector(config), config.default_target_schema, command, flags)
})

export const sync = (command: Command, flags: SyncFlags): Promise<void> => {
  failIfStdoutCloses()
  const protocol = flags.protocol ?? (command.includes("read") && catalogIn(command) ? "airbyte" : "singer")
  const action = (protocol === "airbyte" ? syncAirbyte : syncSinger)(command, flags)
  return execute(flags, action, "Interrupted. Nothing is half loaded: run the same command to go on.")
}
