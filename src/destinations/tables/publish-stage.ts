import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import { rejectOf } from "../../../domain/rows/row-batch.ts"
import { recordsIn } from "../../../domain/tally.ts"
import { counted } from "../../../domain/text.ts"
import type { Column } from "../../../infra/tables/column.ts"
import type { Held } from "../../../infra/tables/hold-table.ts"
import { removeSources } from "../../../infra/tables/lineage.ts"
import type { Shape, Step } from "../../../infra/tables/policy.ts"
import { removeOlderVersions } from "../../../infra/tables/remove-rows.ts"
import { deleteStaged, publishStaged } from "../../../infra/tables/staged-rows.ts"
import { noteReleased } from "../../../infra/tables/staging.ts"
import { runsOf } from "../../../infra/tables/write-blocks.ts"
import {
  type BadRecord,
  checkpointStage,
  type Failure,
  isTransient,
  type Stage,
  type StreamPart,
  type WholeCheckpoint,
} from "../../kit.ts"
import { joinSpans, letGo, mayCutShort, needsTable } from "./encode-stage.ts"
import { finishOverwrites, giveUpEarlier, readyStaging } from "./overwrite.ts"
import { type Plan, tableOf } from "./plan.ts"
import { checkShrinking, rowsToGuard } from "./shrinking.ts"
import { fromMemory, type Limits, type Waiting } from "./staging-stage.ts"
import { mergeOf } from "./stream-tables.ts"
import { takeIn } from "./take-in.ts"
import type { Underway } from "./underway.ts"
import { type TableWriter, tablesAtOnce, type Writing } from "./writer.ts"

type Bad = Effect.fn.Return<ReadonlyArray<BadRecord>, Failure>

const isStaged = ({ blocks }: Waiting): boolean => blocks.length === 0

const startOf = ({ spans }: Waiting): number => spans[0]?.from ?? 0

/** Later rows may have widened the staging table, and a value cannot always be narrowed again. */
const asWideAs = (staging: Held, { table, shape }: Waiting): Shape => {
  const columns = shape.columns.map((column) => {
    const isSame = ({ name }: Column): boolean => name === column.name
    const { type, isUntyped } = staging.columns.find(isSame) ?? column
    const { inferred } = table.layout.shape.columns.find(isSame) ?? column
    return type.sql === column.type.sql ? column : { ...column, type, inferred, isUntyped }
  })
  return { ...shape, columns }
}

const fromStaging = Effect.fnUntraced(function* (
  { connection, hold, holdStaging }: Writing,
  run: ReadonlyArray<Waiting>,
  { upTo, ...search }: Limits,
): Bad {
  const bad = run.flatMap((rows) => rows.bad).filter(({ number }) => number < upTo)
  const last = run.at(-1)
  if (!last || last.table.replacement || !run.some(needsTable)) return bad
  const { table, shape } = last
  const staging = yield* holdStaging(table, shape)
  const into = yield* hold(table, asWideAs(staging, last))
  const origin = { stream: table.stream, unit: table.unit, headers: table.headers, firstRow: 0 }
  const spans = run.flatMap((rows) => rows.spans).sort((a, b) => a.from - b.from || a.to - b.to)
  for (const { from, to, columns } of joinSpans(spans)) {
    const range = [from, Math.min(to, upTo)] as const
    const publishing = {
      ...search,
      range,
      columns,
      origin,
      merge: mergeOf(table, shape),
      keepsTrailers: !!table.standIn,
    }
    for (const record of yield* publishStaged(connection, staging, into, publishing)) bad.push(record)
    yield* deleteStaged(connection, table.staging, range)
  }
  return bad
})

/** The old rows go first, or they would be in the way of the new ones' keys. */
const removeReplaced = Effect.fnUntraced(function* ({ connection, hold, say }: Writing, due: ReadonlyArray<Waiting>) {
  const [[first], ids] = [due, [...new Set(due.flatMap(({ replaces }) => replaces))]]
  if (!first || ids.length === 0) return
  const removed = yield* removeSources(connection, first.table.key, yield* hold(first.table, first.shape), ids)
  say(
    `Removing the ${counted(removed, "row")} of ${ids.length === 1 ? "its earlier version" : "their earlier versions"}.`,
  )
})

/** Writes one stream's part of a checkpoint, and returns its bad records in input order. */
const publishPart = Effect.fnUntraced(function* (
  writing: Writing,
  part: StreamPart<Waiting>,
  search: Omit<Limits, "upTo">,
  endsInput: boolean,
): Bad {
  const items = part.items.toSorted((a, b) => startOf(a) - startOf(b))
  const upTo = items.reduce((end, { spans }) => Math.max(end, spans.at(-1)?.to ?? 0), 0) - part.leftOut
  const due = part.leftOut > 0 ? items.filter((rows) => startOf(rows) < upTo) : items
  const sameKey = (a: Waiting, b: Waiting): boolean => JSON.stringify(a.shape.merge) === JSON.stringify(b.shape.merge)
  const isGrowing = (a: Waiting, b: Waiting): boolean =>
    a.shape.columns === b.shape.columns || a.shape.columns.every(({ name }, at) => b.shape.columns[at]?.name === name)
  yield* removeReplaced(writing, due)
  const found = yield* Effect.forEach(
    runsOf(
      due.filter(({ isWritten }) => !isWritten),
      (a, b) => isStaged(a) && isStaged(b) && sameKey(a, b) && isGrowing(a, b),
    ),
    (run) =>
      run[0] && !isStaged(run[0])
        ? fromMemory(writing, run[0], { ...search, upTo })
        : fromStaging(writing, run, { ...search, upTo }),
  )
  const bad = found.flat().sort((a, b) => a.number - b.number)
  yield* writing.tolerate(bad)

  const filtered = sum(due, (rows) => rows.filtered.filter((number) => number < upTo).length)
  for (const record of bad) part.reject(rejectOf(record))
  part.filter(filtered)
  part.wrote({ rows: part.records - bad.length - filtered, bytes: sum(due, ({ bytes }) => bytes) })
  const table = items[0]?.table
  if (!table?.replacement) return bad
  part.defer()
  table.counts.rejected += bad.length
  // No cursor covers the input's last rows, so a retry will send them again.
  if (endsInput) return bad
  yield* writing.holdStaging(table, (items[0] ?? table.layout).shape)
  yield* noteReleased(writing.connection, table.staging, (table.firstRow ?? 0) + upTo)
  return bad
})

/** Creating a table takes several locks, and writing to it one or two. So many tables are made before their checkpoint. */
const shapeAhead = (writer: TableWriter, firsts: ReadonlyArray<Waiting>): Effect.Effect<void, Failure> =>
  Effect.forEach(
    Arr.chunksOf(
      firsts.filter(
        (rows) => needsTable(rows) && !writer.knows(rows.table) && !(rows.table.replacement && rows.table.table),
      ),
      tablesAtOnce,
    ),
    (some) =>
      writer.transaction("shaping", [], ({ hold }) => Effect.forEach(some, (rows) => hold(rows.table, rows.shape))),
    { discard: true },
  )

/** Makes each checkpoint's rows visible, over all its streams, in the one transaction that releases it. */
export const publishStage = (plan: Plan, underway: () => Underway): Stage<Waiting, never, Failure> => {
  const { load, policy } = plan

  /** Looks up what the last transaction needs, which on the embedded database cannot be done from inside it. */
  const ending = Effect.fnUntraced(function* (checkpoint: WholeCheckpoint<Waiting>) {
    const { tables, versions } = underway()
    for (const table of tables.all) yield* readyStaging(plan, underway(), table)
    const completed = yield* Effect.forEach(versions, ([stream, version]) =>
      Effect.map(tableOf(plan, stream), (name) => ({ stream, name, version })),
    )
    return Effect.fnUntraced(function* (writing: Writing) {
      for (const record of yield* finishOverwrites(plan, underway(), writing))
        checkpoint.reject(record.stream, rejectOf(record))
      for (const { stream, tally } of load.run.inherited())
        if (!tables.all.some((table) => table.stream === stream && table.carriesOn))
          checkpoint.discardInherited(stream, recordsIn(tally))
      for (const { stream, name, version } of completed) {
        if (!policy.versions) continue
        const count = rowsToGuard(writing.connection, plan, name)
        const before = tables.all.find((table) => table.stream === stream)?.rowsBefore ?? (yield* count)
        yield* removeOlderVersions(writing.connection, name, policy.versions, version)
        yield* checkShrinking(plan, name, before, count)
      }
    })
  })

  return checkpointStage<Waiting, Failure>({
    name: plan.putsBy ? "keep" : policy.tasks[2],
    recovers: true,
    cutsShort: mayCutShort(plan),
    isTransient,
    apply: Effect.fnUntraced(function* (checkpoint) {
      const { number, isLast } = checkpoint
      // The wait comes first: the embedded database has one connection, and the others need it to report.
      if (!load.isAlone) yield* checkpoint.othersDone
      const finish = isLast && !load.sliced ? yield* ending(checkpoint) : undefined
      // Parents go before the children that refer to them.
      const ordinalOf = ({ items }: StreamPart<Waiting>): number => items[0]?.table.ordinal ?? 0
      const parts = checkpoint.parts.toSorted((a, b) => ordinalOf(a) - ordinalOf(b))
      const rows = parts.flatMap(({ items }) => items)
      const firsts = parts.flatMap(({ items: [first] }) => first ?? [])
      const { writer } = underway()
      // An empty copy would pass for a whole one.
      if (firsts.length > tablesAtOnce && !policy.mirrors) yield* shapeAhead(writer, firsts)
      const turn = rows[0]?.turn
      const committing = (use: (writing: Writing) => Step): Step =>
        Effect.ensuring(
          turn && rows.some(({ isWritten }) => isWritten)
            ? turn.transaction.finish(use)
            : writer.transaction(`checkpoint ${number}`, rows, use),
          turn?.ended.open ?? Effect.void,
        )
      yield* committing(
        Effect.fnUntraced(function* (writing) {
          for (const { table, shape } of firsts.filter((first) => first.table.meetsAttempts)) {
            if (table.replacement) yield* giveUpEarlier(plan, writing.connection, table)
            else if (yield* takeIn(plan, writing, table, shape)) checkpoint.completeInherited(table.stream)
          }
          for (const part of parts)
            yield* publishPart(writing, part, { limit: load.maxErrors, isLast: part === parts.at(-1) }, isLast)
          if (finish) yield* finish(writing)
          yield* checkpoint.commit(writing.connection.client)
        }),
      )
      for (const { table } of firsts) table.meetsAttempts = false
      letGo(rows)
    }),
  })
}
