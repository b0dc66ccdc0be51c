import * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import { LedgerError } from "../../domain/errors.ts"
import type { Column } from "../../infra/destinations/postgres/column.ts"
import type { Block } from "../../infra/destinations/postgres/encode.ts"
import { publish } from "../../infra/destinations/postgres/publish.ts"
import { appending, rowsIn, upserting, writeBlocks } from "../../infra/destinations/postgres/write.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Connection } from "../../infra/postgres/database.ts"
import type { Chunk } from "../../infra/sources/file-source.ts"
import { accumulateStage } from "../loader/accumulate-stage.ts"
import { type Batch, mapStage } from "../loader/map-stage.ts"
import type { Stage } from "../loader/stage.ts"
import { attempt, isTransient } from "./attempt.ts"
import type { Destination } from "./destination.ts"
import type { TableJob } from "./job.ts"

type Failure = LoadError | LedgerError

/** A chunk as rows, with the columns that they need. */
export interface Rows {
  readonly chunk: Chunk
  readonly blocks: ReadonlyArray<Block>
  readonly columns: ReadonlyArray<Column>
  /** The numbers of its rows in the load: the first, and the one after the last. */
  readonly range: readonly [from: number, to: number]
  /** Those among them that it has, if the chunk is divided. */
  readonly only?: ReadonlyArray<number>
}

export const parseTask = { name: "parse", reaches: "processed" } as const
export const publishTask = { name: "publish", reaches: "complete" } as const

const copyTask = ({
  isPipe,
  isStaged,
  options,
  database,
}: TableJob): { name: string; reaches: "staged" | "persisted" | "complete"; partitions: number } => ({
  name: "copy",
  reaches: isPipe ? "staged" : isStaged ? "persisted" : "complete",
  // A pipe has no checkpoints to take turns by.
  partitions: isPipe ? 1 : (options.partitions ?? (database.concurrent ? 2 : 1)),
})

export const tasksOf = (job: TableJob): RunOptions["tasks"] => {
  const { reaches, partitions } = copyTask(job)
  return {
    parse: { reaches: parseTask.reaches },
    copy: { reaches, partitions, after: "parse" },
    ...(job.isStaged && { publish: { reaches: publishTask.reaches, after: "copy" } }),
  }
}

/** A staged row says where it came from, and an upserted one when, so that input order can decide. */
export const trailersOf = ({ isStaged, maxErrors, mode }: TableJob): number => {
  if (isStaged) return maxErrors > 0 ? 4 : 3
  return mode === "upsert" ? 1 : 0
}

/** One partition, since the layout has to grow in input order. Bad records travel on, to be judged in that order too. */
export const parseStage = ({ job, layout }: Destination, firstRow: number): Stage<Chunk, Rows, Failure> => {
  let nextRow = firstRow
  const rowsOf = (chunk: Chunk): Rows => {
    const from = nextRow
    const blocks = chunk.pieces.map((piece) => {
      const block = layout.encode(piece, { trailers: trailersOf(job), firstRow: nextRow })
      nextRow += block.spans.length
      return block
    })
    return { chunk, blocks, columns: layout.columns, range: [from, nextRow] }
  }
  return mapStage<Chunk, Rows, Failure>({ ...parseTask, map: ({ items }) => attempt(() => items.map(rowsOf)) })
}

/** Waiting for one's turn inside a transaction is a lock that Postgres cannot see, so it cannot break a deadlock on it. */
const patienceMs = 5000
const outOfPatience = new LedgerError("LEDGER_BUSY", "The batch before this one has not committed.")

/** Partitions COPY side by side and commit in checkpoint order, so each commit releases its own checkpoint. */
const copyStage = (
  destination: Destination,
  onCopied: (chunk: Chunk, cleaned: number) => void,
): Stage<Rows, Chunk["index"], Failure> => {
  const { job, run, layout, table } = destination
  const mayOverlap = job.database.concurrent && (job.isStaged || (job.mode === "append" && !table?.rowsInteract))
  let inPlace = layout.columns

  const copy = Effect.fnUntraced(function* (
    connection: Connection,
    batch: Batch<Rows>,
    rows: Rows,
    turn: Effect.Effect<void, LedgerError>,
  ) {
    const { blocks, columns } = rows
    if (columns !== inPlace || columns.length === 0) yield* destination.makeRoom(connection, columns)
    const write =
      job.mode === "upsert" && !job.isStaged
        ? upserting(connection, job.table, blocks, layout.key, table)
        : appending(connection, job.isStaged ? job.staging : job.table, blocks, trailersOf(job))
    const bad = yield* writeBlocks(connection, blocks, write, job.maxErrors)
    yield* turn
    yield* destination.tolerate(connection, bad)
    for (const record of bad) batch.reject(record)
    batch.wrote({ rows: batch.records - bad.length, bytes: sum(blocks, (block) => block.ends.at(-1) ?? 0) })
    yield* batch.commit(connection.client)
  })

  const load = Effect.fnUntraced(function* (batch: Batch<Rows>, rows: Rows) {
    const turn = job.isPipe || rows.chunk.index === 0 ? Effect.void : run.released(rows.chunk.index)
    const inTurn = Effect.andThen(
      turn,
      destination.transaction((connection) => copy(connection, batch, rows, Effect.void)),
    )
    if (!mayOverlap || rows.columns !== inPlace || rowsIn(rows.blocks) === 0) return yield* inTurn
    const impatient = Effect.timeoutOrElse(turn, { duration: patienceMs, orElse: () => Effect.fail(outOfPatience) })
    yield* destination
      .transaction((connection) => copy(connection, batch, rows, impatient))
      .pipe(
        Effect.catchIf(
          (error) => error === outOfPatience,
          () => inTurn,
        ),
      )
  })

  return mapStage<Rows, Chunk["index"], Failure>({
    ...copyTask(job),
    isTransient,
    map: (batch) =>
      Effect.forEach(batch.items, (rows) =>
        Effect.map(rows.chunk.records === 0 ? Effect.void : load(batch, rows), () => {
          if (rows.chunk.records > 0) inPlace = rows.columns
          onCopied(
            rows.chunk,
            sum(rows.blocks, (block) => block.cleaned),
          )
          for (const { slab, piece } of rows.blocks) for (const held of [slab, piece.slab]) held?.letGo()
          return rows.chunk.index
        }),
      ),
  })
}

/** One transaction makes every staged row visible, and records them all as complete. */
const publishStage = (destination: Destination): Stage<unknown, never, Failure> => {
  const { job, layout } = destination
  return accumulateStage<unknown, number, never, Failure>({
    ...publishTask,
    flush: "at-end",
    recovers: true,
    isTransient,
    start: () => Effect.succeed(0),
    accept: (records, input) => Effect.succeed(records + input.records),
    finish: (records, closing) =>
      destination.transaction(
        Effect.fnUntraced(function* (connection) {
          const shaped = yield* destination.shape(connection, layout.columns)
          const bad = yield* publish(connection, job.staging, shaped, job.mode, job.maxErrors)
          yield* destination.tolerate(connection, bad)
          if (job.mode === "overwrite") yield* destination.replaced(connection, bad.length)
          for (const record of bad) closing.reject(record)
          closing.wrote({ rows: records - bad.length, bytes: 0 })
          yield* closing.commit(connection.client)
        }),
      ),
  })
}

export const stagesOf = (
  destination: Destination,
  firstRow: number,
  onCopied: (chunk: Chunk, cleaned: number) => void,
): Stage<Chunk, unknown, Failure> => {
  const copied = parseStage(destination, firstRow).to(copyStage(destination, onCopied))
  return destination.job.isStaged ? copied.to(publishStage(destination)) : copied
}
