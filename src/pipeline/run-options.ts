import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { RunSettings } from "../../domain/load-api.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { flawOfLabels } from "../../domain/messages/labels.ts"
import { choiceOption, countOption, functionOption, option, switchOption } from "./options.ts"

/** The options of every load. The ledger checks the seed, the deadlines, `rollover` and `retain`, when it starts the run. */
export const runOptions = {
  pipeline: option(Schema.String, "a name"),
  maxErrors: countOption(0),
  batchRows: countOption(1),
  restart: switchOption,
  takeover: switchOption,
  seed: option(Schema.Unknown, "pipeline@pin"),
  deadlines: option(Schema.Unknown, "deadlines"),
  rollover: option(Schema.Unknown, "limits"),
  retain: option(Schema.Unknown, "limits"),
  labels: option(Schema.Unknown, "labels"),
  rereads: choiceOption(["append"]),
  onNotice: functionOption,
}

export const checkRunSettings = (
  { seed, restart, deadlines, labels }: RunSettings,
  overwrites = false,
): Effect.Effect<void, LoadError> => {
  const flaw = flawOfLabels(labels)
  if (flaw) return Effect.fail(usageError(flaw))
  if (seed !== undefined && (restart || overwrites))
    return Effect.fail(
      usageError("--restart and --mode overwrite load from the beginning, and --seed from a pin. Choose one."),
    )
  return deadlines && "parkAfterMs" in deadlines
    ? Effect.fail(usageError("A load of files or of any other source parks nothing."))
    : Effect.void
}
