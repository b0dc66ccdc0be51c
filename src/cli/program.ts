import { createRequire } from "node:module"
import { Command } from "commander"
import { withoutPasswords } from "../../domain/text.ts"
import { addAirbyteCommand } from "./airbyte-flags.ts"
import { exitCodes } from "./exit-codes.ts"
import { commandOf } from "./flags.ts"
import { printFailure } from "./json-failure.ts"
import { type LoadFlags, withLoadFlags } from "./load-flags.ts"
import { addQueryCommands } from "./query-flags.ts"
import { addReplicateCommand } from "./replicate-flags.ts"
import { addSingerCommand } from "./singer-flags.ts"
import { addSyncCommand } from "./sync-flags.ts"
import { addWorkerCommand } from "./temporal-flags.ts"
import { addUpkeepCommands } from "./upkeep-flags.ts"

const { version }: { version: string } = createRequire(import.meta.url)("loadledger/package.json")

/** A command's code is loaded only when it runs, so that help and usage errors come at once. */
export const makeProgram = (wantsJson = false): Command => {
  const program = new Command("loadledger")
    .description("Load data into Postgres exactly once, and see why a load is stuck.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode === 0) process.exit(exitCodes.done)
      if (wantsJson) printFailure({ code: "INVALID_ARGUMENT", message, exitCode: exitCodes.usage })
      process.exit(exitCodes.usage)
    })

  program.commandsGroup("Load:")
  withLoadFlags(
    commandOf(
      program,
      "load <input...>",
      "load CSV, JSON, Parquet or xlsx files, folders, globs or s3:// addresses; - is stdin",
    ),
  ).action(async (inputs: Array<string>, flags: LoadFlags) => (await import("./commands/load.ts")).load(inputs, flags))
  addAirbyteCommand(program)
  addSingerCommand(program, version)
  addSyncCommand(program)
  addReplicateCommand(program)
  addWorkerCommand(program)
  addQueryCommands(program.commandsGroup("Look:"))
  addUpkeepCommands(program.commandsGroup("Act:"))
  return program
}

export const main = async (argv: ReadonlyArray<string>): Promise<void> => {
  // What follows -- is a source's own command.
  const own = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv
  await makeProgram(own.includes("--json")).parseAsync(argv)
}
