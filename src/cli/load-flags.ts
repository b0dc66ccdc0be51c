import { type Command, InvalidArgumentError, Option } from "commander"
import { outputFormats } from "../load/object-options.ts"
import type { LoadOptions } from "../load/options.ts"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { commaSeparated, repeatable, wholeNumber } from "./flags.ts"
import { type ServeFlags, withServeFlags } from "./serve-flags.ts"

export interface LoadFlags extends ServeFlags, DeadlineFlags, Omit<LoadOptions, "inputs" | "nulls" | "types"> {
  readonly null?: LoadOptions["nulls"]
  readonly type?: LoadOptions["types"]
  readonly dryRun?: boolean
  readonly serve?: boolean
}

const typeAssignment = (text: string, earlier: LoadOptions["types"]): LoadOptions["types"] => {
  const [, column, type] = /^(.+)=(.+)$/.exec(text) ?? []
  if (column === undefined || type === undefined)
    throw new InvalidArgumentError("It takes column=type, as in zip=text.")
  return { ...earlier, [column]: type }
}

const units: Readonly<Record<string, number>> = { "": 0, k: 1, m: 2, g: 3, t: 4 }

/** 8MiB and 8M are powers of 1,024, and 8MB of 1,000. */
const size = (text: string): number => {
  const [, amount, unit = "", suffix] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(ib|b)?|b)?$/.exec(text.toLowerCase()) ?? []
  if (amount === undefined) throw new InvalidArgumentError("It takes a size such as 8MiB, 500KiB or 1GiB.")
  return Math.round(Number(amount) * (suffix === "b" ? 1000 : 1024) ** (units[unit] ?? 0))
}

const delimiter = (text: string): string => (/^(tab|\\t)$/i.test(text) ? "\t" : text)

const withOwnFlags = (command: Command): Command =>
  command
    .option("--table <name>", "the table to fill, as name or schema.name; created if missing")
    .option("--to <address>", "write objects to s3://bucket/prefix or to a directory, alone or beside --table")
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
    .optionsGroup("Objects (with --to):")
    .addOption(new Option("--output-format <format>", "the objects' format (default: jsonl)").choices(outputFormats))
    .option("--gzip", "compress JSONL or CSV objects")
    .option("--part-size <size>", "the size of an uploaded part (default: 10MiB)", size)
    .option("--object-size <size>", "the input that makes one object and checkpoint (default: 200MiB)", size)
    .option("--endpoint <url>", "an S3 server other than AWS's")
    .option("--region <name>", "the bucket's region")
    .option("--path-style", "put the bucket in the URL's path, not in its host name")
    .optionsGroup("Runs:")
    .option("--pipeline <name>", "the name that the load resumes by (default: the table's, or the location of --to)")
    .option("--restart", "forget what has been loaded; rows already appended stay")
    .option("--seed <pipeline@pin>", "start a new pipeline where another's pin is")
    .option("--takeover", "start even if the previous run is alive, and fence it")
    .option("--partitions <n>", "how many batches are written side by side (default: 2)", wholeNumber)
    .option("--partition-by <column>", "deal rows to the partitions by this column, and keep figures for skew")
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

export const withLoadFlags = (command: Command): Command =>
  withServeFlags(
    withDeadlineFlags(withOwnFlags(command))
      .optionsGroup("Watching:")
      .option("--serve", "serve the live page while the load runs"),
  )
