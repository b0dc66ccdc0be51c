import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { counted } from "../../domain/text.ts"
import { readTable } from "../../infra/destinations/postgres/catalog.ts"
import { statementFor } from "../../infra/destinations/postgres/ddl.ts"
import { loadSoFar } from "../../infra/destinations/postgres/target.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Database } from "../../infra/postgres/database.ts"
import type { Chunk, FileSource } from "../../infra/sources/file-source.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import type { Feed } from "../loader/feed.ts"
import { drive } from "../loader/loader.ts"
import { patiently, retrying } from "../loader/retry.ts"
import { withRun } from "../loader/supervise.ts"
import { attempt, isTransient } from "./attempt.ts"
import { destinationOf, discardStaged, faultOf, prepare } from "./destination.ts"
import { type Job, jobOf } from "./job.ts"
import type { LoadOptions } from "./options.ts"
import { preview } from "./preview.ts"
import { resumptionOf } from "./resume.ts"
import { stagesOf, tasksOf } from "./stages.ts"

/** What a finished load did. */
export interface LoadSummary {
  readonly pipeline: string
  readonly run: number
  readonly table: string
  /** By this run. An overwrite that was resumed completes more than it read. */
  readonly read: number
  readonly loaded: number
  /** By this run, and by the interrupted ones that it carried on from. */
  readonly rejected: number
}

/** A chunk is in memory twice: as it was read, and as rows. */
const budgetBytes = 40 * 2 ** 20
const measure = ({ records, bytes }: Chunk): { records: number; bytes: number } => ({ records, bytes: 2 * bytes })

const noChunk: Chunk = { index: 0, pieces: [], records: 0, bytes: 0, position: undefined, readBytes: 0 }

const feedChunks = Effect.fnUntraced(function* (job: Job, source: FileSource, feed: Feed<Chunk>) {
  const stream = job.table.label
  const chunks = source.chunks()
  for (let next = yield* attempt(() => chunks.next()); !next.done; next = yield* attempt(() => chunks.next())) {
    yield* feed.emit(stream, [next.value], next.value.position)
  }
  // An input with no records is published too: that is what empties an overwritten table.
  if (job.isStaged) yield* feed.emit(stream, [noChunk])
})

const loadIn = Effect.fnUntraced(function* (
  job: Job,
  run: Run,
): Effect.fn.Return<Run, LoadError | LedgerError, Ledger> {
  const resumption = yield* resumptionOf(job, run)
  const { source, layout } = yield* preview(job, resumption)
  const destination = destinationOf(job, run, resumption, layout)
  const firstRow = yield* retrying({ name: "prepare", isTransient }, prepare(destination, resumption))
  // The handle learns of a restart in a transaction only with its next call.
  if (resumption.restart) yield* patiently(run.ensureOpen())

  const totalBytes = job.isPipe ? undefined : sum(resumption.work, ({ file }) => file.sizeBytes ?? 0)
  const done = { records: 0, readBytes: 0, cleaned: 0 }
  const stages = stagesOf(destination, firstRow, (chunk, cleaned) => {
    done.records += chunk.records
    done.cleaned += cleaned
    done.readBytes = Math.max(done.readBytes, chunk.readBytes)
    job.options.onProgress?.({ records: done.records, readBytes: done.readBytes, totalBytes })
  })
  const streams = [job.table.label]
  yield* drive(run, {
    streams,
    stages,
    measure,
    budgetBytes,
    queueSize: 1,
    flush: { rows: 1 },
    source: (feed) => feedChunks(job, source, feed),
  }).pipe(
    // An overwrite's staging table stays: it is what marks the overwrite as unfinished.
    Effect.onError(() => (job.isPipe && job.mode !== "overwrite" ? discardStaged(destination) : Effect.void)),
  )
  if (done.cleaned > 0) {
    job.say(
      `${counted(done.cleaned, "value")} held what Postgres cannot store: NUL was removed, and half a surrogate pair became U+FFFD.`,
    )
  }
  return run
})

/** Loads files into a table, each record once however often it is interrupted and run again. It is `loadledger load`. */
export const loadFiles = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<LoadSummary, LoadError | LedgerError, Ledger | Database | Scope.Scope> {
  const job = yield* jobOf(options)
  const { pipeline } = job
  const plan = { streams: [job.table.label], tasks: tasksOf(job), takeover: options.takeover }
  const run = yield* withRun(pipeline, plan, (started) => loadIn(job, started))
  const [totals] = yield* Ledger.use((ledger) => patiently(ledger.runs({ pipeline, run: run.number })))
  const { rejects } = yield* patiently(loadSoFar(job.session, run))
  return {
    pipeline,
    run: run.number,
    table: job.table.label,
    read: totals?.recordsRead ?? 0,
    loaded: totals?.recordsComplete ?? 0,
    rejected: rejects,
  }
}, Effect.scoped)

/** What a load would do to its table. */
export interface DryRun {
  readonly table: string
  readonly columns: ReadonlyArray<{ readonly name: string; readonly type: string }>
  /** Null if the table would stay as it is. */
  readonly statement: string | null
}

/** Judges the first records as a load would, and says the same things about them. It starts no run. */
export const dryRun = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<DryRun, LoadError | LedgerError, Database | Scope.Scope> {
  const job = yield* jobOf(options)
  const table = yield* readTable(job.session, job.table)
  const { layout, sample } = yield* preview(job, {
    table,
    work: job.files.map((file) => ({ file, standing: { status: "new" } })),
  })
  const bad = yield* attempt(() => sample.flatMap((piece) => layout.encode(piece, { trailers: 0, firstRow: 0 }).bad))
  if (bad[0]) job.say(`${counted(bad.length, "record")} would be bad. The first is ${faultOf(bad[0])}`)
  return {
    table: job.table.label,
    columns: layout.columns.map(({ name, type }) => ({ name, type: type.sql })),
    statement: statementFor({ table: job.table, columns: layout.columns, key: layout.key }, table) ?? null,
  }
}, Effect.scoped)
