import { type Command, InvalidArgumentError } from "commander"
import type { Endless, Retain, Rollover } from "../../../domain/api.ts"
import { milliseconds, wholeNumber } from "./flag-values.ts"

export interface EndlessFlags {
  readonly rolloverEvents?: number | undefined
  readonly rolloverAfter?: number | undefined
  readonly retain?: Retain | undefined
}

const aboveZero =
  (parse: (text: string) => number) =>
  (text: string): number => {
    const limit = parse(text)
    if (limit > 0) return limit
    throw new InvalidArgumentError("It must be above 0.")
  }

/** It may be given twice, once in each form. */
const retained = (text: string, earlier: Retain = {}): Retain => {
  if (/^\d+$/.test(text)) return { ...earlier, runs: wholeNumber(text) }
  try {
    return { ...earlier, olderThanMs: milliseconds(text) }
  } catch {
    throw new InvalidArgumentError("It takes a number of runs, or a time such as 12h or 7d.")
  }
}

export const withEndlessFlags = (command: Command): Command =>
  command
    .optionsGroup("Running without end:")
    .option("--rollover-events <n>", "go on in a new run once the log has so many events", aboveZero(wholeNumber))
    .option("--rollover-after <time>", "go on in a new run after this long", aboveZero(milliseconds))
    .option("--retain <runs|time>", "prune the pipeline, down to so many runs or those of this last time", retained)

/** `usual` holds where neither of the flags for a roll-over is given. */
export const endlessOf = (
  { rolloverEvents: events, rolloverAfter: afterMs, retain }: EndlessFlags,
  usual?: Rollover,
): Endless => ({ rollover: (events ?? afterMs) === undefined ? usual : { events, afterMs }, retain })
