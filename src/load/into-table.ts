import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Chunk, FileSource } from "../../infra/sources/file-source.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { patiently, retrying } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { drive } from "../loader/drive.ts"
import type { Feed } from "../loader/feed.ts"
import { attempt, isTransient } from "./attempt.ts"
import { destinationOf, discardStaged, prepare } from "./destination.ts"
import type { TableJob } from "./job.ts"
import { progressOf, sayCleaned } from "./notices.ts"
import { preview, tableLayoutOf } from "./preview.ts"
import { limitOf } from "./reject-limit.ts"
import { resumptionOf } from "./resume.ts"
import { stagesOf } from "./stages.ts"
import { tableBranch } from "./table-branch.ts"

/** A chunk is in memory twice: as it was read, and as rows. */
const budgetBytes = 40 * 2 ** 20
const measure = ({ records, bytes }: Chunk): { records: number; bytes: number } => ({ records, bytes: 2 * bytes })

const noChunk: Chunk = { index: 0, pieces: [], records: 0, bytes: 0, position: undefined, readBytes: 0 }

const feedChunks = Effect.fnUntraced(function* (
  job: TableJob,
  source: FileSource,
  feed: Feed<Chunk>,
  onFed?: (chunk: Chunk) => void,
) {
  const { stream } = job
  const chunks = source.chunks()
  for (let next = yield* attempt(() => chunks.next()); !next.done; next = yield* attempt(() => chunks.next())) {
    yield* feed.emit(stream, [next.value], next.value.position)
    onFed?.(next.value)
  }
  // An input with no records is published too: that is what empties an overwritten table.
  if (job.isStaged && job.options.partitionBy === undefined) yield* feed.emit(stream, [noChunk])
})

/** One run of a load whose only output is a table. */
export const intoTable = Effect.fnUntraced(function* (
  job: TableJob,
  run: Run,
): Effect.fn.Return<void, LoadError | LedgerError, Ledger> {
  const resumption = yield* resumptionOf(job, run)
  const { source, sample } = yield* preview(job, resumption.work)
  const layout = yield* tableLayoutOf(job, sample, resumption)
  const destination = destinationOf(job, run, resumption, layout)
  const firstRow = yield* retrying({ name: "prepare", isTransient }, prepare(destination, resumption))
  // The handle learns of a restart in a transaction only with its next call.
  if (resumption.restart) yield* patiently(run.ensureOpen())

  const advance = progressOf(job, resumption.work)
  let cleaned = 0
  const isKeyed = layout.partitionBy !== undefined
  // A chunk's parts commit apart, so they are staged, and published together.
  const stages = isKeyed
    ? tableBranch(destination, (yield* limitOf(job, run, resumption.restart)).table, (values) => (cleaned += values))
    : stagesOf(destination, firstRow, (chunk, values) => {
        cleaned += values
        advance(chunk)
      })
  yield* drive(run, {
    streams: [job.stream],
    stages,
    measure,
    budgetBytes,
    queueSize: 1,
    flush: { rows: 1 },
    source: (feed) => feedChunks(job, source, feed, isKeyed ? advance : undefined),
  }).pipe(
    // An overwrite's staging table stays: it is what marks the overwrite as unfinished.
    Effect.onError(() => (job.isPipe && job.mode !== "overwrite" ? discardStaged(destination) : Effect.void)),
    Effect.ensuring(isKeyed ? discardStaged(destination) : Effect.void),
  )
  sayCleaned(job, cleaned)
})
