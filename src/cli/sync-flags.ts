import { type Command, Option } from "commander"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { type CommonFlags, commandOf } from "./flags.ts"

export interface SyncFlags extends CommonFlags, DeadlineFlags {
  readonly seed?: string
  readonly protocol?: "airbyte" | "singer"
  readonly config?: string
  readonly catalog?: string
  readonly pipeline?: string
  readonly restart?: boolean
  readonly takeover?: boolean
}

export const addSyncCommand = (program: Command): Command =>
  withDeadlineFlags(
    commandOf(
      program,
      "sync <command...>",
      "run an Airbyte source or a Singer tap from its stored cursor, and load it",
    ),
  )
    .usage("[options] -- <command...>")
    .addOption(
      new Option("--protocol <name>", "default: airbyte if the command has read and --catalog, else singer").choices([
        "airbyte",
        "singer",
      ]),
    )
    .option("--config <file>", "the destination's config, as for the airbyte or singer command")
    .option("--catalog <file>", "Airbyte's configured catalog (default: the command's own --catalog)")
    .option("--pipeline <name>", "default: derived from the command, the working folder and the destination")
    .option("--restart", "forget the cursor; rows that were appended stay")
    .addOption(new Option("--seed <pipeline@pin>", "start a new pipeline where another's pin is").conflicts("restart"))
    .option("--takeover", "end a run of the pipeline that is still going")
    .action(async (command: Array<string>, flags: SyncFlags) =>
      (await import("./commands/sync.ts")).sync(command, flags),
    )
