import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { maxNameBytes } from "../../../infra/tables/names.ts"
import { checkOptions, type LoadError, option, switchOption, usageError } from "../../kit.ts"

/** The options of `postgresSource`. Each is a flag of `loadledger replicate`, and docs/replicate.md describes them. */
export interface PostgresSourceOptions {
  /** The source's URL. */
  readonly from: string
  /** Each is `name`, `schema.name` or `schema.*`. */
  readonly tables: ReadonlyArray<string>
  /** Stays, and loads changes as they are committed. */
  readonly follow?: boolean | undefined
  /** Without logical replication: replaces each table with a new copy. */
  readonly snapshot?: boolean | undefined
  /** Without logical replication: upserts the rows that have at least the highest value of this column so far. */
  readonly cursorColumn?: string | undefined
  /** The schema for all the copies. By default each has that of its source. */
  readonly intoSchema?: string | undefined
}

const name = Schema.NonEmptyString.check(Schema.makeFilter((text) => !text.includes("\0")))

export const sourceOptions = {
  from: option(Schema.String, "a URL"),
  tables: option(Schema.NonEmptyArray(name), "a list of tables, such as orders,sales.*"),
  follow: switchOption,
  snapshot: switchOption,
  cursorColumn: option(name, "a column"),
  intoSchema: option(name.check(Schema.makeFilter((text) => Buffer.byteLength(text) <= maxNameBytes)), "a schema"),
}

const flawOf = ({
  from,
  tables,
  follow,
  snapshot,
  cursorColumn,
}: Partial<PostgresSourceOptions>): string | undefined => {
  if (from === undefined) return "Name the source with --from."
  if (tables === undefined) return "Name the tables with --tables."
  const ways = [follow && "--follow", snapshot && "--snapshot", cursorColumn && "--cursor-column"].filter(Boolean)
  return ways.length > 1 ? `${ways.join(" and ")} are different ways to read a source. Choose one.` : undefined
}

export const checkSourceOptions = (options: Partial<PostgresSourceOptions>): Effect.Effect<void, LoadError> =>
  Effect.andThen(checkOptions("postgresSource", sourceOptions, options), () => {
    const flaw = flawOf(options)
    return flaw ? Effect.fail(usageError(flaw)) : Effect.void
  })
