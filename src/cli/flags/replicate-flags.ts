import { type Command, Option } from "commander"
import type { ObjectFileOptions } from "../../destinations/objects/objects.ts"
import type { GuardOptions } from "../../destinations/tables/options.ts"
import type { PostgresSourceOptions } from "../../sources/postgres/options.ts"
import { type CommonFlags, commandOf } from "./common-flags.ts"
import { type DeadlineFlags, withDeadlineFlags } from "./deadline-flags.ts"
import { type EndlessFlags, withEndlessFlags } from "./endless-flags.ts"
import { commaSeparated } from "./flag-values.ts"
import { withTableGuardFlags } from "./guard-flags.ts"
import { type LabelFlags, labelFlag } from "./label-flag.ts"
import { withObjectFlags } from "./object-flags.ts"
import { type SlicingFlags, withSlicingFlags } from "./temporal-flags.ts"

export interface ReplicateFlags
  extends CommonFlags,
    DeadlineFlags,
    EndlessFlags,
    LabelFlags,
    SlicingFlags,
    ObjectFileOptions,
    Pick<GuardOptions, "schema" | "maxShrink">,
    Partial<PostgresSourceOptions> {
  readonly to?: string
  readonly drop?: boolean
  readonly pipeline?: string
  readonly restart?: boolean
  readonly takeover?: boolean
}

export const addReplicateCommand = (program: Command): void => {
  const command = commandOf(
    program,
    "replicate",
    "copy tables of another Postgres database, and then follow their changes",
  )
    .optionsGroup("What to copy, and where:")
    .addOption(
      new Option("--from <url>", "the source; the variable keeps its password out of the process list").env(
        "LOADLEDGER_FROM",
      ),
    )
    .option("--tables <names>", "as a,b; each is name, schema.name or schema.*", commaSeparated)
    .option("--follow", "stay, and load changes as they are committed, in runs that roll over")
    .option("--snapshot", "without logical replication: replace each table with a new copy")
    .option("--cursor-column <column>", "without logical replication: upsert the rows that are new by this column")
    .option("--into-schema <name>", "put all the copies in this schema (default: each in that of its source)")
    .option("--to <address>", "write the changes as a log to s3://bucket/prefix or to a directory, and no tables")
    .optionsGroup("Naming, resuming and ending the pipeline:")
    .option(
      "--pipeline <name>",
      "default: from the source database's name, --snapshot, --cursor-column, --into-schema and --to",
    )
    .option("--restart", "copy all the tables anew")
    .option("--takeover", "end a run of the pipeline that is still going")
    .addOption(labelFlag())
    .addOption(
      new Option("--drop", "remove the pipeline's slot and publication from the source").conflicts([
        "follow",
        "snapshot",
        "cursorColumn",
        "restart",
      ]),
    )
  withTableGuardFlags(command)
  withObjectFlags(command)
  withDeadlineFlags(command)
  withEndlessFlags(command)
  withSlicingFlags(command)
  command.optionsGroup("Watching the load:").option("--quiet", "print no notices unless it fails")
  command.action(async (flags: ReplicateFlags) => (await import("../commands/replicate.ts")).replicate(flags))
}
