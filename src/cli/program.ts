import { createRequire } from "node:module"
import { Command, Help } from "commander"
import { withoutPasswords } from "../../domain/text.ts"
import { exitCodes } from "./exit-codes.ts"
import { addAirbyteCommand } from "./flags/airbyte-flags.ts"
import { addCommonFlags } from "./flags/common-flags.ts"
import { addLoadCommand } from "./flags/load-flags.ts"
import { addHistoryCommands, addWatchingCommands } from "./flags/query-flags.ts"
import { addReplicateCommand } from "./flags/replicate-flags.ts"
import { addSingerCommand } from "./flags/singer-flags.ts"
import { addSyncCommand } from "./flags/sync-flags.ts"
import { addWorkerCommand } from "./flags/temporal-flags.ts"
import { addCallCommand, addCorrectingCommands, addUpkeepCommands } from "./flags/upkeep-flags.ts"
import { printFailure } from "./json-failure.ts"

const { version }: { version: string } = createRequire(import.meta.url)("loadledger/package.json")

/** A command's code is loaded only when it runs, so that help and usage errors come at once. */
export const makeProgram = (wantsJson = false): Command => {
  const program = new Command("loadledger")
    .description("Load data into Postgres exactly once, and see why a load is stuck.")
    .version(version)
    .configureHelp({ subcommandTerm: (command) => new Help().subcommandTerm(command).replace(" [options]", "") })
    .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode === 0) process.exit(exitCodes.done)
      if (wantsJson) printFailure({ code: "INVALID_ARGUMENT", message, exitCode: exitCodes.usage })
      process.exit(exitCodes.usage)
    })

  program.commandsGroup("Load data:")
  addLoadCommand(program)
  addSyncCommand(program)
  addReplicateCommand(program)
  program.commandsGroup("Load for another tool:")
  addAirbyteCommand(program)
  addSingerCommand(program, version)
  addWorkerCommand(program)
  addCallCommand(program)
  addWatchingCommands(program.commandsGroup("Watch a run, and see why it is stuck or slow:"))
  addHistoryCommands(program.commandsGroup("See what was loaded:"))
  addCorrectingCommands(program.commandsGroup("Step in:"))
  addUpkeepCommands(program.commandsGroup("Look after the ledger:"))
  for (const command of program.commands) addCommonFlags(command)
  program.commandsGroup("Get help:").helpCommand("help [command]", "show a command's flags")
  return program
}

export const main = async (argv: ReadonlyArray<string>): Promise<void> => {
  // What follows -- is a source's own command.
  const own = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv
  await makeProgram(own.includes("--json")).parseAsync(argv)
}
