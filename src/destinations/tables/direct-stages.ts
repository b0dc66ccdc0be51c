import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import { rejectOf } from "../../../domain/rows/row-batch.ts"
import type { Column } from "../../../infra/tables/column.ts"
import { writeBlocks } from "../../../infra/tables/write-blocks.ts"
import {
  accumulateStage,
  type BadRecord,
  type Batch,
  type Failure,
  isTransient,
  LedgerError,
  mapStage,
  type Stage,
} from "../../kit.ts"
import { letGo, needsTable, type Rows } from "./encode-stage.ts"
import { finishOverwrites, readyStaging } from "./overwrite.ts"
import type { Plan } from "./plan.ts"
import { mergeOf } from "./stream-tables.ts"
import type { Underway } from "./underway.ts"
import type { Writing } from "./writer.ts"

// The way for a source whose every batch is a whole checkpoint: the transaction that copies a batch also releases it.

/** Waiting for one's turn inside a transaction is a lock that Postgres cannot see, so it cannot break a deadlock on it. */
const patienceMs = 5000
const outOfPatience = new LedgerError("LEDGER_BUSY", "The batch before this one has not committed.")

const replacesAtEnd = ({ options, putsBy }: Plan): boolean => options.mode === "overwrite" && !putsBy

const filteredIn = ({ items }: Batch<Rows>): number =>
  sum(items, ({ blocks }) => sum(blocks, (block) => block.filtered.length))

/** Partitions COPY side by side, and commit in checkpoint order. */
const copyStage = (plan: Plan, underway: () => Underway): Stage<Rows, string, Failure> => {
  const { load, options } = plan
  const overwrites = replacesAtEnd(plan)
  /** The columns of the last commit. A batch that needs others waits for its turn, since it may have to alter the table. */
  let inPlace: ReadonlyArray<Column> | undefined

  const copy = Effect.fnUntraced(function* (
    { connection, hold, holdStaging, tolerate }: Writing,
    batch: Batch<Rows>,
    turn: Effect.Effect<void, LedgerError>,
  ) {
    const bad: Array<BadRecord> = []
    for (const rows of batch.items) {
      const { table, shape, blocks } = rows
      const writing = { merge: mergeOf(table, shape), upTo: Infinity, limit: load.maxErrors, isLast: true }
      const into = overwrites ? holdStaging(table, shape) : hold(table, shape)
      const found = needsTable(rows)
        ? yield* writeBlocks(connection, yield* into, blocks, writing)
        : blocks.flatMap((block) => block.bad)
      for (const record of found) bad.push(record)
    }
    yield* turn
    yield* tolerate(bad)
    const filtered = filteredIn(batch)
    for (const record of bad) batch.reject(rejectOf(record))
    batch.filter(filtered)
    batch.wrote({ rows: batch.records - bad.length - filtered, bytes: sum(batch.items, ({ bytes }) => bytes) })
    yield* batch.commit(connection.client)
    return bad.length
  })

  const write = (batch: Batch<Rows>, { table, shape }: Rows): Effect.Effect<number, Failure> => {
    const turn = batch.since > 0 ? load.run.released(batch.since) : Effect.void
    const waiting = (wait: typeof turn): Effect.Effect<number, Failure> =>
      underway().writer.transaction(batch.id, batch.items, (writing) => copy(writing, batch, wait))
    const inTurn = Effect.andThen(turn, waiting(Effect.void))
    const mayOverlap = load.isConcurrent && (overwrites || plan.putsBy || (!shape.merge && !table.table?.rowsInteract))
    if (!mayOverlap || shape.columns !== inPlace) return inTurn
    return Effect.catchIf(
      waiting(Effect.timeoutOrElse(turn, { duration: patienceMs, orElse: () => Effect.fail(outOfPatience) })),
      (error) => error === outOfPatience,
      () => inTurn,
    )
  }

  return mapStage<Rows, string, Failure>({
    name: "copy",
    reaches: overwrites ? "persisted" : "complete",
    partitions: options.partitions ?? (load.isConcurrent ? 2 : 1),
    isTransient,
    map: Effect.fnUntraced(function* (batch) {
      const last = batch.items.at(-1)
      if (last && batch.records > 0) {
        const rejected = yield* write(batch, last)
        last.table.counts.rejected += rejected
        inPlace = last.shape.columns
        underway().hasCopied ||= batch.records > rejected + filteredIn(batch)
      }
      letGo(batch.items)
      // An input with no records goes on too: that is what empties an overwritten table.
      return [batch.stream]
    }),
  })
}

/** One transaction makes every staged row visible, and records them all as complete. */
const replaceStage = (plan: Plan, underway: () => Underway): Stage<string, never, Failure> =>
  accumulateStage<string, number, never, Failure>({
    name: "publish",
    reaches: "complete",
    flush: "at-end",
    recovers: true,
    isTransient,
    start: () => Effect.succeed(0),
    accept: (records, input) => Effect.succeed(records + input.records),
    finish: Effect.fnUntraced(function* (records, closing) {
      const { tables, writer } = underway()
      for (const table of tables.all) yield* readyStaging(plan, underway(), table)
      yield* writer.transaction(
        "last",
        [],
        Effect.fnUntraced(function* (writing) {
          const refused = yield* finishOverwrites(plan, underway(), writing)
          for (const record of refused) closing.reject(rejectOf(record))
          closing.wrote({ rows: records - refused.length, bytes: 0 })
          yield* closing.commit(writing.connection.client)
        }),
      )
    }),
  })

export const directStages = (plan: Plan, underway: () => Underway): Stage<Rows, unknown, Failure> =>
  replacesAtEnd(plan) ? copyStage(plan, underway).to(replaceStage(plan, underway)) : copyStage(plan, underway)
