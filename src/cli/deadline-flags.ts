import { type Command, InvalidArgumentError } from "commander"
import type { Deadlines } from "../../domain/api.ts"

export interface DeadlineFlags {
  readonly flushAfter?: number
  readonly failAfter?: number
  readonly stopWithin?: number
}

const unitsMs: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

export const milliseconds = (text: string): number => {
  const [, amount, unit = ""] = /^(\d{1,7}(?:\.\d+)?) ?(ms|[smhd])$/.exec(text) ?? []
  if (text === "0") return 0
  if (amount === undefined) throw new InvalidArgumentError("It takes a time such as 500ms, 30s, 5m, 2h or 7d.")
  return Math.round(Number(amount) * (unitsMs[unit] ?? 1))
}

export const withDeadlineFlags = (command: Command): Command =>
  command
    .optionsGroup("Deadlines:")
    .option(
      "--flush-after <time>",
      "close the batches of a checkpoint that has waited this long (default: 60s)",
      milliseconds,
    )
    .option("--fail-after <time>", "fail the run if a checkpoint waits this long, and say who owed what", milliseconds)
    .option("--stop-within <time>", "on a signal, wait this long for marked checkpoints (default: 5s)", milliseconds)
    .optionsGroup("Options:")

export const deadlinesOf = ({ flushAfter, failAfter, stopWithin = 5000 }: DeadlineFlags): Deadlines => ({
  flushAfterMs: flushAfter,
  failAfterMs: failAfter,
  stopWithinMs: stopWithin,
})
