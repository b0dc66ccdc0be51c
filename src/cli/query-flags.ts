import { type Command, InvalidArgumentError } from "commander"
import { parseMoment } from "../../domain/moment.ts"
import { type CommonFlags, commandOf, commaSeparated, type RunFlags, runCommandOf, wholeNumber } from "./flags.ts"
import { type ServeFlags, withServeFlags } from "./serve-flags.ts"

export interface StatusFlags extends CommonFlags {
  readonly watch?: boolean
}

export interface ReportFlags extends RunFlags {
  readonly at?: number | Date
}

export interface EventFlags extends RunFlags {
  readonly follow?: boolean
  readonly type?: ReadonlyArray<string>
  readonly stream?: string
  readonly task?: string
  readonly partition?: number
}

const moment = (text: string): number | Date => {
  const at = parseMoment(text)
  if (at !== undefined) return at
  throw new InvalidArgumentError("It takes an event's number, or a time such as 2026-01-31T14:30:00Z.")
}

/** The commands that only read. */
export const addQueryCommands = (program: Command): void => {
  commandOf(program, "status [pipeline]", "show each pipeline's newest run, or all runs of one")
    .option("--watch", "keep the table up to date")
    .action(async (pipeline: string | undefined, flags: StatusFlags) =>
      (await import("./commands/status.ts")).status(pipeline, flags),
    )
  runCommandOf(program, "explain <pipeline>", "say what holds a run up").action(
    async (pipeline: string, flags: RunFlags) => (await import("./commands/explain.ts")).explain(pipeline, flags),
  )
  withServeFlags(commandOf(program, "serve", "serve a live page, the queries as JSON, and metrics")).action(
    async (flags: ServeFlags) => (await import("./commands/serve.ts")).serve(flags),
  )
  runCommandOf(program, "report <pipeline>", "print the debug report")
    .option("--at <seq|time>", "as it stood after that event, or at that time", moment)
    .action(async (pipeline: string, flags: ReportFlags) =>
      (await import("./commands/report.ts")).report(pipeline, flags),
    )
  runCommandOf(program, "events <pipeline>", "print a run's log")
    .option("--follow", "go on until the run closes")
    .option("--type <types>", "only these types, as a,b", commaSeparated)
    .option("--stream <name>", "only those about this stream")
    .option("--task <name>", "only those about this task")
    .option("--partition <n>", "only those about this partition", wholeNumber)
    .action(async (pipeline: string, flags: EventFlags) =>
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
