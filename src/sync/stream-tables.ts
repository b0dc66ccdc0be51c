import * as Effect from "effect/Effect"
import { sum } from "../../domain/counts.ts"
import { LedgerError } from "../../domain/errors.ts"
import { readTable } from "../../infra/destinations/postgres/catalog.ts"
import { noteOwner } from "../../infra/destinations/postgres/known-tables.ts"
import { clearHidden, dropHidden, hiddenTableOf, replaceRows } from "../../infra/destinations/postgres/replacement.ts"
import { stageRows, unstageRows } from "../../infra/destinations/postgres/staged-rows.ts"
import {
  type Step,
  type StreamTable,
  type TableRows,
  writeRows,
} from "../../infra/destinations/postgres/stream-table.ts"
import type { TableName } from "../../infra/destinations/postgres/table-name.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { type Connection, type DatabaseService, pooled } from "../../infra/postgres/database.ts"
import { runTransaction } from "../../infra/postgres/run-transaction.ts"
import type { Session } from "../../infra/postgres/session.ts"
import type { RecordBatch } from "../../infra/protocols/protocol.ts"
import type { Run } from "../ledger/run.ts"
import { attempt } from "../load/attempt.ts"
import { checkpointStage } from "../loader/checkpoint-stage.ts"
import { mapStage } from "../loader/map-stage.ts"
import type { Stage } from "../loader/stage.ts"
import type { StreamPart, WholeCheckpoint } from "../loader/whole-checkpoint.ts"

type Failure = LoadError | LedgerError

/** How a protocol's records become rows. */
export interface TableFormat<Schema, Meta> {
  /** Called in input order. It throws a `LoadError` for a record that fails the sync. */
  rowsOf(batch: RecordBatch<Schema, Meta>): TableRows
  /** Runs at the clean end of input, in the last transaction, after all rows are in their tables. */
  finish?(session: Session): Step
}

export interface TablesOptions<Schema, Meta> {
  readonly database: DatabaseService
  readonly run: Run
  readonly format: TableFormat<Schema, Meta>
  /**
   * Whether somebody else keeps the cursor, and may retry from it although our last transaction committed. The hidden
   * rows then outlast that transaction, or the retry would replace the table with nothing.
   */
  readonly mayBeRetried: boolean
  /** The streams that have a cursor, and records that earlier runs loaded. */
  readonly resumed: ReadonlySet<string>
}

export interface StreamTables<Schema, Meta> {
  readonly stages: Stage<RecordBatch<Schema, Meta>, never, Failure>
  /** For after the run has finished. */
  readonly tidy: Step
}

/** Rows in memory, or the way to fetch them from the database. */
interface Block {
  readonly target: StreamTable
  readonly bytes: number
  readonly slab?: TableRows["slab"]
  readonly fetch: (session: Session) => Step<Buffer>
}

interface Formatted extends TableRows {
  readonly isCovered: boolean
}

const names = { format: "format", stage: "stage", publish: "publish" } as const

export const streamTasks = {
  [names.format]: { reaches: "processed" },
  [names.stage]: { reaches: "staged", after: names.format },
  [names.publish]: { reaches: "complete", after: names.stage },
} as const

const isTransient = (error: Failure): boolean => error instanceof LedgerError && error.transient

const letGo = (holders: ReadonlyArray<Pick<Block, "slab">>): Effect.Effect<void> =>
  Effect.sync(() => holders.forEach(({ slab }) => slab?.letGo()))

/** Neighbours with the same version of their table. */
const versionsOf = (blocks: ReadonlyArray<Block>): ReadonlyArray<readonly [StreamTable, Array<Block>]> => {
  const versions: Array<readonly [StreamTable, Array<Block>]> = []
  for (const block of blocks) {
    if (versions.at(-1)?.[0] !== block.target) versions.push([block.target, []])
    if (block.bytes > 0) versions.at(-1)?.[1].push(block)
  }
  return versions
}

/** Only a warning, since some take a table away on purpose once they have read it. */
const warnIfMissing = (session: Session, table: TableName): Step =>
  Effect.flatMap(readTable(session, table), (found) =>
    found
      ? Effect.void
      : Effect.logWarning(
          `Earlier runs loaded this stream, but ${table.label} is not there. It is created, and gets only what the source sends now. To load everything again, empty it and sync with --restart.`,
        ),
  )

/** What a stream's tables are like, as of the last commit. */
interface Known {
  readonly target: StreamTable
  readonly hidden: TableName | undefined
  /** Whether the hidden table came with the rows of an earlier attempt. */
  readonly carriedOn: boolean
}

/**
 * Writes streams to their tables, each checkpoint in the one transaction that releases it. Rows whose mark is right
 * behind them go there from memory, and the others wait in the database.
 */
export const streamTables = <Schema, Meta>({
  database,
  run,
  format,
  mayBeRetried,
  resumed,
}: TablesOptions<Schema, Meta>): StreamTables<Schema, Meta> => {
  const session = pooled(database, "data")
  let known = new Map<string, Known>()
  let tried = known

  const formatted = (batch: RecordBatch<Schema, Meta>): Formatted => {
    const rows = format.rowsOf(batch)
    batch.slab.letGo()
    return { ...rows, isCovered: batch.isCovered }
  }
  const formatting = mapStage<RecordBatch<Schema, Meta>, Formatted, Failure>({
    name: names.format,
    reaches: "processed",
    map: ({ items }) => attempt(() => items.map(formatted)),
  })

  const stage = ({ target, data, slab, isCovered }: Formatted): Step<Block> => {
    const block = { target, bytes: data.length }
    if (isCovered) return Effect.succeed({ ...block, slab, fetch: inMemory(data) })
    if (data.length === 0) return Effect.succeed({ ...block, fetch: inMemory(data) })
    return Effect.map(stageRows(session, run.id, data), (id) => ({ ...block, fetch: staged(run.id, id) }))
  }
  const staging = mapStage<Formatted, Block, Failure>({
    name: names.stage,
    reaches: "staged",
    isTransient,
    map: ({ items }) =>
      Effect.tap(Effect.forEach(items, stage), () => letGo(items.filter(({ isCovered }) => !isCovered))),
  })

  const writePart = Effect.fnUntraced(function* (connection: Connection, part: StreamPart<Block>) {
    for (const [target, blocks] of versionsOf(part.items)) {
      const before = tried.get(part.stream)
      const hidden = target.replaces && hiddenTableOf(target.table, target.replaces, run.pipeline)
      const isNew = hidden && before?.hidden?.name !== hidden.name
      const cleared = isNew
        ? yield* clearHidden(connection, target.table, hidden, target.replaces?.generation !== undefined)
        : undefined
      if (!before && !hidden && resumed.has(part.stream)) yield* warnIfMissing(connection, target.table)
      if (before?.target !== target) yield* target.shape(connection, hidden ?? target.table)
      if (isNew) yield* noteOwner(connection, hidden, run.pipeline)
      tried.set(part.stream, { target, hidden, carriedOn: cleared?.kept ?? before?.carriedOn ?? false })
      yield* writeRows(
        connection,
        target,
        hidden ?? target.table,
        blocks.map((block) => block.fetch(connection)),
      )
      if (hidden) part.defer()
    }
    part.wrote({ rows: part.records, bytes: sum(part.items, (block) => block.bytes) })
  })

  const finish = Effect.fnUntraced(function* (connection: Connection, checkpoint: WholeCheckpoint<Block>) {
    for (const { target, hidden } of tried.values()) {
      if (hidden) yield* replaceRows(connection, target, hidden)
      if (hidden && !mayBeRetried) yield* dropHidden(connection, hidden)
    }
    for (const { stream } of run.inherited()) if (!tried.get(stream)?.carriedOn) checkpoint.discardInherited(stream)
    if (format.finish) yield* format.finish(connection)
  })

  let applied: number | undefined
  const publishing = checkpointStage<Block, Failure>({
    name: names.publish,
    recovers: true,
    isTransient,
    apply: (checkpoint) =>
      runTransaction(
        database,
        run,
        Effect.fnUntraced(function* (connection) {
          // The last try either committed, or this is its retry.
          if (checkpoint.number !== applied) known = tried
          ;[applied, tried] = [checkpoint.number, new Map(known)]
          // In one order, so that two syncs that share tables do not deadlock.
          for (const part of checkpoint.parts.toSorted((a, b) => (a.stream < b.stream ? -1 : 1)))
            yield* writePart(connection, part)
          if (checkpoint.isLast) yield* finish(connection, checkpoint)
          yield* checkpoint.commit(connection.client)
        }),
      ).pipe(Effect.andThen(letGo(checkpoint.parts.flatMap((part) => part.items)))),
  })

  return {
    stages: formatting.to(staging).to(publishing),
    tidy: Effect.suspend(() =>
      Effect.forEach(tried.values(), ({ hidden }) => (hidden ? dropHidden(session, hidden) : Effect.void)),
    ),
  }
}

// Made out here, so that the closure of a staged block does not keep its rows in memory.
const inMemory =
  (data: Buffer): Block["fetch"] =>
  () =>
    Effect.succeed(data)
const staged =
  (runId: string, id: number): Block["fetch"] =>
  (session) =>
    unstageRows(session, runId, id)
