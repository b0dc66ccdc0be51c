import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { sum } from "../../../domain/counts.ts"
import type { LedgerError } from "../../../domain/errors.ts"
import type { Connection } from "../../postgres/database.ts"
import type { Table } from "./catalog.ts"
import type { Column } from "./column.ts"
import { definitionOf } from "./ddl.ts"
import { type BadRecord, type Block, badRecord, trailers } from "./encode.ts"
import { upsertRows } from "./merge.ts"
import { nameList, quoteName } from "./names.ts"
import { sift, type WriteRange } from "./sift.ts"
import type { TableName } from "./table-name.ts"

/** Part of a block: its rows from `from` up to `to`. */
interface Slice {
  readonly block: Block
  readonly from: number
  readonly to: number
}

export const rowsIn = (blocks: ReadonlyArray<Block>): number => sum(blocks, (block) => block.spans.length)

/** Rows are numbered through all the blocks of a chunk. */
const slicesOf = (blocks: ReadonlyArray<Block>, from: number, to: number): ReadonlyArray<Slice> => {
  let first = 0
  return blocks.flatMap((block) => {
    const slice = { block, from: Math.max(0, from - first), to: Math.min(block.spans.length, to - first) }
    first += block.spans.length
    return slice.from < slice.to ? [slice] : []
  })
}

/** Neighbours with the same columns, which one statement can serve. */
const runsOf = (
  slices: ReadonlyArray<Slice>,
): ReadonlyArray<{ columns: ReadonlyArray<Column>; slices: Array<Slice> }> => {
  const runs: Array<{ columns: ReadonlyArray<Column>; slices: Array<Slice> }> = []
  for (const slice of slices) {
    const last = runs.at(-1)
    if (last && nameList(last.columns) === nameList(slice.block.columns)) last.slices.push(slice)
    else runs.push({ columns: slice.block.columns, slices: [slice] })
  }
  return runs
}

/** COPY gives a column its default only by leaving it out, so rows that omit different columns go separately. */
const copySlices = Effect.fnUntraced(function* (
  connection: Connection,
  table: string,
  slices: ReadonlyArray<Slice>,
  extras: number,
) {
  const groups = new Map<string, Array<Buffer>>()
  const add = ({ block, from, to }: Slice, omitted: ReadonlyArray<Column> = []): void => {
    const names = [
      ...block.columns.filter((column) => !omitted.includes(column)).map(({ name }) => name),
      ...trailers.slice(0, extras),
    ]
    const list = names.map(quoteName).join(", ")
    const group = groups.get(list) ?? []
    groups.set(list, group)
    group.push(block.data.subarray(block.ends[from - 1] ?? 0, block.ends[to - 1]))
  }
  for (const slice of slices) {
    if (slice.block.omitted.size === 0) add(slice)
    else
      for (let row = slice.from; row < slice.to; row++)
        add({ ...slice, from: row, to: row + 1 }, slice.block.omitted.get(row))
  }
  for (const [list, parts] of groups) {
    const data = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts)
    // Rows of nothing but defaults are a line end each.
    if (list === "")
      yield* connection.query(sql.raw(`insert into ${table} select from generate_series(1, ${data.length})`))
    else yield* connection.copy(`${table} (${list})`, data)
  }
})

export const appending =
  (connection: Connection, table: TableName, blocks: ReadonlyArray<Block>, extras: number): WriteRange =>
  (from, to) =>
    Effect.forEach(runsOf(slicesOf(blocks, from, to)), ({ slices }) =>
      copySlices(connection, table.sql, slices, extras),
    )

const scratch = 'pg_temp."loadledger upsert"'

export const upserting =
  (
    connection: Connection,
    into: TableName,
    blocks: ReadonlyArray<Block>,
    key: ReadonlyArray<string>,
    table: Table | undefined,
  ): WriteRange =>
  (from, to) =>
    Effect.forEach(
      runsOf(slicesOf(blocks, from, to)),
      Effect.fnUntraced(function* ({ columns, slices }) {
        const definitions = columns.map(definitionOf).join(", ")
        yield* connection.query(
          sql.raw(`create temporary table ${scratch} (${definitions}, "#row" bigint) on commit drop`),
        )
        yield* copySlices(connection, scratch, slices, 1)
        yield* upsertRows(connection, { from: scratch, into, columns }, key, table)
        yield* connection.query(sql.raw(`drop table ${scratch}`))
      }),
    )

/** Writes a chunk's rows, and returns its bad records in input order: all of them, or enough to exceed `limit`. */
export const writeBlocks = Effect.fnUntraced(function* (
  connection: Connection,
  blocks: ReadonlyArray<Block>,
  write: WriteRange,
  limit: number,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError> {
  const refusals = yield* sift(connection, [0, rowsIn(blocks)], write, limit)
  let first = 0
  return blocks.flatMap((block) => {
    const refused = refusals.flatMap(({ row, reason }) => {
      const span = block.spans[row - first]
      return span ? [badRecord(block.piece, span, reason)] : []
    })
    first += block.spans.length
    return [...block.bad, ...refused].sort((a, b) => a.position - b.position)
  })
})
