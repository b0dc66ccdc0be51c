import * as Effect from "effect/Effect"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import type { LabelFlags } from "./flags/label-flag.ts"

/** The JSON arguments of a call, with the labels of `--label` among them. */
export const labelled =
  (method: string, { label }: LabelFlags) =>
  <Input extends object>(input: Input): Effect.Effect<Input, LedgerError> => {
    if (label === undefined) return Effect.succeed(input)
    if (method !== "start") return Effect.fail(invalidArgument("--label goes with start. A run's labels never change."))
    return "labels" in input
      ? Effect.fail(
          invalidArgument("The labels are given both in the JSON and with --label. Put them all in one place."),
        )
      : Effect.succeed({ ...input, labels: label })
  }
