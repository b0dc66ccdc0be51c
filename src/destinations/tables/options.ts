import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { type Mode, modes } from "../../../domain/rows/row-schema.ts"
import type { ColumnOptions } from "../../../infra/tables/inferred/policy.ts"
import { schemaRules } from "../../../infra/tables/policy.ts"
import { aFunction, choiceOption, countOption, type LoadError, option, switchOption, usageError } from "../../kit.ts"

/** What keeps a bad input from harming a table, whatever the source. */
export interface GuardOptions extends Pick<ColumnOptions, "schema"> {
  /** For an overwrite: the share of the table's rows that it may lose, such as `"50%"`. */
  readonly maxShrink?: string | undefined
  /** For an upsert: the column whose highest value wins, also against the row in the table. */
  readonly newestBy?: string | undefined
  /** For an upsert: `"column=value"`. A record that has this value deletes the row with its key. */
  readonly deleteWhen?: string | undefined
}

/** Where rows go, and how they meet those that are there. docs/tables.md describes each option. */
export interface TableOptions extends ColumnOptions, GuardOptions {
  /** Adds the columns `_source_file`, `_source_line`, `_loaded_at` and `_source_id`. */
  readonly lineage?: boolean | undefined
  /** `name` or `schema.name`, or the way to one for each stream. By default a stream's table has the stream's name. */
  readonly table?: string | ((stream: string) => string) | undefined
  /** By default, as a tap or a connector asks, and otherwise `"append"`. */
  readonly mode?: Mode | undefined
  /** For an upsert: the columns that identify a row, or the way to them for each stream. */
  readonly key?: ReadonlyArray<string> | ((stream: string) => ReadonlyArray<string>) | undefined
  /** How many batches are written side by side, where that is safe. 2 by default. */
  readonly partitions?: number | undefined
  /** Appends rows that no cursor covers, although the next run will read and append them again. */
  readonly rereads?: "append" | undefined
}

export const columnOptions = {
  types: option(Schema.Record(Schema.String, Schema.String), "a Postgres type for each of some columns"),
  allText: switchOption,
}

export const guardOptions = {
  schema: choiceOption(schemaRules),
  maxShrink: option(Schema.String.check(Schema.isPattern(/^(100|\d\d?(\.\d+)?) ?%$/)), "a percentage, such as 50%"),
  newestBy: option(Schema.NonEmptyString, "a column"),
  deleteWhen: option(Schema.String.check(Schema.isPattern(/^[^=]+=.*\S/s)), "column=value, as in op=delete"),
}

export const tableOptions = {
  ...guardOptions,
  lineage: switchOption,
  table: option(Schema.Union([Schema.String, aFunction]), "a name, or a function that gives one for each stream"),
  mode: choiceOption(modes),
  key: option(
    Schema.Union([Schema.Array(Schema.String), aFunction]),
    "a list of columns, or a function that gives one for each stream",
  ),
  ...columnOptions,
  evolve: switchOption,
  ignoreUnknown: switchOption,
  partitions: countOption(1),
  partitionBy: option(Schema.String, "a column"),
  rereads: choiceOption(["append"]),
}

export const partitionsOnTemporal = (): LoadError =>
  usageError("--partition-by cannot go with --temporal, where it is slices that share out the rows. Leave it out.")

export const needsKey = "--mode upsert needs --key, the columns that identify a row."

/** Refuses options that contradict each other. A source that `declaresKeys` needs none from the user. */
export const checkTableOptions = (options: TableOptions, declaresKeys = false): Effect.Effect<void, LoadError> => {
  const { mode, key = [], partitionBy } = options
  const adds = options.evolve || (options.schema !== undefined && options.schema !== "freeze")
  const mayBe = (wanted: Mode): boolean => mode === wanted || (mode === undefined && declaresKeys)
  const hasKey = typeof key === "function" || key.length > 0
  const flaw = [
    mode === "upsert" && !hasKey && !declaresKeys && needsKey,
    mode !== "upsert" && hasKey && "--key goes with --mode upsert.",
    (partitionBy === "" || (partitionBy !== undefined && mode === "overwrite")) &&
      "--partition-by names a column of --table, and goes with append or upsert.",
    adds &&
      options.ignoreUnknown &&
      `${options.evolve ? "--evolve" : `--schema ${options.schema}`} adds unknown columns and --ignore-unknown leaves them out. Choose one.`,
    options.evolve &&
      (options.schema ?? "evolve") !== "evolve" &&
      `--evolve and --schema ${options.schema} contradict each other. Choose one.`,
    options.maxShrink !== undefined && !mayBe("overwrite") && "--max-shrink goes with --mode overwrite.",
    options.newestBy !== undefined && !mayBe("upsert") && "--newest-by goes with --mode upsert.",
    options.deleteWhen !== undefined && !mayBe("upsert") && "--delete-when goes with --mode upsert.",
  ].find(Boolean)
  return flaw ? Effect.fail(usageError(flaw)) : Effect.void
}
