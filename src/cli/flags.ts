import { type Command, InvalidArgumentError } from "commander"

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

export const wholeNumber = (text: string): number => {
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw new InvalidArgumentError("It takes a whole number.")
}

/** A flag that is given again adds to its list. */
export const commaSeparated = (text: string, earlier: ReadonlyArray<string> = []): ReadonlyArray<string> => [
  ...earlier,
  ...text.split(",").map((item) => item.trim()),
]

export const repeatable = (text: string, earlier: ReadonlyArray<string> = []): ReadonlyArray<string> => [
  ...earlier,
  text,
]

/** Adds a command with the flags that all have. */
export const commandOf = (program: Command, usage: string, description: string): Command =>
  program
    .command(usage)
    .description(description)
    .optionsGroup("Common options:")
    .option("--db <url|dir>", "a postgres:// URL, or a directory for the embedded database")
    .option("--json", "print the result as JSON")
    .option("--debug", "log debug reports, and show the stack of an error")
    .optionsGroup("Options:")

/** Adds a command that is about one run, or by default about `runs`. */
export const runCommandOf = (program: Command, usage: string, description: string, runs = "the newest"): Command =>
  commandOf(program, usage, description).option("--run <n>", `the run's number (default: ${runs})`, wholeNumber)
