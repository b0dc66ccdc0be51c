import * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { BadRecord } from "../../infra/destinations/postgres/encode.ts"
import { publishRange } from "../../infra/destinations/postgres/publish.ts"
import { deleteStaged, deleteStagedRows } from "../../infra/destinations/postgres/staging.ts"
import { appending, writeBlocks } from "../../infra/destinations/postgres/write.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Connection } from "../../infra/postgres/database.ts"
import type { Chunk } from "../../infra/sources/file-source.ts"
import { checkpointStage } from "../loader/checkpoint-stage.ts"
import { mapStage } from "../loader/map-stage.ts"
import type { Stage } from "../loader/stage.ts"
import type { WholeCheckpoint } from "../loader/whole-checkpoint.ts"
import { attempt, isTransient } from "./attempt.ts"
import type { Destination } from "./destination.ts"
import type { TableJob } from "./job.ts"
import { byColumn } from "./partition-by.ts"
import type { Tolerate } from "./reject-limit.ts"
import { parseStage, parseTask, publishTask, type Rows, trailersOf } from "./stages.ts"

type Failure = LoadError | LedgerError

/** A chunk's rows in the staging table. */
interface Staged {
  readonly range: Rows["range"]
  readonly bytes: number
}

const copyTask = ({ options, database }: TableJob): { reaches: "staged"; partitions: number } => ({
  reaches: "staged",
  partitions: options.partitions ?? (database.concurrent ? 2 : 1),
})

export const tableBranchTasks = (job: TableJob): RunOptions["tasks"] => ({
  parse: { reaches: parseTask.reaches },
  copy: { ...copyTask(job), after: "parse" },
  publish: { reaches: publishTask.reaches, after: "copy" },
})

/** A batch is reported after its transaction, so that a lost reply costs a second COPY and never the batch's range. */
const copyStage = (
  destination: Destination,
  tolerate: Tolerate,
  onCleaned: (values: number) => void,
): Stage<Rows, Staged, Failure> => {
  const { job, run, layout } = destination
  const tried = new WeakSet<Rows>()
  let inPlace = layout.columns

  const copy = Effect.fnUntraced(function* (connection: Connection, rows: Rows) {
    const { blocks, columns, range, only } = rows
    if (columns !== inPlace) yield* destination.makeRoom(connection, columns)
    if (tried.has(rows))
      yield* only ? deleteStagedRows(connection, job.staging, only) : deleteStaged(connection, job.staging, range)
    tried.add(rows)
    const write = appending(connection, job.staging, blocks, trailersOf(job))
    const bad = yield* writeBlocks(connection, blocks, write, job.maxErrors)
    yield* run.ensureOpen({ transaction: connection.client })
    return bad
  })

  return mapStage<Rows, Staged, Failure>({
    name: "copy",
    ...copyTask(job),
    route: layout.partitionBy === undefined ? undefined : byColumn(layout.partitionBy),
    isTransient,
    map: (batch) =>
      Effect.forEach(
        batch.items,
        Effect.fnUntraced(function* (rows) {
          const bad = yield* destination.transaction((connection) => copy(connection, rows))
          inPlace = rows.columns
          yield* attempt(() => tolerate(bad))
          for (const record of bad) batch.reject(record)
          onCleaned(sum(rows.blocks, (block) => block.cleaned))
          // The pieces' own slabs are the other branch's too.
          for (const { slab } of rows.blocks) slab.letGo()
          return { range: rows.range, bytes: sum(rows.blocks, (block) => block.ends.at(-1) ?? 0) }
        }),
      ),
  })
}

/** Moves a checkpoint's rows into the table once the objects have it, so the commit that shows them releases it. */
const publishStage = (destination: Destination, tolerate: Tolerate): Stage<Staged, never, Failure> => {
  const { job, layout } = destination
  let counted: number | undefined

  const move = Effect.fnUntraced(function* (
    connection: Connection,
    items: ReadonlyArray<Staged>,
  ): Effect.fn.Return<ReadonlyArray<BadRecord>, Failure> {
    const bounds = items.flatMap(({ range }) => range)
    const range = [bounds.reduce((a, b) => Math.min(a, b)), bounds.reduce((a, b) => Math.max(a, b))] as const
    // Later chunks may be widening the staging table. The first call locks them out, and the second catches up.
    yield* destination.makeRoom(connection, layout.columns)
    const { columns } = layout
    yield* destination.makeRoom(connection, columns)
    const shaped = yield* destination.shape(connection, columns)
    const refused = yield* publishRange(connection, job.staging, range, shaped, job.mode, job.maxErrors)
    yield* deleteStaged(connection, job.staging, range)
    return refused
  })

  const publish = Effect.fnUntraced(function* (connection: Connection, checkpoint: WholeCheckpoint<Staged>) {
    const [part] = checkpoint.parts
    if (part && part.records > 0) {
      const refused = yield* move(connection, part.items)
      // A retry meets the same rows again.
      if (counted !== checkpoint.number) yield* attempt(() => tolerate(refused))
      counted = checkpoint.number
      for (const record of refused) part.reject(record)
      part.wrote({ rows: part.records - refused.length, bytes: sum(part.items, ({ bytes }) => bytes) })
    }
    yield* checkpoint.commit(connection.client)
  })

  return checkpointStage<Staged, Failure>({
    name: publishTask.name,
    isTransient,
    // The wait comes first: the embedded database has one connection, and the objects need it to report.
    apply: (checkpoint) =>
      Effect.andThen(
        checkpoint.othersDone,
        destination.transaction((connection) => publish(connection, checkpoint)),
      ),
  })
}

/** The way into a table that is one of two outputs, or is written by key. No row is visible before its checkpoint is released. */
export const tableBranch = (
  destination: Destination,
  tolerate: Tolerate,
  onCleaned: (values: number) => void,
): Stage<Chunk, never, Failure> =>
  parseStage(destination, 0)
    .to(copyStage(destination, tolerate, onCleaned))
    .to(publishStage(destination, tolerate))
