import * as Effect from "effect/Effect"
import type { RunOptions } from "../../domain/api.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { formatOf } from "../../infra/destinations/objects/formats/encoding.ts"
import { recycling } from "../../infra/destinations/objects/formats/recycling.ts"
import type { ObjectStore } from "../../infra/destinations/objects/object-store.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { type Database } from "../../infra/postgres/database.ts"
import { runTransaction } from "../../infra/postgres/run-transaction.ts"
import type { Piece } from "../../infra/records/cells.ts"
import type { Chunk, FileSource, Work } from "../../infra/sources/file-source.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { patiently, retrying } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { branch } from "../loader/branch.ts"
import { drive } from "../loader/drive.ts"
import type { Stage } from "../loader/stage.ts"
import { objectStages } from "../objects/object-stages.ts"
import { objectTasks } from "../objects/options.ts"
import { isTransient } from "./attempt.ts"
import { destinationOf, discardStaged, prepare } from "./destination.ts"
import { feedObjects } from "./feed-objects.ts"
import { hasTable, type Job, type TableJob } from "./job.ts"
import { progressOf, sayCleaned } from "./notices.ts"
import { objectEncodingOf } from "./object-encoding.ts"
import { sizesOf } from "./object-options.ts"
import { begin } from "./outputs.ts"
import { preview, tableLayoutOf } from "./preview.ts"
import { limitOf, type Tolerate } from "./reject-limit.ts"
import { objectResumptionOf, resumptionOf } from "./resume.ts"
import { tableBranch, tableBranchTasks } from "./table-branch.ts"

type Failure = LoadError | LedgerError
type Load = Effect.fn.Return<void, Failure, Ledger | Database>
type Stages = Stage<Chunk, never, Failure>

const MiB = 2 ** 20

/** 64 MiB in all. Each of the two formatters holds an open part, and a chunk's buffer is a quarter larger than it. */
const budgetOf = ({ options }: Job): number => Math.max(16 * MiB, 0.75 * (64 * MiB - 2 * sizesOf(options).partSize))

export const objectLoadTasks = (job: Job): RunOptions["tasks"] => ({
  ...(hasTable(job) && tableBranchTasks(job)),
  ...Object.fromEntries(objectTasks()),
})

const objectsOf = Effect.fnUntraced(function* (
  job: Job,
  store: ObjectStore,
  sample: ReadonlyArray<Piece>,
  tolerate: Tolerate,
): Effect.fn.Return<Stages, Failure, Database> {
  const { encoding } = yield* objectEncodingOf(job, sample)
  const { partSize, objectSize } = job.options
  const output = { store, format: formatOf(encoding, tolerate) }
  return yield* objectStages({ ...(hasTable(job) ? output : recycling(output)), partSize, objectSize })
})

const flow = (
  job: Job,
  run: Run,
  work: ReadonlyArray<Work>,
  source: FileSource,
  stages: Stages,
): Effect.Effect<void, Failure> =>
  // The handle learns of a restart in a transaction only with its next call.
  Effect.andThen(
    patiently(run.ensureOpen()),
    drive(run, {
      streams: [job.stream],
      stages,
      measure: (chunk) => chunk,
      budgetBytes: budgetOf(job),
      queueSize: 1,
      flush: { rows: 1 },
      source: (feed) => feedObjects(job, source, feed, progressOf(job, work)),
    }),
  )

const alone = Effect.fnUntraced(function* (job: Job, run: Run, store: ObjectStore): Load {
  const { work, restart } = yield* objectResumptionOf(job, run)
  const { source, sample } = yield* preview(job, work)
  const limit = yield* limitOf(job, run, restart)
  const objects = yield* objectsOf(job, store, sample, limit.objects)
  yield* patiently(runTransaction(job.database, run, (connection) => begin(connection, job, run, restart)))
  yield* flow(job, run, work, source, objects)
})

const besideTable = Effect.fnUntraced(function* (job: TableJob, run: Run, store: ObjectStore): Load {
  const resumption = yield* resumptionOf(job, run)
  const { source, sample } = yield* preview(job, resumption.work)
  const destination = destinationOf(job, run, resumption, yield* tableLayoutOf(job, sample, resumption))
  const limit = yield* limitOf(job, run, resumption.restart)
  const objects = yield* objectsOf(job, store, sample, limit.objects)
  yield* retrying({ name: "prepare", isTransient }, prepare(destination, resumption))

  let cleaned = 0
  const table = tableBranch(destination, limit.table, (values) => (cleaned += values))
  yield* Effect.ensuring(flow(job, run, resumption.work, source, branch(table, objects)), discardStaged(destination))
  sayCleaned(job, cleaned)
})

/** One run of a load into objects, and into a table as well if it has one. */
export const intoObjects = (job: Job, run: Run, store: ObjectStore): Effect.Effect<void, Failure, Ledger | Database> =>
  hasTable(job) ? besideTable(job, run, store) : alone(job, run, store)
