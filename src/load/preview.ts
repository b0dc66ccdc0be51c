import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import { readType, type Table } from "../../infra/destinations/postgres/catalog.ts"
import { Layout } from "../../infra/destinations/postgres/layout.ts"
import { hasUniqueKey } from "../../infra/destinations/postgres/merge.ts"
import { withStaged } from "../../infra/destinations/postgres/staging.ts"
import { type LoadError, usageError } from "../../infra/load-error.ts"
import type { Piece } from "../../infra/records/cells.ts"
import { guessDecimalComma } from "../../infra/records/infer.ts"
import type { Notation } from "../../infra/records/notation.ts"
import { type Findings, survey } from "../../infra/records/survey.ts"
import { type FileSource, fileSource, type Work } from "../../infra/sources/file-source.ts"
import { attempt } from "./attempt.ts"
import type { Job } from "./job.ts"
import { notationOf } from "./options.ts"

const defaultBatchRows = 50_000
const batchBytes = 4 * 2 ** 20

export interface Preview {
  readonly source: FileSource
  readonly layout: Layout
  readonly sample: ReadonlyArray<Piece>
}

const examine = ({ options, say }: Job, sample: ReadonlyArray<Piece>): { notation: Notation; findings: Findings } => {
  const named = notationOf(options)
  const findings = survey(sample, named)
  const mayGuess = !named.numbers && !options.allText && sample.every(({ reader }) => reader.allowsDecimalComma)
  const guess = mayGuess ? guessDecimalComma([...findings.values()]) : undefined
  if (!guess) return { notation: named, findings }
  say(guess.remark)
  const notation = { ...named, numbers: guess.format }
  return { notation, findings: survey(sample, notation) }
}

/** Looks at the first records, and works out how to read them and what the table must be like. It writes nothing. */
export const preview = Effect.fnUntraced(function* (
  job: Job,
  {
    work,
    table,
    staged,
  }: { readonly work: ReadonlyArray<Work>; readonly table: Table | undefined; readonly staged?: Table | undefined },
): Effect.fn.Return<Preview, LoadError | LedgerError> {
  const { options, mode, say } = job
  const { evolve = false, allText = false, key = [], batchRows = defaultBatchRows } = options
  if (mode === "overwrite" && table?.cascadesTo) {
    const message = `Overwriting ${job.table.label} would change rows of ${printable(table.cascadesTo)}, through its foreign key. Use --mode upsert.`
    return yield* Effect.fail(usageError(message))
  }
  const types = yield* Effect.forEach(Object.entries(options.types ?? {}), ([name, type]) =>
    Effect.map(readType(job.session, type), (resolved) => [name, resolved] as const),
  )
  const source = fileSource(work, {
    ...options,
    limits: { rows: batchRows, bytes: batchBytes },
    allFieldsFirst: mode === "upsert",
    say,
  })
  const sample = yield* attempt(() => source.sample())
  const layout = yield* attempt(() => {
    const { notation, findings } = examine(job, sample)
    const mayAdd = !table || table.created || evolve
    const unknownFields = table && options.ignoreUnknown ? "ignore" : mayAdd ? "add" : "refuse"
    const rules = {
      table: job.table.label,
      unknownFields,
      evolve,
      allText,
      types: new Map(types),
      key,
      notation,
      say,
    } as const
    return new Layout(withStaged(table?.columns ?? [], staged?.columns ?? [], evolve), sample, findings, rules)
  })
  if (mode === "upsert" && table && !hasUniqueKey(table, layout.key)) {
    say(`${job.table.label} has no unique index on the key, so each batch scans it. An index would be faster.`)
  }
  return { source, layout, sample }
})
