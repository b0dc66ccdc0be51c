import { realpath } from "node:fs/promises"
import { basename, dirname, join, resolve } from "node:path"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Failure } from "../../domain/attempt.ts"
import { sum } from "../../domain/counts.ts"
import type { UndoOptions, UndoSummary } from "../../domain/load-api.ts"
import { usageError } from "../../domain/load-error.ts"
import { flawOfLabels } from "../../domain/messages/labels.ts"
import { printable, quoted } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import { readManifest } from "../../infra/ledger/manifest.ts"
import { readOutputs } from "../../infra/ledger/pipeline-history.ts"
import { runSession, runTransaction } from "../../infra/ledger/run-transaction.ts"
import {
  encodeEntry,
  isRemovable,
  type Known,
  knownIn,
  pathOf,
  voidedOf,
} from "../../infra/storage/input/file-entry.ts"
import { isInBucket } from "../../infra/storage/input/input.ts"
import { countBySource, obstacleToRemoval, removeSources } from "../../infra/tables/lineage.ts"
import { readTable } from "../../infra/tables/read-table.ts"
import { resolveTable } from "../../infra/tables/table-name.ts"
import { readTargets } from "../../infra/tables/target.ts"
import { Ledger } from "../ledger/ledger.ts"
import { runNumber } from "../ledger/run-number.ts"
import { refuseMidway } from "../pipeline/midway.ts"
import { checkOptions, countOption, option, switchOption } from "../pipeline/options.ts"

const refuse = (message: string): Effect.Effect<never, Failure> => Effect.fail(usageError(message))

/** The one table that a pipeline appends files to. It fails where removing rows from that would not take a load back. */
const tableOf = Effect.fnUntraced(function* (session: Session, pipeline: string) {
  const [target] = yield* readTargets(session, pipeline, "")
  const { location = null } = (yield* readOutputs(session, pipeline)) ?? {}
  const its = `The pipeline ${quoted(pipeline)}`
  if (location !== null)
    return yield* refuse(
      `${its} also writes to ${printable(location)}, where records can only be added, so loading a file again would leave it there twice. Remove the rows and the objects yourself, and load everything with --restart.`,
    )
  if (!target) return yield* refuse(`${its} has not loaded files into a table, and an undo removes whole files.`)
  if (target.is_unfinished) return yield* refuse(`${its} has an overwrite that is unfinished. Run that again first.`)
  if (target.mode === "upsert")
    return yield* refuse(
      `${its} upserts, and the values that a file replaced are kept nowhere. Upsert a corrected file, or load the right files with --mode overwrite.`,
    )
  const name = yield* resolveTable(session, target.name)
  const table = yield* readTable(session, name)
  if (table?.oid !== target.oid)
    return yield* refuse(
      `${name.label} has been dropped, renamed or replaced since. To fill it again, load with --restart.`,
    )
  return { ...table, name, key: target }
})

/** The file may be gone, and then its folder says where it was. */
const realPathOf = (path: string): Promise<string> =>
  realpath(path).catch(async () =>
    dirname(resolve(path)) === resolve(path)
      ? resolve(path)
      : join(await realPathOf(dirname(resolve(path))), basename(path)),
  )

const runsOf = ({ entry: { reads = [] } }: Known): ReadonlyArray<number> =>
  reads.flatMap(([, first, last]) => [first, last])

/** A path also stands for the members of an archive, and for the sheets of a workbook. */
const filesAt = Effect.fnUntraced(function* (known: ReadonlyArray<Known>, file: string) {
  const path = isInBucket(file) ? file : yield* Effect.promise(() => realPathOf(file))
  const isInside = ({ key }: Known): boolean => key.startsWith(`${path}/`) && /\.(zip|xls[xm])$/i.test(path)
  const found = known.filter((one) => one.key === path || isInside(one))
  if (found.length > 0) return found
  // `_source_file` keeps the path that a file had when it was loaded.
  const moved = known.findLast(
    ({ entry: { hasMoved, reads = [] } }) => hasMoved && reads.some(([name]) => basename(name) === basename(path)),
  )
  const hint = moved ? ` One that had this name has moved to ${printable(pathOf(moved))}.` : ""
  return yield* refuse(`The pipeline has no loaded file ${printable(path)}.${hint} \`loadledger files\` lists them.`)
})

const filesOfRun = (known: ReadonlyArray<Known>, run: number): Effect.Effect<ReadonlyArray<Known>, Failure> => {
  const found = known.filter(({ entry: { reads = [] } }) =>
    reads.some(([, first, last]) => first <= run && run <= last),
  )
  const shared = found.find((one) => runsOf(one).some((other) => other !== run))
  if (shared)
    return refuse(
      `Run ${run} does not hold all of ${printable(pathOf(shared))}, which runs ${runsOf(shared).at(0)} to ${runsOf(shared).at(-1)} loaded. An undo removes whole files: undo that one with --file, and then the rest with --run.`,
    )
  return found.length > 0
    ? Effect.succeed(found)
    : refuse(
        `Run ${run} has no files that are still loaded, or loaded them without --lineage. \`loadledger files\` lists each file's run.`,
      )
}

/** What would go. It fails where that cannot be right. */
const planOf = Effect.fnUntraced(function* (session: Session, { pipeline, run, file = "" }: UndoOptions) {
  yield* refuseMidway(session, pipeline, "")
  const table = yield* tableOf(session, pipeline)
  const known = knownIn(yield* readManifest(session, pipeline), pipeline).filter(({ entry }) => !entry.isUndone)
  const files = yield* run === undefined ? filesAt(known, file) : filesOfRun(known, run)
  const untraced = files.find((one) => !isRemovable(one))
  if (untraced)
    return yield* refuse(
      `Not all of ${printable(pathOf(untraced))} was appended with --lineage, so its rows cannot be taken back. Correct them yourself and load a copy of it under another name, or load the right files with --mode overwrite --lineage.`,
    )
  const obstacle = obstacleToRemoval(table.name, table)
  if (obstacle) return yield* Effect.fail(obstacle)
  const ids = files.flatMap(({ entry }) => entry.id ?? [])
  const counts = yield* countBySource(session, table.name, table, ids)
  const listed = files.map((one) => ({ path: pathOf(one), rows: counts.get(one.entry.id ?? "") ?? 0 }))
  const summary = { pipeline, table: table.name.label, files: listed, rows: sum(listed, ({ rows }) => rows) }
  return { table, files, ids, summary }
})

const fields = {
  pipeline: option(Schema.String, "a name"),
  run: countOption(1),
  file: option(Schema.NonEmptyString, "a path"),
  dryRun: switchOption,
  labels: option(Schema.Unknown, "labels"),
}

/**
 * Removes the rows of the files that a run loaded, or of one file, so that they can be loaded again. It is a run of its
 * own, whose one transaction deletes the rows and marks the files as undone.
 */
export const undo = Effect.fnUntraced(function* (
  options: UndoOptions,
): Effect.fn.Return<UndoSummary, Failure, Ledger | Database> {
  yield* checkOptions("undo", fields, options)
  const { pipeline, run: ofRun, file } = options
  if ((ofRun === undefined) === (file === undefined)) return yield* refuse("An undo needs either --run or --file.")
  const flaw = flawOfLabels(options.labels)
  if (flaw) return yield* refuse(flaw)
  const [ledger, database] = [yield* Ledger, yield* Database]
  yield* runNumber(pipeline)
  // A refusal must not cost a run, which would supersede one that was interrupted.
  const { summary: foreseen } = yield* planOf(pooled(database, "data"), options)
  if (options.dryRun) return { ...foreseen, run: null }

  const { cursors } = yield* ledger.resumePoint(pipeline)
  const stream = cursors.find(({ stream: name }) => name === foreseen.table)?.stream ?? foreseen.table
  return yield* ledger.withRun(
    pipeline,
    { tasks: { undo: { reaches: "complete" } }, labels: options.labels },
    Effect.fnUntraced(function* (run) {
      // Another load may have come in between.
      const { table, files, ids, summary } = yield* planOf(runSession(database, run.id), options)
      const manifest = files.map(({ key, entry }) => {
        const undone = { ...entry, id: undefined, reads: undefined, voided: voidedOf(entry), isUndone: true }
        return [key, encodeEntry(undone)] as const
      })
      const cursor = JSON.stringify({ undo: run.number, run: ofRun, file, files: files.length, rows: summary.rows })
      const step = { stream, from: run.cursor(stream), cursor, records: 0, manifest }
      yield* runTransaction(database, run, (connection) =>
        Effect.andThen(
          removeSources(connection, table.key, table, ids),
          run.commit(step, { transaction: connection.client }),
        ),
      )
      return { ...summary, run: run.number }
    }),
  )
})
