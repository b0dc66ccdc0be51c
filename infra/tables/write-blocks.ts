import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { Kind } from "../../domain/rows/kinds.ts"
import type { BadRecord } from "../../domain/rows/row-batch.ts"
import type { Connection } from "../database/database.ts"
import type { Column } from "./column.ts"
import { type Block, type Trailer, trailerTypes } from "./copy/encode.ts"
import { findRefusals, type Refusal, type Search } from "./find-refusals.ts"
import type { Held } from "./hold-table.ts"
import { type Merge, transferRows } from "./merge.ts"
import { nameList, quoteName } from "./names.ts"
import { readyScratch, scratch } from "./scratch-table.ts"
import { trailerColumns } from "./staged-rows.ts"

/** Part of a block: its rows from `from` up to `to`. */
interface Slice {
  readonly block: Block
  readonly from: number
  readonly to: number
}

/** The numbers of a block's records in their stream: the first, and the one after the last. */
export const recordsOf = ({ batch }: Block): readonly [from: number, to: number] => [
  batch.place.firstRecord,
  batch.place.firstRecord + batch.length,
]

/** The rows of a block that are to be written. */
export const writtenRows = ({ ends }: Block): ReadonlyArray<number> =>
  [...ends.keys()].filter((row) => ends[row] !== (ends[row - 1] ?? 0))

const bytesOf = ({ block: { buffer, ends }, from, to }: Slice): Buffer =>
  buffer.data.subarray(ends[from - 1] ?? 0, ends[to - 1])

const slicesOf = (blocks: ReadonlyArray<Block>, from: number, to: number): ReadonlyArray<Slice> =>
  blocks.flatMap((block) => {
    const [first, end] = recordsOf(block)
    const slice = { block, from: Math.max(from, first) - first, to: Math.min(to, end) - first }
    return slice.from < slice.to && bytesOf(slice).length > 0 ? [slice] : []
  })

const binaryHeader = Buffer.from(`PGCOPY\n\xff\r\n${"\0".repeat(9)}`, "latin1")
const binaryEnd = Buffer.of(0xff, 0xff)
const smallPartBytes = 2 ** 14

/** COPY gives a column its default only by leaving it out, so rows that omit different columns go separately. */
const copySlices = Effect.fnUntraced(function* (
  connection: Connection,
  table: string,
  slices: ReadonlyArray<Slice>,
): Effect.fn.Return<void, LedgerError> {
  const groups = new Map<string, { list: string; isBinary: boolean; parts: Array<Buffer> }>()
  const add = (slice: Slice, omitted: ReadonlyArray<Column> = []): void => {
    const { columns, trailers, isBinary } = slice.block
    const names = [...columns.filter((column) => !omitted.includes(column)).map(({ name }) => name), ...trailers]
    const list = names.map(quoteName).join(", ")
    const group = groups.get(`${isBinary} ${list}`) ?? { list, isBinary, parts: [] }
    groups.set(`${isBinary} ${list}`, group)
    group.parts.push(bytesOf(slice))
  }
  for (const slice of slices) {
    if (slice.block.omitted.size === 0) add(slice)
    else
      for (let row = slice.from; row < slice.to; row++)
        add({ ...slice, from: row, to: row + 1 }, slice.block.omitted.get(row))
  }
  for (const { list, isBinary, parts } of groups.values()) {
    const bytes = parts.reduce((all, part) => all + part.length, 0)
    const framed = isBinary ? [binaryHeader, ...parts, binaryEnd] : parts
    // A row of nothing but defaults is a line end, or a count of two bytes.
    if (list === "")
      yield* connection.query(
        sql.raw(`insert into ${table} select from generate_series(1, ${bytes / (isBinary ? 2 : 1)})`),
      )
    else if (bytes > 0) {
      const data = bytes < smallPartBytes * parts.length ? [Buffer.concat(framed)] : framed
      yield* connection.copy(`${table} (${list})`, data, isBinary ? "binary" : "text")
    }
  }
})

/** Whether rows that were encoded for these columns can be copied straight into a table. */
const takesAsTheyAre = (into: Held, columns: ReadonlyArray<Column>): boolean => {
  const types = new Map(into.columns.map(({ name, type }) => [name, type]))
  return columns.every(({ name, type }) => {
    const present = types.get(name)
    return present?.sql === type.sql || (present?.kind === Kind.text && type.kind === Kind.text)
  })
}

/** Slices of the same columns. Rows that cannot be copied straight in go by way of a temporary table. */
const writeAlike = Effect.fnUntraced(function* (
  connection: Connection,
  into: Held,
  slices: ReadonlyArray<Slice>,
  merge: Merge | undefined,
): Effect.fn.Return<void, LedgerError> {
  const { columns = [], trailers = [] } = slices[0]?.block ?? {}
  const hasTrailers = trailers.every((trailer) => into.columns.some(({ name }) => name === trailer))
  // COPY would ignore rules, and refuses row-level security.
  const needsInsert = into.isForeign || into.hasRules || into.hasPolicies
  if (!merge && !needsInsert && hasTrailers && takesAsTheyAre(into, columns))
    return yield* copySlices(connection, into.name.sql, slices)

  yield* readyScratch(connection, [...columns, ...trailerColumns])
  yield* copySlices(connection, scratch, slices)
  const has = (trailer: Trailer): boolean =>
    merge !== undefined && slices.some(({ block }) => block.trailers.includes(trailer))
  const transfer = {
    from: scratch,
    // A staging table takes the trailers as columns like any other.
    columns: [...columns, ...into.columns.filter(({ name }) => Object.hasOwn(trailerTypes, name))],
    isNumbered: trailers.includes("#row"),
    hasDeletes: has("#gone"),
    hasPartials: has("#nulls"),
    hasMoves: has("#was"),
  }
  yield* transferRows(connection, into, transfer, merge)
})

/** Neighbours that one statement can serve. */
export const runsOf = <A>(
  items: ReadonlyArray<A>,
  areAlike: (last: A, next: A) => boolean,
): ReadonlyArray<ReadonlyArray<A>> => {
  const runs: Array<Array<A>> = []
  for (const item of items) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (run && last !== undefined && areAlike(last, item)) run.push(item)
    else runs.push([item])
  }
  return runs
}

const describe = ({ columns }: Block): string => `${nameList(columns)} ${columns.map(({ type }) => type.sql).join()}`

const asBadRecord = (
  blocks: ReadonlyArray<Block>,
  { row: number, column, reason }: Refusal,
): ReadonlyArray<BadRecord> =>
  slicesOf(blocks, number, number + 1).map(({ block: { batch, binding }, from: row }) => {
    const field = binding.slots.find((slot) => slot.column.name === column)?.field
    return batch.badRecord(row, reason(field === undefined ? undefined : batch.text(row, field)))
  })

interface BlockOptions extends Search {
  readonly merge: Merge | undefined
  /** The first record that is not to be written. */
  readonly upTo: number
}

/**
 * Writes blocks of one stream to a table, in their order. Returns their bad records in input order, with those that
 * Postgres refuses: all of them, or enough to exceed the limit.
 */
export const writeBlocks = Effect.fnUntraced(function* (
  connection: Connection,
  into: Held,
  blocks: ReadonlyArray<Block>,
  { merge, upTo, ...search }: BlockOptions,
): Effect.fn.Return<ReadonlyArray<BadRecord>, LedgerError> {
  const write = (from: number, to: number): Stored<void> =>
    Effect.forEach(
      runsOf(slicesOf(blocks, from, to), (last, next) => describe(last.block) === describe(next.block)),
      (slices) => writeAlike(connection, into, slices, merge),
      { discard: true },
    )
  const bounds = blocks.flatMap(recordsOf)
  const range = [bounds[0] ?? 0, Math.min(upTo, bounds.at(-1) ?? 0)] as const
  const refusals = yield* findRefusals(connection, range, write, search)
  return [
    ...blocks.flatMap(({ bad }) => bad.filter(({ number }) => number < upTo)),
    ...refusals.flatMap((refusal) => asBadRecord(blocks, refusal)),
  ].sort((a, b) => a.number - b.number)
})
