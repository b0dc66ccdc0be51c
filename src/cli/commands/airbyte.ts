import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { messageOf } from "../../../domain/errors.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { withoutPasswords } from "../../../domain/text.ts"
import { Database } from "../../../infra/database/database.ts"
import { decodeCatalog } from "../../../infra/protocols/airbyte/catalog.ts"
import { checkWritable } from "../../../infra/protocols/airbyte/check.ts"
import { airbyteLocation, decodeConfig, defaultSchemaOf } from "../../../infra/protocols/airbyte/config.ts"
import { specification } from "../../../infra/protocols/airbyte/spec.ts"
import { readDocument } from "../../../infra/protocols/document.ts"
import { airbyteOver } from "../../sources/airbyte.ts"
import { type Action, execute, exitCodeOf } from "../execute.ts"
import { exitCodes } from "../exit-codes.ts"
import type { AirbyteFlags, Operation } from "../flags/airbyte-flags.ts"
import { connectorLayer, runPipe } from "../pipe.ts"
import { printJson } from "../terminal.ts"

const documentOf = (flags: AirbyteFlags, flag: "config" | "catalog"): Effect.Effect<unknown, LoadError> => {
  const path = flags[flag]
  return path === undefined
    ? Effect.fail(usageError(`Name the ${flag} with --${flag} <file>.`))
    : attempt(() => readDocument(flag, path))
}

const failureTypes = new Map<number, string>([
  [exitCodes.usage, "config_error"],
  [exitCodes.tryAgain, "transient_error"],
])

const printTrace = (error: unknown): Effect.Effect<void> =>
  printJson({
    type: "TRACE",
    trace: {
      type: "ERROR",
      emitted_at: Date.now(),
      error: {
        message: withoutPasswords(messageOf(error)),
        failure_type: failureTypes.get(exitCodeOf(error)) ?? "system_error",
      },
    },
  })

const printStatus = (connectionStatus: object): Effect.Effect<void> =>
  printJson({ type: "CONNECTION_STATUS", connectionStatus })

const check = (flags: AirbyteFlags): Action =>
  Effect.gen(function* () {
    const document = yield* documentOf(flags, "config")
    const config = yield* attempt(() => decodeConfig(document))
    const trial = Database.use((database) => checkWritable(database, defaultSchemaOf(config)))
    yield* Effect.provide(trial, connectorLayer(flags, airbyteLocation(config)))
  }).pipe(
    Effect.matchEffect({
      onSuccess: () => printStatus({ status: "SUCCEEDED" }),
      onFailure: ({ message }) => printStatus({ status: "FAILED", message: withoutPasswords(message) }),
    }),
  )

const write = Effect.fnUntraced(function* (flags: AirbyteFlags) {
  const [settings, catalog] = [yield* documentOf(flags, "config"), yield* documentOf(flags, "catalog")]
  const [config, streams] = yield* attempt(() => [decodeConfig(settings), decodeCatalog(catalog)] as const)
  yield* runPipe(
    "airbyte",
    airbyteLocation(config),
    (channel) => airbyteOver(channel, streams, config, flags.trustEof),
    flags,
  )
})

const actions: Record<Operation, (flags: AirbyteFlags) => Action> = {
  spec: () => printJson({ type: "SPEC", spec: specification }),
  check,
  write,
}

export const airbyte = (operation: Operation, flags: AirbyteFlags): Promise<void> =>
  execute(
    // Whatever is on stdout is taken for a message of the protocol.
    { ...flags, json: false },
    Effect.onError(actions[operation](flags), (cause) =>
      Cause.hasInterruptsOnly(cause) ? Effect.void : printTrace(Cause.squash(cause)),
    ),
    "Interrupted. The records of every state that was echoed are loaded.",
  )
