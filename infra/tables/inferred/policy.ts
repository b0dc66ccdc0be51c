import * as Effect from "effect/Effect"
import { attempt, type Failure } from "../../../domain/attempt.ts"
import { usageError } from "../../../domain/load-error.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import { type Notation, type NumberFormat, numberFormat, standardNotation } from "../../../domain/rows/notation.ts"
import { Operation, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Session } from "../../database/session.ts"
import { type Column, type ColumnType, widenedForBoth } from "../column.ts"
import { hasUniqueKey } from "../merge.ts"
import { quoteName } from "../names.ts"
import type { Found, Sample, SchemaRule, Step, TablePolicy } from "../policy.ts"
import { readType } from "../read-table.ts"
import { withoutTrailers } from "../staged-rows.ts"
import { resolveTable } from "../table-name.ts"
import type { LayoutRules } from "./binding.ts"
import { cited, doubtAboutPoints, guessDecimalComma } from "./infer.ts"
import { InferredLayout } from "./layout.ts"
import { type Evidence, survey } from "./survey.ts"

/** What the user says about columns that come from the values. */
export interface ColumnOptions {
  /** Postgres types for new columns, by name. */
  readonly types?: Readonly<Record<string, string>> | undefined
  /** Makes every new column text. */
  readonly allText?: boolean | undefined
  /** Adds and widens columns even in a table that you made. */
  readonly evolve?: boolean | undefined
  /** What the rows may do to the columns. By default `"evolve"` for a table that a load made, and `"freeze"` for yours. */
  readonly schema?: SchemaRule | undefined
  /** Leaves out the fields that the table has no column for. */
  readonly ignoreUnknown?: boolean | undefined
  /** The column whose hash decides which partition writes a row. */
  readonly partitionBy?: string | undefined
}

const mayHaveCommas = (batches: ReadonlyArray<RowBatch>): boolean =>
  batches.length > 0 && batches.every(({ schema }) => schema.allowsDecimalComma)

const evidenceIn = (batches: ReadonlyArray<RowBatch>, notation: Notation): ReadonlyArray<Evidence> =>
  [...new Set(batches.flatMap(({ fields }) => fields))]
    .map(survey(batches, notation))
    .filter((some) => some !== undefined)

/** Whether the records are, or would be, read with a decimal comma. */
export const hasDecimalComma = (batches: ReadonlyArray<RowBatch>): boolean => {
  const named = batches[0]?.schema.notation ?? standardNotation
  if (named.numbers) return named.numbers.decimal === ","
  const isPossible = mayHaveCommas(batches) && batches.some(({ storage }) => storage.data.includes(","))
  return isPossible && guessDecimalComma(evidenceIn(batches, named)) !== undefined
}

/** The source's notation, with a decimal comma if the first records leave no doubt of one, or earlier input had one. */
const notationOf = ({ batches }: Sample, { allText }: ColumnOptions, say: (line: string) => void): Notation => {
  const { notation: named = standardNotation, followsDecimalComma } = batches[0]?.schema ?? {}
  if (named.numbers || allText || !mayHaveCommas(batches)) return named
  const evidence = evidenceIn(batches, named)
  const guess = guessDecimalComma(evidence)
  if (guess) {
    say(guess.remark)
    return { ...named, numbers: guess.format }
  }
  const doubt = doubtAboutPoints(evidence)
  const [point] = evidence.flatMap(({ kinds }) => kinds.get(Kind.decimal) ?? [])
  if (followsDecimalComma && doubt && point)
    throw usageError(
      `Earlier files had a decimal comma, and this one has ${cited(point.first)}. If its point separates thousands, pass --decimal "," --thousands ".". If it is a decimal point, pass --decimal ".".`,
    )
  if (doubt) say(doubt)
  const keepsComma =
    followsDecimalComma && !point && evidence.every(({ numbers }) => !numbers || numbers.formats.some(isPlainComma))
  return keepsComma ? { ...named, numbers: numberFormat(",") } : named
}

const isPlainComma = ({ decimal, thousands }: NumberFormat): boolean => decimal === "," && thousands === undefined

/** The types that the user has named, as Postgres spells them. */
export const resolveTypes = (session: Session, { types = {} }: ColumnOptions): Step<ReadonlyMap<string, ColumnType>> =>
  Effect.map(
    Effect.forEach(Object.entries(types), ([name, type]) =>
      Effect.map(readType(session, type), (resolved) => [name, resolved] as const),
    ),
    (entries) => new Map(entries),
  )

/** Works out how to read the first records, and the columns that they need beyond the existing ones. */
export const inferLayout = Effect.fnUntraced(function* (
  session: Session,
  sample: Sample,
  existing: ReadonlyArray<Column>,
  options: ColumnOptions & Pick<LayoutRules, "table" | "unknownFields" | "key" | "say" | "hasAllTypes">,
): Effect.fn.Return<InferredLayout, Failure> {
  const types = yield* resolveTypes(session, options)
  return yield* attempt(() => {
    const notation = notationOf(sample, options, options.say)
    return new InferredLayout(existing, sample.batches, { ...options, types, notation })
  })
})

/** The target's columns, as an interrupted load had come to need them. */
const withStaged = ({ table, staged }: Found, evolve: boolean): ReadonlyArray<Column> => {
  const fed = new Map(withoutTrailers(staged?.columns ?? []).map((column) => [column.name, column]))
  const known = (table?.columns ?? []).map((column) => {
    const { type, isUntyped } = fed.get(column.name) ?? column
    fed.delete(column.name)
    if (isUntyped) return column
    const hasWidened = type.sql !== column.type.sql && (column.inferred || evolve)
    return { ...column, ...(hasWidened && { type, inferred: true }), isUntyped: false }
  })
  return [...known, ...fed.values()]
}

/** The policy for files and plain objects: names in snake_case, types from the values, and a misfit is a bad record. */
export const inferredTables = (options: ColumnOptions & Pick<LayoutRules, "say" | "hasAllTypes">): TablePolicy => ({
  tasks: ["parse", "copy", "publish"],
  followsSource: false,
  // A dot in a stream's name is part of that name.
  tableOf: (stream, session) => resolveTable(session, /[."]/.test(stream) ? quoteName(stream) : stream),
  replacementOf: () => undefined,
  retype: widenedForBoth,
  layoutOf: Effect.fnUntraced(function* (found, session) {
    const { name, table, mode, key = [], sample } = found
    const { schema, ignoreUnknown, say } = options
    const evolve = options.evolve === true || schema === "evolve"
    const adds = schema === undefined ? !table || table.created || evolve : schema !== "freeze"
    const unknownFields = table && ignoreUnknown ? "ignore" : adds ? "add" : "refuse"
    const existing = withStaged(found, evolve)
    const layout = yield* inferLayout(session, sample, existing, {
      ...options,
      evolve,
      table: name.label,
      unknownFields,
      key,
    })
    const { columns, merge } = layout.shape

    // An input that has none of the table's columns is more likely a failed download's error message than its new rows.
    const isGuarded = unknownFields === "ignore" || (mode === "overwrite" && !evolve && !found.isEmpty)
    const hasRows = (batch: RowBatch): boolean => batch.count((row) => batch.operation(row) === Operation.put) > 0
    const first =
      sample.batches.find(({ fields }) => fields.length > 0) ??
      sample.batches.find((batch) => batch.schema.syntax === "values" && hasRows(batch))
    if (
      isGuarded &&
      !found.staged &&
      first &&
      existing.length > 0 &&
      !columns.slice(0, existing.length).some(({ fed }) => fed)
    ) {
      const [field] = first.fields
      const instead = field === undefined ? "its rows have no values" : `its first field is ${quoted(field)}`
      const message = `${printable(first.storage.origin.source)} has none of the columns of ${name.label}: ${instead}. No rows were changed. If it is the right input, --evolve adds its columns.`
      return yield* Effect.fail(usageError(message))
    }
    if (merge && table && !hasUniqueKey(table, merge))
      say(`${name.label} has no unique index on the key, so each batch scans it. An index would be faster.`)
    return layout
  }),
})
