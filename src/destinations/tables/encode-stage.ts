import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import type { Origin } from "../../../domain/rows/row-batch.ts"
import { quoted } from "../../../domain/text.ts"
import { type Block, bytesIn, encodeInTurns, type Trailer } from "../../../infra/tables/copy/encode.ts"
import type { Shape } from "../../../infra/tables/policy.ts"
import { recordsOf, runsOf } from "../../../infra/tables/write-blocks.ts"
import {
  attempt,
  type Failure,
  isTransient,
  mapStage,
  type RowBatch,
  type RowSchema,
  type Stage,
  usageError,
} from "../../kit.ts"
import { writesEarly } from "./early-transaction.ts"
import { needsKey } from "./options.ts"
import { readyStaging } from "./overwrite.ts"
import type { Plan } from "./plan.ts"
import { noteForPublishing } from "./slice-notes.ts"
import type { StreamTable } from "./stream-tables.ts"
import type { Underway } from "./underway.ts"

type Place = readonly [source: string, position: number, unit: Origin["unit"]]

/** Records in a row that feed the same columns. The others keep their values in an upsert. */
export interface Span {
  readonly from: number
  readonly to: number
  readonly schema: RowSchema
  readonly columns: ReadonlyArray<string>
}

/** Consecutive records of one stream, as rows for a table of one shape. */
export interface Rows {
  readonly table: StreamTable
  readonly shape: Shape
  /** None, once the rows are in the staging table. */
  readonly blocks: ReadonlyArray<Block>
  readonly spans: ReadonlyArray<Span>
  readonly bytes: number
  /** Of the first record and the last, if there are any. */
  readonly places: ReadonlyArray<Place>
  /** The ids of the rows that these take the place of. */
  readonly replaces: ReadonlyArray<string>
}

/** Joins neighbours. The fields of one schema only grow, so its last span has all their columns. */
export const joinSpans = (spans: ReadonlyArray<Span>): ReadonlyArray<Span> =>
  spans.reduce<Array<Span>>((joined, next) => {
    const last = joined.at(-1)
    if (last && (last.schema === next.schema || last.columns.join("\0") === next.columns.join("\0")))
      joined[joined.length - 1] = { ...next, from: last.from }
    else joined.push(next)
    return joined
  }, [])

const spanOf = (block: Block): Span => {
  const [from, to] = recordsOf(block)
  return { from, to, schema: block.batch.schema, columns: block.columns.map(({ name }) => name) }
}

const placeIn = (batch: RowBatch, row: number): Place => {
  const { source, unit } = batch.storage.origin
  return [source, batch.position(row), unit]
}

export const rowsOf = (table: StreamTable, blocks: ReadonlyArray<Block>): Rows => {
  const filled = blocks.map(({ batch }) => batch).filter(({ length }) => length > 0)
  const [first, last] = [filled[0], filled.at(-1)]
  return {
    table,
    shape: blocks.at(-1)?.binding.shape ?? table.layout.shape,
    blocks,
    spans: joinSpans(blocks.map(spanOf)),
    bytes: sum(blocks, bytesIn),
    places: first && last ? [placeIn(first, 0), placeIn(last, last.length - 1)] : [],
    replaces: [...new Set(blocks.flatMap(({ batch }) => batch.storage.origin.replaces ?? []))],
  }
}

/** Gives the memory of rows back, once no retry can need them. */
export const letGo = (all: ReadonlyArray<Rows>): void => {
  for (const { buffer, batch } of all.flatMap(({ blocks }) => blocks)) {
    buffer.letGo()
    batch.letGo()
  }
}

/** A table without columns is worth making only for records that have no fields. */
export const needsTable = ({ shape, bytes }: Rows): boolean => shape.columns.length > 0 || bytes > 0

/** Whether a checkpoint that fails may still be committed up to an earlier cursor inside it. */
export const mayCutShort = ({ load, source }: Plan): boolean => load.isAlone && source.cursors !== "none"

/** Whether a batch's rows wait in the database. Those whose checkpoint's mark is right behind them need not. */
export const mustWait = (plan: Plan, { place }: RowBatch): boolean =>
  !(place.isMarked && mayCutShort(plan) && plan.options.partitionBy === undefined)

/** One partition, since a layout has to grow in input order. Bad records travel on, to be judged in that order too. */
export const encodeStage = (plan: Plan, underway: () => Underway): Stage<RowBatch, Rows, Failure> => {
  const { load, policy, options } = plan
  const origin: ReadonlyArray<Trailer> = [
    "#row",
    "#source",
    "#line",
    ...(load.maxErrors > 0 ? (["#raw"] as const) : []),
  ]

  const encode = Effect.fnUntraced(function* (stream: string, batches: ReadonlyArray<RowBatch>) {
    const table = yield* underway().tables.open(stream, { batches })
    for (const { storage, schema } of load.maxErrors > 0 ? batches : [])
      if (schema.syntax === "csv") table.headers.set(storage.origin.source, storage.origin.header)
    const firstRow = yield* readyStaging(plan, underway(), table)
    const blocks = yield* attempt(() =>
      encodeInTurns(table.layout, batches, {
        firstRow,
        // Rows are dealt to partitions by the text of their key.
        asText: options.partitionBy !== undefined,
        trailersOf: (batch) =>
          table.replacement || table.standIn || (mustWait(plan, batch) && !writesEarly(plan)) ? origin : [],
      }),
    )
    if (
      options.mode === "upsert" &&
      !policy.mirrors &&
      blocks.some((block) => !block.binding.shape.merge && block.batch.length > 0)
    )
      return yield* Effect.fail(usageError(`${needsKey} The source declares none for the stream ${quoted(stream)}.`))
    if (table.standIn) noteForPublishing(plan, table, blocks)
    table.counts.cleaned += sum(blocks, ({ cleaned }) => cleaned)
    table.counts.nulled += sum(blocks, ({ nulled }) => nulled)
    return runsOf(blocks, (last, next) => last.binding.shape.columns === next.binding.shape.columns).map((alike) =>
      rowsOf(table, alike),
    )
  })

  return mapStage<RowBatch, Rows, Failure>({
    name: load.taskName(policy.tasks[0]),
    reaches: "processed",
    isTransient,
    map: ({ stream, items }) => load.inOrder(items, encode(stream, items)),
  })
}
