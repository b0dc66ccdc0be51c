import type { Append } from "../../domain/decide/append.ts"
import type { Entry } from "../../domain/messages/events.ts"
import { noPayloads } from "../../domain/messages/payloads.ts"
import { subjectOf } from "../../domain/messages/subjects.ts"
import { eventVersion } from "../../domain/messages/upcast.ts"
import type { AccountRow, CheckpointRow, PartitionRow, Rows, RunRow, StreamRow } from "../../domain/state/state.ts"
import { encodeJson } from "../database/json.ts"
import type { Statement } from "../database/session.ts"
import { jsonField as json, rowArray, textField as text, textArray, textsField as texts } from "./literals.ts"

// The arguments of `loadledger.append`. Each row has its table's columns, in their order. `join` writes null as nothing.

export type Head = Pick<RunRow, "version" | "stamp">

// biome-ignore-start format: a line for each column would hide the order

/** A shared cursor can be large and seldom changes, so it is sent only when it does. */
const headRow = ({ runId, head, rows: { run } }: Append): string =>
  [
    runId,
    head.version,
    head.stamp,
    run.version,
    run.stamp,
    run.status,
    run.cursors,
    run.checkpoints,
    run.marked,
    run.released,
    text(run.cursor === head.cursor ? null : run.cursor),
    run.flushed,
    run.timedOut,
    json(run.hosts),
    run.restarted,
    texts(run.detached),
    run.startedAtMs,
    run.updatedAtMs,
    text(run.error),
  ].join()

const eventRow = (runId: string, { seq, atMs, stamp = 0, event }: Entry): string => {
  const subject = subjectOf(event)
  const data = Object.assign({}, event, { type: undefined })
  return [runId, seq, atMs, event.type, text(subject && runId + subject), json(data), stamp, eventVersion].join()
}

const streamRow = (runId: string, row: StreamRow): string =>
  [
    runId,
    text(row.stream),
    row.position,
    row.read,
    row.ended,
    row.endedAtMs,
    row.marked,
    row.released,
    text(row.cursor),
    json(row.outputs),
    json(row.step),
  ].join()

const partitionRow = (runId: string, row: PartitionRow): string =>
  [
    runId,
    text(row.stream),
    text(row.task),
    row.partition,
    row.output,
    row.processed,
    row.staged,
    row.persisted,
    row.complete,
    row.rejected,
    row.filtered,
    row.inputs,
    row.reports,
    row.upTo,
    row.ended,
    `\\"{${row.states.join()}}\\"`,
    row.reportedAtMs,
  ].join()

/** Of a settled one, which is deleted, the key would be enough. */
const accountRow = (runId: string, row: AccountRow): string =>
  [
    runId,
    text(row.stream),
    row.since,
    row.read,
    row.openedAtMs,
    row.released,
    row.settled,
    json(row.settled ? null : row.tasks),
  ].join()

const checkpointRow = (runId: string, row: CheckpointRow): string =>
  [
    runId,
    row.checkpoint,
    text(row.stream),
    row.since,
    texts(row.streams),
    row.records,
    text(row.cursor),
    json(row.parts),
    texts(row.awaited),
    row.markedAtMs,
    row.flushedAtMs,
    row.timedOutAtMs,
    row.releasedAtMs,
    row.alignment,
    row.parked,
    text(row.slowest),
    json(row.receipts),
  ].join()

// biome-ignore-end format: the end of the rows

/** Nothing, unless the side tables have something to do. They also have when a run restarts or closes. */
const payloadsOf = ({ payloads, head, rows: { run } }: Append): object | undefined => {
  const filled = Object.entries(payloads).filter(([, list]) => list.length > 0)
  if (run.restarted && !head.restarted) filled.push(["restarts", true])
  return filled.length > 0 || run.status !== head.status ? Object.fromEntries(filled) : undefined
}

/** It first marks its transaction as writing to these runs, so that `explain` can find it while it waits. */
const appendSql = `
  select loadledger.append($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) as ids
  from (select count(pg_advisory_xact_lock_shared(loadledger.lock_key('append', id))) from unnest($2::uuid[]) id) marks (count)
  where count > 0`

export const appending = (appends: ReadonlyArray<Append>, lockTimeoutMs: number): Statement => {
  const listOf = <Row>(
    rows: (append: Append) => ReadonlyArray<Row>,
    encode: (runId: string, row: Row) => string,
  ): Array<string> => {
    const list: Array<string> = []
    for (const append of appends) for (const row of rows(append)) list.push(encode(append.runId, row))
    return list
  }
  const payloads = appends.map((append) => [append.runId, payloadsOf(append)]).filter(([, own]) => own)
  return {
    name: "loadledger.append()",
    sql: appendSql,
    parameters: [
      lockTimeoutMs,
      `{${appends.map(({ runId }) => runId).join()}}`,
      rowArray(appends.map(headRow)),
      textArray(
        listOf(
          ({ unseen }) => unseen,
          (runId, subject) => runId + subject,
        ),
      ),
      rowArray(listOf(({ entries }) => entries, eventRow)),
      rowArray(listOf(({ rows }) => rows.streams, streamRow)),
      rowArray(listOf(({ rows }) => rows.partitions, partitionRow)),
      rowArray(listOf(({ rows }) => rows.accounts.filter(({ settled }) => !settled), accountRow)),
      rowArray(listOf(({ rows }) => rows.accounts.filter(({ settled }) => settled), accountRow)),
      rowArray(listOf(({ rows }) => rows.checkpoints, checkpointRow)),
      payloads.length > 0 ? encodeJson(Object.fromEntries(payloads)) : null,
    ],
  }
}

/** Stores rows with no event, as a rebuild does. The side tables stay as they are. */
export const replacing = (runId: string, { version, stamp }: Head, rows: Rows, lockTimeoutMs: number): Statement => {
  const head = { ...rows.run, version, stamp, cursor: null }
  return appending([{ runId, head, unseen: [], entries: [], rows, payloads: noPayloads() }], lockTimeoutMs)
}
