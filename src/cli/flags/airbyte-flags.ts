import { Argument, type Command, Option } from "commander"
import type { PipeFlags } from "../pipe.ts"
import { commandOf } from "./common-flags.ts"
import { withDeadlineFlags } from "./deadline-flags.ts"
import { withEndlessFlags } from "./endless-flags.ts"
import { labelFlag } from "./label-flag.ts"

const operations = ["spec", "check", "write"] as const

export type Operation = (typeof operations)[number]

export interface AirbyteFlags extends PipeFlags, Partial<Record<Operation, boolean>> {
  readonly config?: string
  readonly catalog?: string
}

/** Adds `airbyte`. Airbyte names an operation either way: `write`, or `--write`. */
export const addAirbyteCommand = (program: Command): void => {
  const command: Command = commandOf(program, "airbyte", "be an Airbyte destination for Postgres")
    .addArgument(new Argument("[operation]").choices(operations))
    .optionsGroup("What to load, and where:")
    .option("--config <file>", "the destination's settings, for check and write")
    .option("--catalog <file>", "the configured catalog, for write")
    .option("--trust-eof", "let the end of input replace tables, though the source sends no stream status")
    .optionsGroup("Naming and resuming the run:")
    .option("--pipeline <name>", "the pipeline's name (default: a fresh one)")
    .option("--takeover", "fence a run of the pipeline that is still alive")
    .addOption(labelFlag())
  withDeadlineFlags(command)
  withEndlessFlags(command)
  for (const operation of operations) command.addOption(new Option(`--${operation}`).hideHelp())
  command.action(async (named: Operation | undefined, flags: AirbyteFlags) => {
    const [operation, ...others] = operations.filter((name) => name === named || flags[name])
    if (!operation || others.length > 0) command.error("error: name one operation: spec, check or write")
    return (await import("../commands/airbyte.ts")).airbyte(operation, flags)
  })
}
