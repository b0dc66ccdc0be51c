import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { LedgerError } from "../../domain/errors.ts"
import { counted } from "../../domain/text.ts"
import { readTable } from "../../infra/destinations/postgres/catalog.ts"
import { statementFor } from "../../infra/destinations/postgres/ddl.ts"
import type { BadRecord } from "../../infra/destinations/postgres/encode.ts"
import type { Layout } from "../../infra/destinations/postgres/layout.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Database } from "../../infra/postgres/database.ts"
import type { Piece } from "../../infra/records/cells.ts"
import { attempt } from "./attempt.ts"
import { faultOf } from "./destination.ts"
import { hasTable, type Job, jobOf, type TableJob } from "./job.ts"
import { objectEncodingOf } from "./object-encoding.ts"
import { checkOptions, type LoadOptions } from "./options.ts"
import { preview, tableLayoutOf } from "./preview.ts"
import { hasNoRows } from "./resume.ts"

type Columns = ReadonlyArray<{ readonly name: string; readonly type: string }>

/** The objects that a load would write. JSON records that become JSONL have no columns. */
export interface ObjectPlan {
  readonly to: string
  /** The objects' extension. */
  readonly format: string
  readonly columns: Columns
}

/** What a load would do to its outputs. */
export interface DryRun {
  readonly table: string | null
  readonly columns: Columns
  /** Null if the table would stay as it is. */
  readonly statement: string | null
  readonly objects?: ObjectPlan
}

const columnsOf = (layout: Layout): Columns => layout.columns.map(({ name, type }) => ({ name, type: type.sql }))

const sayBad = ({ say }: Job, bad: ReadonlyArray<BadRecord>): void => {
  if (bad[0]) say(`${counted(bad.length, "record")} would be bad. The first is ${faultOf(bad[0])}`)
}

const planTable = Effect.fnUntraced(function* (job: TableJob, sample: ReadonlyArray<Piece>) {
  const table = yield* readTable(job.session, job.table)
  const layout = yield* tableLayoutOf(job, sample, { table, isEmpty: yield* hasNoRows(job, table) })
  const bad = yield* attempt(() => sample.flatMap((piece) => layout.encode(piece, { trailers: 0, firstRow: 0 }).bad))
  sayBad(job, bad)
  return {
    table: job.table.label,
    columns: columnsOf(layout),
    statement: statementFor({ table: job.table, columns: layout.columns, key: layout.key }, table) ?? null,
  }
})

const planObjects = Effect.fnUntraced(function* (job: Job, to: string, sample: ReadonlyArray<Piece>) {
  const { encoding, layout } = yield* objectEncodingOf(job, sample)
  const { bad } = yield* attempt(() => encoding.prepare(sample))
  if (!hasTable(job)) sayBad(job, bad)
  return { to, format: encoding.extension, columns: columnsOf(layout) }
})

/** Judges the first records as a load would, and says the same things about them. It starts no run and opens no store. */
export const dryRun = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<DryRun, LoadError | LedgerError, Database | Scope.Scope> {
  yield* attempt(() => checkOptions(options))
  const job = yield* jobOf(options, options.to)
  if (options.seed !== undefined) job.say("A dry run reads from the beginning, and does not look the seed up.")
  const { sample } = yield* preview(
    job,
    job.files.map((file) => ({ file, standing: { status: "new" } })),
  )
  const plan = hasTable(job) ? yield* planTable(job, sample) : { table: null, columns: [], statement: null }
  return options.to === undefined ? plan : { ...plan, objects: yield* planObjects(job, options.to, sample) }
}, Effect.scoped)
