import { type Command, Option } from "commander"
import type { ObjectFileOptions } from "../../destinations/objects/objects.ts"
import type { GuardOptions } from "../../destinations/tables/options.ts"
import { type CommonFlags, commandOf } from "./common-flags.ts"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { type EndlessFlags, withEndlessFlags } from "./endless-flags.ts"
import { typeAssignment } from "./flag-values.ts"
import { withGuardFlags } from "./guard-flags.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"
import { withObjectFlags } from "./object-flags.ts"

export interface SyncFlags
  extends CommonFlags,
    DeadlineFlags,
    EndlessFlags,
    LabelFlags,
    ObjectFileOptions,
    GuardOptions {
  readonly to?: string
  readonly tables?: boolean
  readonly type?: ObjectFileOptions["types"]
  readonly seed?: string
  readonly protocol?: "airbyte" | "singer"
  readonly config?: string
  readonly catalog?: string
  readonly pipeline?: string
  readonly restart?: boolean
  readonly takeover?: boolean
}

export const addSyncCommand = (program: Command): void => {
  const command = commandOf(
    program,
    "sync <command...>",
    "run an Airbyte source or a Singer tap from its stored cursor, and load it",
  )
    .usage("[options] -- <command...>")
    .optionsGroup("What to load, and where:")
    .addOption(
      new Option("--protocol <name>", "default: airbyte if the command has read and --catalog, else singer").choices([
        "airbyte",
        "singer",
      ]),
    )
    .option("--config <file>", "the destination's config, as for the airbyte or singer command")
    .option("--catalog <file>", "Airbyte's configured catalog (default: the command's own --catalog)")
    .option("--to <address>", "write objects to s3://bucket/prefix or to a directory, and no tables")
    .option("--tables", "with --to: load the tables too")
    .option("--type <column=type>", "with --to: the type of a column in the objects; repeatable", typeAssignment)
    .optionsGroup("Naming and resuming the run:")
    .option("--pipeline <name>", "default: derived from the command, the working folder and the destination")
    .option("--restart", "forget the cursor; rows that were appended stay")
    .addOption(new Option("--seed <pipeline@pin>", "start a new pipeline where another's pin is").conflicts("restart"))
    .option("--takeover", "end a run of the pipeline that is still going")
    .addOption(labelFlag())
  withGuardFlags(command)
  withObjectFlags(command)
  withDeadlineFlags(command)
  withEndlessFlags(command)
  command
    .optionsGroup("Watching the load:")
    .option("--quiet", "print no notices and no logs of the source unless the sync fails")
  command.action(async (words: Array<string>, flags: SyncFlags) =>
    (await import("../commands/sync.ts")).sync(words, flags),
  )
}
