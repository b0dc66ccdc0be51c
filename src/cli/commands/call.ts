import { text } from "node:stream/consumers"
import * as Effect from "effect/Effect"
import { makeCall, notAnObject, parseInput } from "../../calls/calls.ts"
import { callsLayer } from "../../calls/layer.ts"
import type { Method } from "../../calls/methods.ts"
import { execute } from "../execute.ts"
import type { CallFlags } from "../flags/upkeep-flags.ts"
import { labelled } from "../labelled-call.ts"
import { printJson } from "../terminal.ts"

const stdin = Effect.tryPromise({ try: () => text(process.stdin), catch: notAnObject })

export const call = (pipeline: string, method: Method, json: string, flags: CallFlags): Promise<void> =>
  execute(
    { ...flags, json: true },
    Effect.flatMap(
      Effect.flatMap(json === "-" ? stdin : Effect.succeed(json), parseInput).pipe(
        Effect.flatMap(labelled(method, flags)),
      ),
      (input) =>
        makeCall(method, { pipeline, run: flags.run, host: flags.host }, input).pipe(
          Effect.flatMap(printJson),
          Effect.provide(callsLayer(flags.db)),
        ),
    ),
  )
