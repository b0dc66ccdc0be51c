import { type Command, InvalidArgumentError, Option } from "commander"
import { batchStates } from "../../../domain/counts.ts"
import { batchStatuses } from "../../../domain/read/batch-statuses.ts"
import { parseMoment } from "../../../domain/read/moment.ts"
import type { BatchFilter } from "../../../domain/read/views.ts"
import { type CommonFlags, commandOf, type RunFlags, runCommandOf } from "./common-flags.ts"
import { commaSeparated, milliseconds, wholeNumber } from "./flag-values.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"
import { type ServeFlags, withServeFlags } from "./serve-flags.ts"

export interface StatusFlags extends CommonFlags, LabelFlags {
  readonly watch?: boolean
  readonly last?: number
}

export interface ReportFlags extends RunFlags {
  readonly at?: number | Date
}

export interface EventFlags extends RunFlags {
  readonly follow?: boolean
  readonly allRuns?: boolean
  readonly after?: string
  readonly type?: ReadonlyArray<string>
  readonly stream?: string
  readonly task?: string
  readonly partition?: number
}

export interface BatchFlags extends RunFlags, Pick<BatchFilter, "stream" | "task" | "partition" | "state" | "status"> {
  readonly olderThan?: number
}

export interface RejectFlags extends RunFlags {
  readonly export?: string
}

const moment = (text: string): number | Date => {
  const at = parseMoment(text)
  if (at !== undefined) return at
  throw new InvalidArgumentError("It takes an event's number, or a time such as 2026-01-31T14:30:00Z.")
}

export const addWatchingCommands = (program: Command): void => {
  commandOf(program, "status [pipeline]", "show each pipeline's newest run, or all runs of one")
    .option("--watch", "keep the table up to date")
    .option("--last <n>", "only the pipeline's newest n runs", wholeNumber)
    .addOption(labelFlag("only runs with this label"))
    .action(async (pipeline: string | undefined, flags: StatusFlags) =>
      (await import("../commands/status.ts")).status(pipeline, flags),
    )
  runCommandOf(program, "explain <pipeline>", "say what holds a run up").action(
    async (pipeline: string, flags: RunFlags) => (await import("../commands/explain.ts")).explain(pipeline, flags),
  )
  withServeFlags(commandOf(program, "serve", "serve a live page, the queries as JSON, and metrics"))
    .option("--write", "also take the methods of `call` as POST /api/call/METHOD; it needs a token")
    .action(async (flags: ServeFlags) => (await import("../commands/serve.ts")).serve(flags))
  runCommandOf(program, "report <pipeline>", "print the debug report")
    .option("--at <seq|time>", "as it stood after that event, or at that time", moment)
    .action(async (pipeline: string, flags: ReportFlags) =>
      (await import("../commands/report.ts")).report(pipeline, flags),
    )
  runCommandOf(program, "batches <pipeline>", "list a run's batches, each with its state and since when")
    .optionsGroup("Filtering:")
    .addOption(new Option("--state <state>", "only those in this state").choices(batchStates))
    .addOption(new Option("--status <status>", "only those with this status").choices(batchStatuses))
    .option("--older-than <time>", "only those that have been in their state this long, such as 1m", milliseconds)
    .option("--stream <name>", "only those of this stream")
    .option("--task <name>", "only those of this task")
    .option("--partition <n>", "only those of this partition", wholeNumber)
    .action(async (pipeline: string, flags: BatchFlags) =>
      (await import("../commands/batches.ts")).batches(pipeline, flags),
    )
  runCommandOf(program, "hosts <pipeline>", "show how far each host of a run has got").action(
    async (pipeline: string, flags: RunFlags) => (await import("../commands/hosts.ts")).hosts(pipeline, flags),
  )
  runCommandOf(program, "skew <pipeline>", "show how evenly keyed tasks are loaded, and why").action(
    async (pipeline: string, flags: RunFlags) => (await import("../commands/skew.ts")).skew(pipeline, flags),
  )
}

export const addHistoryCommands = (program: Command): void => {
  runCommandOf(program, "files <pipeline>", "list the files that a pipeline has taken", "all").action(
    async (pipeline: string, flags: RunFlags) => (await import("../commands/files.ts")).files(pipeline, flags),
  )
  runCommandOf(program, "rejects <pipeline>", "list rejects by reason", "all")
    .option("--export <file>", "write them to this new file in their source's format, to be corrected and loaded")
    .action(async (pipeline: string, flags: RejectFlags) =>
      (await import("../commands/rejects.ts")).rejects(pipeline, flags),
    )
  runCommandOf(program, "checkpoints <pipeline>", "list checkpoints with their durations and receipts", "all").action(
    async (pipeline: string, flags: RunFlags) =>
      (await import("../commands/checkpoints.ts")).checkpoints(pipeline, flags),
  )
  runCommandOf(program, "cursor <pipeline>", "print where the pipeline resumes").action(
    async (pipeline: string, flags: RunFlags) => (await import("../commands/cursor.ts")).cursor(pipeline, flags),
  )
  runCommandOf(program, "events <pipeline>", "print a run's log")
    .option("--follow", "go on until the run closes")
    .option("--all-runs", "go on into the runs after it; without --follow or --run, begin with the oldest")
    .addOption(
      new Option("--after <position>", "go on behind an event that --json printed")
        .conflicts("run")
        .implies({ allRuns: true }),
    )
    .optionsGroup("Filtering:")
    .option("--type <types>", "only these types, as a,b", commaSeparated)
    .option("--stream <name>", "only those about this stream")
    .option("--task <name>", "only those about this task")
    .option("--partition <n>", "only those about this partition", wholeNumber)
    .action(async (pipeline: string, flags: EventFlags) =>
      (await import("../commands/events.ts")).events(pipeline, flags),
    )
  runCommandOf(
    program,
    "verify [pipeline]",
    "check the projections against the log, the balance, and the row count",
    "all",
  ).action(async (pipeline: string | undefined, flags: RunFlags) =>
    (await import("../commands/verify.ts")).verify(pipeline, flags),
  )
  commandOf(program, "sql <query>", "run SQL on the database").action(async (query: string, flags: CommonFlags) =>
    (await import("../commands/sql.ts")).sql(query, flags),
  )
}
