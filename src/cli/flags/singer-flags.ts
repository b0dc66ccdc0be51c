import { type Command, Option } from "commander"
import type { PipeFlags } from "../pipe.ts"
import { commandOf } from "./common-flags.ts"
import { withDeadlineFlags } from "./deadline-flags.ts"
import { withEndlessFlags } from "./endless-flags.ts"
import { repeatable } from "./flag-values.ts"
import { labelFlag } from "./label-flag.ts"

export interface SingerFlags extends PipeFlags {
  readonly config?: ReadonlyArray<string>
  readonly about?: boolean
  readonly format?: "text" | "json" | "markdown"
}

export const addSingerCommand = (program: Command, version: string): void => {
  const command = commandOf(
    program,
    "singer",
    "be a Singer target: load a tap's output, and print each state once it is safe",
  )
    .optionsGroup("What to load, and where:")
    .option("--config <file|ENV>", "target-postgres's settings; ENV reads TARGET_POSTGRES_* (repeatable)", repeatable)
    .option("--input <file>", "read the messages from a file, not from stdin")
    .optionsGroup("Naming and resuming the run:")
    .option("--pipeline <name>", "keep the books and the cursor under this name (default: a fresh one)")
    .option("--takeover", "end a run of the pipeline that is still going")
    .addOption(labelFlag())
  withDeadlineFlags(command)
  withEndlessFlags(command)
  command
    .optionsGroup("Describing the target:")
    .option("--about", "describe the target and its settings")
    .addOption(new Option("--format <format>", "the format of --about").choices(["text", "json", "markdown"]))
    .action(async (flags: SingerFlags) => (await import("../commands/singer.ts")).singer(flags, version))
}
