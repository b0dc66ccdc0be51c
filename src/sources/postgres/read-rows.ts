import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { isNowhere } from "../../../domain/state/resume-point.ts"
import { quoted } from "../../../domain/text.ts"
import { digest } from "../../../infra/digest.ts"
import { copyRows } from "../../../infra/protocols/postgres/copy-rows.ts"
import { type Link, literal } from "../../../infra/protocols/postgres/link.ts"
import { openSnapshot } from "../../../infra/protocols/postgres/snapshot.ts"
import { ownRowsOf, type SourceTable, streamOf } from "../../../infra/protocols/postgres/source-table.ts"
import { quoteName } from "../../../infra/tables/names.ts"
import { attempt, type Doing, type Reading, type SourceItem, type Start, usageError } from "../../kit.ts"
import type { SourceDatabase } from "./source-database.ts"

// The two ways that need no logical replication. Both read all the tables under one snapshot, and commit them together.

type Items = AsyncGenerator<ReadonlyArray<SourceItem>>

export const readSnapshot = Effect.fnUntraced(function* (source: SourceDatabase): Doing<Reading> {
  const wanted = yield* attempt(() => source.tables(() => undefined))
  async function* items(): Items {
    const { link, tables } = await openSnapshot(source.server, wanted)
    for (const table of tables) yield* copyRows(link, await source.mirror(table), { role: "snapshot" })
    link.close()
  }
  return { items: items(), afresh: wanted.map(streamOf) }
})

/** For each stream: a digest of what the value goes with, and the highest value so far. */
const Marks = Schema.fromJsonString(
  Schema.Struct({ highest: Schema.Array(Schema.Tuple([Schema.String, Schema.String, Schema.NullOr(Schema.String)])) }),
)
type Mark = (typeof Marks.Type)["highest"][number]

/** Another column, or another table of that name, is read from its start. So is one whose columns have changed. */
const definitionOf = ({ id, columns }: SourceTable, column: string): string =>
  digest(JSON.stringify([id, column, columns.map(({ number, name, type }) => [number, name, type])]), 12)

const obstacleTo = (table: SourceTable, column: string): string | undefined => {
  const name = quoted(streamOf(table))
  const key = table.columns.filter((one) => table.primaryKey?.columns.includes(one.name))
  if (key.length === 0 || key.some(({ generated }) => generated !== null))
    return `--cursor-column upserts by the primary key, and ${name} has none that can be copied. Use --snapshot for it.`
  return table.columns.some((one) => one.name === column)
    ? undefined
    : `--cursor-column names ${quoted(column)}, which ${name} lacks.`
}

const highestIn = async (link: Link, table: SourceTable, column: string): Promise<string | null> => {
  const name = quoteName(column)
  const [row] = await link.run(
    `select ${name} as value from ${ownRowsOf(table)} where ${name} is not null order by 1 desc limit 1`,
  )
  return row?.value ?? null
}

/** Rows that tie with the highest value, or have none, are read again each time, since more of them may have come. */
export const readNewer = Effect.fnUntraced(function* (
  source: SourceDatabase,
  start: Start,
  column: string,
): Doing<Reading> {
  const wanted = yield* attempt(() => source.tables((table) => obstacleTo(table, column)))
  const before = Option.getOrUndefined(Schema.decodeUnknownOption(Marks)(start.point.sharedCursor))
  if (!before && !isNowhere(start.point))
    return yield* Effect.fail(
      usageError(
        "The pipeline has not been loaded by --cursor-column so far. Pass --restart, or name another --pipeline.",
      ),
    )
  if (!start.takesRepeats("", { stream: "", fields: [], syntax: "values", hasHeader: true, mode: "upsert" }))
    return yield* Effect.fail(
      usageError(
        "--cursor-column reads rows that tie on the column again, and only tables can take them twice. Load into tables alone.",
      ),
    )
  const markOf = (table: SourceTable): Mark | undefined =>
    before?.highest.find(
      ([stream, definition]) => stream === streamOf(table) && definition === definitionOf(table, column),
    )

  async function* items(): Items {
    const { link, tables } = await openSnapshot(source.server, wanted)
    const highest: Array<Mark> = []
    for (const table of tables) {
      const [name, from] = [quoteName(column), markOf(table)?.[2] ?? undefined]
      const condition = from === undefined ? undefined : `${name} >= ${literal(from)} or ${name} is null`
      yield* copyRows(link, await source.mirror(table), { role: "newer", condition })
      highest.push([streamOf(table), definitionOf(table, column), await highestIn(link, table, column)])
    }
    link.close()
    yield [{ cursor: JSON.stringify({ highest }) }]
  }
  return { items: items(), afresh: wanted.filter((table) => !markOf(table)).map(streamOf) }
})
