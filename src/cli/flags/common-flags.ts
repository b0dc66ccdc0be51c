import type { Command } from "commander"
import { wholeNumber } from "./flag-values.ts"

/** The flags of every command. */
export interface CommonFlags {
  readonly db?: string
  readonly json?: boolean
  readonly debug?: boolean
  /** Of the commands that load. */
  readonly quiet?: boolean
}

export interface RunFlags extends CommonFlags {
  readonly run?: number
}

export const commandOf = (program: Command, usage: string, description: string): Command =>
  program.command(usage).description(description)

/** Adds a command that is about one run, or by default about `runs`. */
export const runCommandOf = (program: Command, usage: string, description: string, runs = "the newest"): Command =>
  commandOf(program, usage, description).option("--run <n>", `the run's number (default: ${runs})`, wholeNumber)

/** The help shows groups in the order in which they were added, so these are added last. */
export const addCommonFlags = (command: Command): Command =>
  command
    .optionsGroup("Every command:")
    .option("--db <url|dir>", "a postgres:// URL, or a directory for the embedded database")
    .option("--json", "print the result as JSON")
    .option("--debug", "log debug reports, and show the stack of an error")
    .helpOption("-h, --help", "show this help")
