import { createRequire } from "node:module"
import { Command } from "commander"
import { withoutPasswords } from "../../domain/text.ts"
import { addAirbyteCommand } from "./airbyte-flags.ts"
import { exitCodes } from "./exit-codes.ts"
import { type CommonFlags, commandOf, type RunFlags, wholeNumber } from "./flags.ts"
import { type LoadFlags, withLoadFlags } from "./load-flags.ts"
import { addSingerCommand } from "./singer-flags.ts"
import { addSyncCommand } from "./sync-flags.ts"

const { version }: { version: string } = createRequire(import.meta.url)("loadledger/package.json")

/** A command's code is loaded only when it runs, so that help and usage errors come at once. */
export const makeProgram = (): Command => {
  const program = new Command("loadledger")
    .description("Load data into Postgres exactly once, and see why a load is stuck.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? exitCodes.done : exitCodes.usage))
  const command = (usage: string, description: string): Command => commandOf(program, usage, description)
  const onRun = (usage: string, description: string, runs = "the newest"): Command =>
    command(usage, description).option("--run <n>", `the run's number (default: ${runs})`, wholeNumber)

  withLoadFlags(command("load <input...>", "load CSV, TSV, JSONL or JSON files, folders or globs; - is stdin")).action(
    async (inputs: Array<string>, flags: LoadFlags) => (await import("./commands/load.ts")).load(inputs, flags),
  )
  addAirbyteCommand(program)
  addSingerCommand(program, version)
  addSyncCommand(program)
  command("status [pipeline]", "show each pipeline's newest run, or all runs of one").action(
    async (pipeline: string | undefined, flags: CommonFlags) =>
      (await import("./commands/status.ts")).status(pipeline, flags),
  )
  onRun("report <pipeline>", "print the debug report").action(async (pipeline: string, flags: RunFlags) =>
    (await import("./commands/report.ts")).report(pipeline, flags),
  )
  onRun("events <pipeline>", "print a run's log").action(async (pipeline: string, flags: RunFlags) =>
    (await import("./commands/events.ts")).events(pipeline, flags),
  )
  onRun("checkpoints <pipeline>", "list a run's checkpoints with their receipts").action(
    async (pipeline: string, flags: RunFlags) =>
      (await import("./commands/checkpoints.ts")).checkpoints(pipeline, flags),
  )
  command("detach <pipeline> <output>", "give up one output of the live run, so that the others can go on")
    .requiredOption("--reason <text>", "why, for the log")
    .action(async (pipeline: string, output: string, flags: CommonFlags & { reason: string }) =>
      (await import("./commands/detach.ts")).detach(pipeline, output, flags),
    )
  onRun("cursor <pipeline>", "print where the pipeline resumes").action(async (pipeline: string, flags: RunFlags) =>
    (await import("./commands/cursor.ts")).cursor(pipeline, flags),
  )
  onRun("verify [pipeline]", "check the projections against the log, the balance, and the row count", "all").action(
    async (pipeline: string | undefined, flags: RunFlags) =>
      (await import("./commands/verify.ts")).verify(pipeline, flags),
  )
  onRun("rebuild [pipeline]", "make the projections again from the logs", "all").action(
    async (pipeline: string | undefined, flags: RunFlags) =>
      (await import("./commands/rebuild.ts")).rebuild(pipeline, flags),
  )
  command("migrate", "create or upgrade the ledger's schema").action(async (flags: CommonFlags) =>
    (await import("./commands/migrate.ts")).migrate(flags),
  )
  command("sql <query>", "run SQL on the database").action(async (query: string, flags: CommonFlags) =>
    (await import("./commands/sql.ts")).sql(query, flags),
  )
  return program
}

export const main = async (argv: ReadonlyArray<string>): Promise<void> => {
  await makeProgram().parseAsync(argv)
}
