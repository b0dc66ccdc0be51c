import { Argument, type Command } from "commander"
import { type Method, methods } from "../../calls/methods.ts"
import { type CommonFlags, commandOf, type RunFlags, runCommandOf } from "./common-flags.ts"
import { milliseconds, once, wholeNumber } from "./flag-values.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"

export interface PruneFlags extends CommonFlags {
  readonly keep?: number
  readonly olderThan?: number
  readonly dryRun?: boolean
  readonly archive?: string
}

export interface UndoFlags extends RunFlags, LabelFlags {
  readonly file?: string
  readonly yes?: boolean
}

export interface CallFlags extends RunFlags, LabelFlags {
  readonly host?: string
}

export const addCorrectingCommands = (program: Command): void => {
  commandOf(program, "flush <pipeline>", "close the batches that the live run's checkpoints wait for").action(
    async (pipeline: string, flags: CommonFlags) => (await import("../commands/flush.ts")).flush(pipeline, flags),
  )
  commandOf(program, "detach <pipeline> <output>", "give up one output of the live run, so that the others can go on")
    .requiredOption("--reason <text>", "why, for the log")
    .action(async (pipeline: string, output: string, flags: CommonFlags & { reason: string }) =>
      (await import("../commands/detach.ts")).detach(pipeline, output, flags),
    )
  commandOf(program, "undo <pipeline>", "remove the rows of files that were loaded with --lineage")
    .option("--run <n>", "the files that this run loaded", once(wholeNumber))
    .option("--file <path>", "this file, or all of this archive", once(String))
    .option("--yes", "remove them; without it, only show what would go")
    .addOption(labelFlag("give the undo's own run a label"))
    .action(async (pipeline: string, flags: UndoFlags) => (await import("../commands/undo.ts")).undo(pipeline, flags))
}

export const addUpkeepCommands = (program: Command): void => {
  commandOf(program, "prune [pipeline]", "remove the runs that nothing needs any more")
    .option("--keep <n>", "also keep the newest n runs", wholeNumber)
    .option("--older-than <time>", "remove only runs that ended longer ago than this, such as 30d", milliseconds)
    .option("--archive <file>", "first write the runs' events and rejects to this new file")
    .option("--dry-run", "print what would go, and change nothing")
    .action(async (pipeline: string | undefined, flags: PruneFlags) =>
      (await import("../commands/prune.ts")).prune(pipeline, flags),
    )
  commandOf(
    program,
    "pin <pipeline> <name>",
    "name the newest released checkpoint, to keep it and to seed from it",
  ).action(async (pipeline: string, name: string, flags: CommonFlags) =>
    (await import("../commands/pins.ts")).pin(pipeline, name, flags),
  )
  commandOf(program, "unpin <pipeline> <name>", "remove a pin").action(
    async (pipeline: string, name: string, flags: CommonFlags) =>
      (await import("../commands/pins.ts")).unpin(pipeline, name, flags),
  )
  commandOf(program, "pins [pipeline]", "list pins").action(async (pipeline: string | undefined, flags: CommonFlags) =>
    (await import("../commands/pins.ts")).pins(pipeline, flags),
  )
  commandOf(program, "projections", "list projections, with their lag and last error").action(
    async (flags: CommonFlags) => (await import("../commands/projections.ts")).projections(flags),
  )
  commandOf(program, "drop-projection <name>", "forget a projection, so that prune waits for it no more").action(
    async (name: string, flags: CommonFlags) =>
      (await import("../commands/projections.ts")).dropProjection(name, flags),
  )
  runCommandOf(program, "rebuild [pipeline]", "make the projections again from the logs", "all").action(
    async (pipeline: string | undefined, flags: RunFlags) =>
      (await import("../commands/rebuild.ts")).rebuild(pipeline, flags),
  )
  commandOf(program, "migrate", "create or upgrade the ledger's schema").action(async (flags: CommonFlags) =>
    (await import("../commands/migrate.ts")).migrate(flags),
  )
}

export const addCallCommand = (program: Command): void => {
  commandOf(program, "call <pipeline>", "make one call of the API, with JSON in and out, as from a job engine")
    .addArgument(new Argument("<method>").choices(methods))
    .argument("[json]", "the call's arguments as one object; - reads it from stdin", "{}")
    .option("--run <n>", "the run's number, which start returns", wholeNumber)
    .option("--host <name>", "the host to call as")
    .addOption(labelFlag("with start: give the run a label"))
    .action(async (pipeline: string, method: Method, json: string, flags: CallFlags) =>
      (await import("../commands/call.ts")).call(pipeline, method, json, flags),
    )
}
