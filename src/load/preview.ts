import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { printable, quoted } from "../../domain/text.ts"
import { readType } from "../../infra/destinations/postgres/catalog.ts"
import type { Column } from "../../infra/destinations/postgres/column.ts"
import { Layout, type LayoutRules } from "../../infra/destinations/postgres/layout.ts"
import { hasUniqueKey } from "../../infra/destinations/postgres/merge.ts"
import { withStaged } from "../../infra/destinations/postgres/staging.ts"
import { type LoadError, usageError } from "../../infra/load-error.ts"
import type { Piece } from "../../infra/records/cells.ts"
import { doubtAboutPoints, guessDecimalComma } from "../../infra/records/infer.ts"
import type { Notation } from "../../infra/records/notation.ts"
import { type Findings, survey } from "../../infra/records/survey.ts"
import { type FileSource, fileSource, type Work } from "../../infra/sources/file-source.ts"
import { attempt } from "./attempt.ts"
import type { Job, TableJob } from "./job.ts"
import { batchBytesOf } from "./object-options.ts"
import { notationOf } from "./options.ts"
import type { Resumption } from "./resume.ts"

const defaultBatchRows = 50_000

/** The files to read, and their first records. */
export interface Preview {
  readonly source: FileSource
  readonly sample: ReadonlyArray<Piece>
}

/** The first records of an input that is already loaded: what they settled holds for the rest, as it would in one run. */
const precedentOf = async ({ files, options }: Job, sample: ReadonlyArray<Piece>): Promise<ReadonlyArray<Piece>> => {
  const [file] = files
  if (!file || file.path === undefined || file.name === sample[0]?.source) return []
  const limits = { rows: defaultBatchRows, bytes: batchBytesOf(options) }
  const reading = { ...options, limits, allFieldsFirst: false, say: (): void => {} }
  // Other flags may have loaded it, and then it settles nothing.
  return fileSource([{ file, standing: { status: "new" } }], reading)
    .sample()
    .catch(() => [])
}

const examine = async (job: Job, sample: ReadonlyArray<Piece>): Promise<{ notation: Notation; findings: Findings }> => {
  const { options, say } = job
  const named = notationOf(options)
  const findings = survey(sample, named)
  const mayHaveCommas = (pieces: ReadonlyArray<Piece>): boolean =>
    pieces.length > 0 && pieces.every(({ reader }) => reader.allowsDecimalComma)
  if (named.numbers || options.allText || !mayHaveCommas(sample)) return { notation: named, findings }
  const precedent = await precedentOf(job, sample)
  const guess =
    (mayHaveCommas(precedent) ? guessDecimalComma([...survey(precedent, named).values()]) : undefined) ??
    guessDecimalComma([...findings.values()])
  const doubt = guess ? undefined : doubtAboutPoints([...findings.values()])
  if (doubt) say(doubt)
  if (!guess) return { notation: named, findings }
  say(guess.remark)
  const notation = { ...named, numbers: guess.format }
  return { notation, findings: survey(sample, notation) }
}

/** Opens the files, and looks at their first records. */
export const preview = Effect.fnUntraced(function* (
  { options, say }: Job,
  work: ReadonlyArray<Work>,
): Effect.fn.Return<Preview, LoadError> {
  const limits = { rows: options.batchRows ?? defaultBatchRows, bytes: batchBytesOf(options) }
  const source = fileSource(work, { ...options, limits, allFieldsFirst: options.mode === "upsert", say })
  return { source, sample: yield* attempt(() => source.sample()) }
})

/** Works out how to read the records, and the columns that they need beyond the existing ones. */
export const layoutOf = Effect.fnUntraced(function* (
  job: Job,
  sample: ReadonlyArray<Piece>,
  existing: ReadonlyArray<Column>,
  rules: Pick<LayoutRules, "table" | "unknownFields" | "evolve" | "key" | "partitionBy">,
): Effect.fn.Return<Layout, LoadError | LedgerError> {
  const { types: given = {}, allText = false } = job.options
  const types = yield* Effect.forEach(Object.entries(given), ([name, type]) =>
    Effect.map(readType(job.session, type), (resolved) => [name, resolved] as const),
  )
  return yield* attempt(async () => {
    const { notation, findings } = await examine(job, sample)
    return new Layout(existing, sample, findings, { ...rules, allText, types: new Map(types), notation, say: job.say })
  })
})

/** An input that has none of the table's columns is more likely a failed download's error message than its new rows. */
const refuseStranger = (
  { table }: TableJob,
  sample: ReadonlyArray<Piece>,
  existing: ReadonlyArray<Column>,
  layout: Layout,
): Effect.Effect<void, LoadError> => {
  const piece = sample.find(({ reader }) => reader.fields.length > 0)
  if (!piece || existing.length === 0 || layout.columns.slice(0, existing.length).some(({ fed }) => fed))
    return Effect.void
  const message = `${printable(piece.source)} has none of the columns of ${table.label}: its first field is ${quoted(piece.reader.fields[0] ?? "")}. No rows were changed. If it is the right file, --evolve adds its columns.`
  return Effect.fail(usageError(message))
}

/** What the table must be like for the first records. It writes nothing. */
export const tableLayoutOf = Effect.fnUntraced(function* (
  job: TableJob,
  sample: ReadonlyArray<Piece>,
  { table, staged, isEmpty }: Pick<Resumption, "table" | "isEmpty"> & Partial<Pick<Resumption, "staged">>,
): Effect.fn.Return<Layout, LoadError | LedgerError> {
  const { options, mode, say } = job
  const { evolve = false, key = [], partitionBy } = options
  if (mode === "overwrite" && table?.cascadesTo) {
    const message = `Overwriting ${job.table.label} would change rows of ${printable(table.cascadesTo)}, through its foreign key. Use --mode upsert.`
    return yield* Effect.fail(usageError(message))
  }
  const mayAdd = !table || table.created || evolve
  const unknownFields = table && options.ignoreUnknown ? "ignore" : mayAdd ? "add" : "refuse"
  const existing = withStaged(table?.columns ?? [], staged?.columns ?? [], evolve)
  const layout = yield* layoutOf(job, sample, existing, {
    table: job.table.label,
    unknownFields,
    evolve,
    key,
    partitionBy,
  })
  const isGuarded = unknownFields === "ignore" || (mode === "overwrite" && !evolve && !isEmpty)
  if (isGuarded && !staged) yield* refuseStranger(job, sample, existing, layout)
  if (mode === "upsert" && table && !hasUniqueKey(table, layout.key)) {
    say(`${job.table.label} has no unique index on the key, so each batch scans it. An index would be faster.`)
  }
  return layout
})
