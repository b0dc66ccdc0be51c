import { type Command, InvalidArgumentError, Option } from "commander"
import type { LoadOptions } from "../../pipeline/load-files.ts"
import { commandOf } from "./common-flags.ts"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { type EndlessFlags, withEndlessFlags } from "./endless-flags.ts"
import { commaSeparated, milliseconds, repeatable, typeAssignment, wholeNumber } from "./flag-values.ts"
import { withGuardFlags } from "./guard-flags.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"
import { withObjectFlags } from "./object-flags.ts"
import { type ServeFlags, withServeFlags } from "./serve-flags.ts"
import { type SlicingFlags, withSlicingFlags } from "./temporal-flags.ts"

export interface LoadFlags
  extends ServeFlags,
    DeadlineFlags,
    EndlessFlags,
    LabelFlags,
    SlicingFlags,
    Omit<LoadOptions, "inputs" | "labels" | "nulls" | "types"> {
  readonly null?: LoadOptions["nulls"]
  readonly type?: LoadOptions["types"]
  readonly dryRun?: boolean
  readonly serve?: boolean
}

const renaming = (text: string, earlier: LoadOptions["rename"]): LoadOptions["rename"] => {
  const pairs = /^[^=,]+=[^=,]+(,[^=,]+=[^=,]+)+$/.test(text) ? text.split(",") : [text]
  return pairs.reduce((all, pair) => {
    const [, old, name] = /^(.+)=(.+)$/.exec(pair) ?? []
    if (old === undefined || name === undefined) throw new InvalidArgumentError("It takes old=new, as in qty=quantity.")
    return { ...all, [old.trim()]: name.trim() }
  }, earlier)
}

const delimiter = (text: string): string => (/^(tab|\\t)$/i.test(text) ? "\t" : text)

const withTargetFlags = (command: Command): Command =>
  command
    .optionsGroup("Where the rows go:")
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
    .option("--lineage", "add columns that say which file and line each row came from")
    .option("--dry-run", "print how the input would be read and the table it would make, and load nothing")

const withInputFlags = (command: Command): Command =>
  command
    .optionsGroup("Choosing files:")
    .addOption(
      new Option("--identity <rule>", "path takes a file that has moved for a new one (default: content)").choices([
        "content",
        "path",
      ]),
    )
    .option("--replace", "swap the rows of a loaded file that has changed; needs --lineage")
    .option("--min-age <time>", "leave files that changed less than this long ago, such as 30s", milliseconds)
    .option("--allow-empty", "succeed although there are no files, or only empty ones")
    .option("--all-formats", "load a folder's Parquet, xlsx, zip and zstd files even beside CSV and JSON")
    .option("--sheet <name>", "the sheet of a workbook (default: the first)")
    .option("--max-expansion <n>", "how many times its size an archive may grow to (default: 200)", wholeNumber)
    .optionsGroup("Reading files (guessed unless given):")
    .addOption(new Option("--format <format>", "the input's format").choices(["csv", "jsonl", "json"]))
    .option("--encoding <name>", "such as utf-8, utf-16le or windows-1252")
    .option("--delimiter <character>", "what separates CSV fields; tab for a tab", delimiter)
    .option("--skip-rows <n>", "lines above the header", wholeNumber)
    .option("--skip-after-header <n>", "rows between the header and the data, such as units", wholeNumber)
    .option("--skip-footer <n>", "rows at the end that are not data, such as totals", wholeNumber)
    .option("--columns <names>", "the columns of a CSV file that has no header, as a,b", commaSeparated)
    .option("--no-trim", "keep spaces around unquoted CSV values")
    .option("--quote <mark>", 'none reads quotes in CSV as text; " says that they enclose fields')
    .option("--escape <mark>", "a backslash, if that escapes characters in CSV, as in MySQL's exports")
    .option("--keep-blank-rows", "load rows without values as NULLs")
    .option("--pad-rows", "fill the missing fields of short CSV rows with NULL")
    .option("--records-at <path>", "where the records are in a JSON document, as data or result.items")
    .option("--null <text>", "a text that means no value; repeatable", repeatable)
    .option("--decimal <mark>", 'the decimal mark: "." or ","')
    .option("--thousands <mark>", "the mark between thousands")
    .option("--date-format <format>", "such as DD/MM/YYYY or MM/DD/YY, where YY is 1970 to 2069")
    .optionsGroup("Shaping columns:")
    .option("--select <fields>", "load only these fields, as a,b", commaSeparated)
    .option("--exclude <fields>", "leave these fields out, also from rejects", commaSeparated)
    .option("--rename <old=new>", "give a field another name; repeatable", renaming)
    .option("--flatten", "give each member of a nested object a column, as a__b")
    .option("--type <column=type>", "the Postgres type of a new column; repeatable", typeAssignment)
    .option("--all-text", "make every new column text")
    .option("--evolve", "add and widen columns even in a table that you made")
    .option("--ignore-unknown", "leave out fields that the table has no column for")

const withRunFlags = (command: Command): Command =>
  command
    .optionsGroup("Naming and resuming the run:")
    .option("--pipeline <name>", "the name that the load resumes by (default: the table's, or the location of --to)")
    .option("--restart", "forget what has been loaded; rows already appended stay")
    .option("--seed <pipeline@pin>", "start a new pipeline where another's pin is")
    .option("--takeover", "start even if the previous run is alive, and fence it")
    .addOption(labelFlag())
    .optionsGroup("Tuning:")
    .option("--partitions <n>", "how many batches are written side by side (default: 2)", wholeNumber)
    .option("--partition-by <column>", "deal rows to the partitions by this column, and keep figures for skew")
    .option("--batch-rows <n>", "the most rows in one batch and checkpoint (default: 50000)", wholeNumber)

export const addLoadCommand = (program: Command): void => {
  const command = commandOf(
    program,
    "load <input...>",
    "load CSV, JSON, Parquet or xlsx files, folders, globs or s3:// addresses; - is stdin",
  )
  withTargetFlags(command)
  withInputFlags(command)
  withGuardFlags(command)
  withObjectFlags(command)
  withRunFlags(command)
  withDeadlineFlags(command)
  withEndlessFlags(command)
  withSlicingFlags(command)
  command
    .optionsGroup("Watching the load:")
    .option("--quiet", "print nothing unless the load fails or rejects records")
    .option("--serve", "serve the live page while the load runs")
  withServeFlags(command)
  command.action(async (inputs: Array<string>, flags: LoadFlags) =>
    (await import("../commands/load.ts")).load(inputs, flags),
  )
}
