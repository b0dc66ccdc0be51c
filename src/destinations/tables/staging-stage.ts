import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import { rejectOf } from "../../../domain/rows/row-batch.ts"
import { divideBlock } from "../../../infra/tables/copy/divide.ts"
import { deleteStaged } from "../../../infra/tables/staged-rows.ts"
import { recordsOf, writeBlocks, writtenRows } from "../../../infra/tables/write-blocks.ts"
import {
  attempt,
  type BadRecord,
  type Batch,
  type ByDivision,
  type Failure,
  isTransient,
  mapStage,
  type Stage,
} from "../../kit.ts"
import { type Turn, turnAfter, writesEarly } from "./early-transaction.ts"
import { letGo, mayCutShort, mustWait, needsTable, type Rows, rowsOf } from "./encode-stage.ts"
import type { Plan } from "./plan.ts"
import { mergeOf } from "./stream-tables.ts"
import type { Underway } from "./underway.ts"
import type { Writing } from "./writer.ts"

/** Rows that wait for their checkpoint's mark, in memory or in the staging table. */
export interface Waiting extends Rows {
  /** The records that are not written, unless the stage has accounted for them already. */
  readonly bad: ReadonlyArray<BadRecord>
  readonly filtered: ReadonlyArray<number>
  readonly turn?: Turn | undefined
  /** Whether the transaction of their turn has put them in their table already. */
  readonly isWritten?: boolean
}

export interface Limits {
  /** The first record that is not to be written. */
  readonly upTo: number
  readonly limit: number
  readonly isLast: boolean
}

const waitingOf = (rows: Rows): Waiting => ({
  ...rows,
  bad: [],
  filtered: rows.blocks.flatMap((block) => block.filtered.map((row) => recordsOf(block)[0] + row)),
})

/** Writes rows from memory into their table or, for an overwrite, into its staging table. Returns their bad records. */
export const fromMemory = Effect.fnUntraced(function* (
  { connection, hold, holdStaging }: Writing,
  rows: Rows,
  limits: Limits,
): Effect.fn.Return<ReadonlyArray<BadRecord>, Failure> {
  const { table, shape, blocks } = rows
  if (!needsTable(rows)) return blocks.flatMap(({ bad }) => bad).filter(({ number }) => number < limits.upTo)
  const into = yield* table.replacement ? holdStaging(table, shape) : hold(table, shape)
  return yield* writeBlocks(connection, into, blocks, { ...limits, merge: mergeOf(table, shape) })
})

/** The route of `partitionBy`. The parts of a batch keep its row numbers, so input order still decides. */
const byColumn: ByDivision<Rows> = {
  divide: (whole, assignment) => {
    const { table, blocks, spans } = whole
    const parts = blocks.flatMap((block) => divideBlock(block, table.layout.partitionBy ?? "", assignment))
    return [...new Set(parts.map(({ partition }) => partition))].map((partition) => {
      const own = parts.filter((part) => part.partition === partition)
      const item = {
        ...rowsOf(
          table,
          own.map((part) => part.item),
        ),
        spans,
      }
      return { partition, item, buckets: own.flatMap(({ buckets }) => buckets) }
    })
  },
}

/** Puts the rows that have to wait in a staging table, where no reader sees them, and passes the others on. */
export const stagingStage = (plan: Plan, underway: () => Underway): Stage<Rows, Waiting, Failure> => {
  const { load, policy, source, options } = plan
  const tried = new WeakSet<Rows>()

  // A batch is reported after its transaction, so that a lost reply costs a second COPY and never the batch's spans.
  const copy = (batch: Batch<Rows>): Effect.Effect<ReadonlyArray<ReadonlyArray<BadRecord>>, Failure> =>
    underway().writer.transaction(batch.id, [], ({ connection, holdStaging }) =>
      Effect.forEach(
        batch.items,
        Effect.fnUntraced(function* (rows) {
          const { table, shape, blocks } = rows
          const staging = yield* holdStaging(table, shape)
          const numbers = (): ReadonlyArray<number> =>
            blocks.flatMap((block) =>
              writtenRows(block).map((row) => (table.firstRow ?? 0) + recordsOf(block)[0] + row),
            )
          if (tried.has(rows)) yield* deleteStaged(connection, table.staging, [0, Number.MAX_SAFE_INTEGER], numbers())
          tried.add(rows)
          const writing = { merge: undefined, upTo: Infinity, limit: load.maxErrors, isLast: false }
          return yield* writeBlocks(connection, staging, blocks, writing)
        }),
      ).pipe(Effect.tap(() => load.run.ensureOpen({ transaction: connection.client }))),
    )

  const stage = Effect.fnUntraced(function* (batch: Batch<Rows>, isCut: boolean) {
    const refused = yield* copy(batch)
    const staged = batch.items.map((rows, at): Waiting => ({ ...waitingOf(rows), blocks: [], bad: refused[at] ?? [] }))
    // Where the checkpoint may yet end before a record, only the last stage knows whether that record counts.
    if (isCut) return staged
    yield* attempt(() => load.tolerate(refused.flat()))
    for (const { table, bad } of staged) {
      table.counts.rejected += bad.length
      for (const record of bad) batch.reject(rejectOf(record))
    }
    batch.filter(sum(staged, ({ filtered }) => filtered.length))
    return staged.map((rows) => ({ ...rows, bad: [], filtered: [] }))
  })

  const turnOf = ({ since, items }: Batch<Rows>): Turn | undefined => {
    const state = underway()
    if (!writesEarly(plan) || items.length === 0) return undefined
    state.turn = turnAfter(state.turn, load.run.number, since, state.writer)
    return state.turn
  }

  const writeEarly = Effect.fnUntraced(function* ({ since, items }: Batch<Rows>, turn: Turn) {
    if (since > 0) yield* load.run.released(since)
    yield* turn.awaitEarlier
    const limits = { upTo: Infinity, limit: 0, isLast: false }
    yield* turn.transaction.write((writing) =>
      Effect.forEach(items, (rows) => Effect.flatMap(fromMemory(writing, rows, limits), writing.tolerate)),
    )
    return items.map((rows): Waiting => ({ ...waitingOf(rows), blocks: [], turn, isWritten: true }))
  })

  // A pipe has no checkpoints to take turns by.
  const isOnePipe = source.cursors === "none" && load.isAlone && options.partitionBy === undefined
  return mapStage<Rows, Waiting, Failure>({
    name: policy.tasks[1],
    reaches: "staged",
    partitions: isOnePipe ? 1 : (options.partitions ?? (load.isConcurrent && !policy.followsSource ? 2 : 1)),
    route: options.partitionBy === undefined ? undefined : byColumn,
    isTransient,
    map: (batch) => {
      const batches = batch.items.flatMap(({ blocks }) => blocks.map((block) => block.batch))
      const [[first], turn] = [batches, turnOf(batch)]
      if (!first || !mustWait(plan, first) || (batch.records === 0 && !turn))
        return Effect.succeed(batch.items.map((rows): Waiting => ({ ...waitingOf(rows), turn })))
      const staging = load.inOrder(
        batches,
        turn ? writeEarly(batch, turn) : stage(batch, mayCutShort(plan) && first.place.isMarked),
      )
      return Effect.tap(staging, () => Effect.sync(() => letGo(batch.items)))
    },
  })
}
