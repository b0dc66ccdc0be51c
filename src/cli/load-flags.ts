import { type Command, InvalidArgumentError, Option } from "commander"
import type { LoadOptions } from "../load/options.ts"
import { type CommonFlags, commaSeparated, repeatable, wholeNumber } from "./flags.ts"

export interface LoadFlags extends CommonFlags, Omit<LoadOptions, "inputs" | "nulls" | "types"> {
  readonly null?: LoadOptions["nulls"]
  readonly type?: LoadOptions["types"]
  readonly dryRun?: boolean
}

const typeAssignment = (text: string, earlier: LoadOptions["types"]): LoadOptions["types"] => {
  const [, column, type] = /^(.+)=(.+)$/.exec(text) ?? []
  if (column === undefined || type === undefined)
    throw new InvalidArgumentError("It takes column=type, as in zip=text.")
  return { ...earlier, [column]: type }
}

const delimiter = (text: string): string => (/^(tab|\\t)$/i.test(text) ? "\t" : text)

export const withLoadFlags = (command: Command): Command =>
  command
    .requiredOption("--table <name>", "the table to fill, as name or schema.name; created if missing")
    .addOption(
      new Option("--mode <mode>", "how rows meet the table (default: append)").choices([
        "append",
        "upsert",
        "overwrite",
      ]),
    )
    .option("--key <columns>", "for upsert: the columns that identify a row, as a,b", commaSeparated)
    .option("--max-errors <n>", "put up to n bad records in the rejects view instead of stopping", wholeNumber)
    .option("--dry-run", "print how the input would be read and the table it would make, and load nothing")
    .optionsGroup("Runs:")
    .option("--pipeline <name>", "the name that the load resumes by (default: the table's)")
    .option("--restart", "forget what has been loaded; rows already appended stay")
    .option("--takeover", "start even if the previous run is alive, and fence it")
    .option("--partitions <n>", "how many batches are written side by side (default: 2)", wholeNumber)
    .option("--batch-rows <n>", "the most rows in one batch and checkpoint (default: 50000)", wholeNumber)
    .optionsGroup("Reading (guessed unless given):")
    .addOption(new Option("--format <format>", "the input's format").choices(["csv", "jsonl", "json"]))
    .option("--encoding <name>", "such as utf-8, utf-16le or windows-1252")
    .option("--delimiter <character>", "what separates CSV fields; tab for a tab", delimiter)
    .option("--skip-rows <n>", "lines above the header", wholeNumber)
    .option("--skip-after-header <n>", "rows between the header and the data, such as units", wholeNumber)
    .option("--skip-footer <n>", "rows at the end that are not data, such as totals", wholeNumber)
    .option("--columns <names>", "the columns of a CSV file that has no header, as a,b", commaSeparated)
    .option("--no-trim", "keep spaces around unquoted CSV values")
    .option("--null <text>", "a text that means no value; repeatable", repeatable)
    .option("--decimal <mark>", 'the decimal mark: "." or ","')
    .option("--thousands <mark>", "the mark between thousands")
    .option("--date-format <format>", "such as DD/MM/YYYY or MM/DD/YYYY")
    .optionsGroup("Columns:")
    .option("--type <column=type>", "the Postgres type of a new column; repeatable", typeAssignment)
    .option("--all-text", "make every new column text")
    .option("--evolve", "add and widen columns even in a table that you made")
    .option("--ignore-unknown", "leave out fields that the table has no column for")
