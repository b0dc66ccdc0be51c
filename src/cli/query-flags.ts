import type { Command } from "commander"
import { type CommonFlags, commandOf, type RunFlags, runCommandOf } from "./flags.ts"

/** The commands that only read. */
export const addQueryCommands = (program: Command): void => {
  commandOf(program, "status [pipeline]", "show each pipeline's newest run, or all runs of one").action(
    async (pipeline: string | undefined, flags: CommonFlags) =>
      (await import("./commands/status.ts")).status(pipeline, flags),
  )
  runCommandOf(program, "report <pipeline>", "print the debug report").action(
    async (pipeline: string, flags: RunFlags) => (await import("./commands/report.ts")).report(pipeline, flags),
  )
  runCommandOf(program, "events <pipeline>", "print a run's log").action(async (pipeline: string, flags: RunFlags) =>
    (await import("./commands/events.ts")).events(pipeline, flags),
  )
  runCommandOf(program, "checkpoints <pipeline>", "list checkpoints with their durations and receipts", "all").action(
    async (pipeline: string, flags: RunFlags) =>
      (await import("./commands/checkpoints.ts")).checkpoints(pipeline, flags),
  )
  runCommandOf(program, "cursor <pipeline>", "print where the pipeline resumes").action(
    async (pipeline: string, flags: RunFlags) => (await import("./commands/cursor.ts")).cursor(pipeline, flags),
  )
  runCommandOf(program, "hosts <pipeline>", "show how far each host of a run has got").action(
    async (pipeline: string, flags: RunFlags) => (await import("./commands/hosts.ts")).hosts(pipeline, flags),
  )
  runCommandOf(program, "skew <pipeline>", "show how evenly keyed tasks are loaded, and why").action(
    async (pipeline: string, flags: RunFlags) => (await import("./commands/skew.ts")).skew(pipeline, flags),
  )
  commandOf(program, "pins [pipeline]", "list pins").action(async (pipeline: string | undefined, flags: CommonFlags) =>
    (await import("./commands/pins.ts")).pins(pipeline, flags),
  )
  runCommandOf(
    program,
    "verify [pipeline]",
    "check the projections against the log, the balance, and the row count",
    "all",
  ).action(async (pipeline: string | undefined, flags: RunFlags) =>
    (await import("./commands/verify.ts")).verify(pipeline, flags),
  )
}
