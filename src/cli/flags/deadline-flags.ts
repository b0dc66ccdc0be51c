import type { Command } from "commander"
import type { Deadlines } from "../../../domain/api.ts"
import { milliseconds } from "./flag-values.ts"

export interface DeadlineFlags {
  readonly flushAfter?: number
  readonly failAfter?: number
  readonly stopWithin?: number
}

export const withDeadlineFlags = (command: Command): Command =>
  command
    .optionsGroup("Setting deadlines:")
    .option(
      "--flush-after <time>",
      "close the batches of a checkpoint that has waited this long (default: 60s)",
      milliseconds,
    )
    .option("--fail-after <time>", "fail the run if a checkpoint waits this long, and say who owed what", milliseconds)
    .option("--stop-within <time>", "on a signal, wait this long for marked checkpoints (default: 5s)", milliseconds)

export const deadlinesOf = ({ flushAfter, failAfter, stopWithin = 5000 }: DeadlineFlags): Deadlines => ({
  flushAfterMs: flushAfter,
  failAfterMs: failAfter,
  stopWithinMs: stopWithin,
})
