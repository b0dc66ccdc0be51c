import { type Command, Option } from "commander"
import type { ObjectFileOptions } from "../destinations/objects/objects.ts"
import type { GuardOptions } from "../destinations/tables/options.ts"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { type EndlessFlags, withEndlessFlags } from "./endless-flags.ts"
import { type CommonFlags, commandOf } from "./flags.ts"
import { withGuardFlags } from "./guard-flags.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"
import { typeAssignment } from "./load-flags.ts"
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

const withOwnFlags = (program: Command): Command =>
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
    .option("--to <address>", "write objects to s3://bucket/prefix or to a directory, and no tables")
    .option("--tables", "with --to: load the tables too")
    .option("--type <column=type>", "with --to: the type of a column in the objects; repeatable", typeAssignment)
    .option("--pipeline <name>", "default: derived from the command, the working folder and the destination")
    .option("--restart", "forget the cursor; rows that were appended stay")
    .addOption(new Option("--seed <pipeline@pin>", "start a new pipeline where another's pin is").conflicts("restart"))
    .option("--takeover", "end a run of the pipeline that is still going")
    .addOption(labelFlag())
    .option("--quiet", "print no notices and no logs of the source unless the sync fails")

export const addSyncCommand = (program: Command): Command =>
  withEndlessFlags(withObjectFlags(withGuardFlags(withOwnFlags(program)))).action(
    async (command: Array<string>, flags: SyncFlags) => (await import("./commands/sync.ts")).sync(command, flags),
  )
