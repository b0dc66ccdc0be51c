import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import type { PipelineSummary, RunSettings } from "../../domain/load-api.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import type { Database } from "../../infra/database/database.ts"
import { isInside } from "../../infra/formats/shaping/field-rules.ts"
import { isInBucket } from "../../infra/storage/input/input.ts"
import { conditionOf } from "../../infra/tables/merge-rules.ts"
import { areAlike } from "../../infra/tables/names.ts"
import {
  checkObjectOptions,
  type ObjectFileOptions,
  objectOptions,
  objects,
  storeOptions,
} from "../destinations/objects/objects.ts"
import { checkTableOptions, guardOptions, type TableOptions, tableOptions } from "../destinations/tables/options.ts"
import { postgresTables } from "../destinations/tables/postgres-tables.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { warnOfUnknown } from "../runtime/unknown-options.ts"
import { files } from "../sources/files/files.ts"
import { checkFileOptions, type FileOptions, fileOptions } from "../sources/files/options.ts"
import { conduct } from "./conduct.ts"
import { checkOptions, flagOf, pickOptions, serverOptions } from "./options.ts"
import type { Conducted } from "./parts.ts"
import { checkRunSettings, runOptions } from "./run-options.ts"

/** What `loadledger load` takes: the options of `files`, `postgresTables`, `objects` and the run, side by side. */
export interface LoadOptions
  extends FileOptions,
    ObjectFileOptions,
    Omit<TableOptions, "table" | "key" | "rereads">,
    Omit<RunSettings, "rereads"> {
  /** Files, folders and globs, or `-` for stdin. */
  readonly inputs: ReadonlyArray<string>
  /** `name` or `schema.name`. A load needs this, `to`, or both. */
  readonly table?: string | undefined
  /** `s3://bucket/prefix`, or a directory. */
  readonly to?: string | undefined
  /** By default the table's name, or else the location of the objects. */
  readonly pipeline?: string | undefined
  readonly key?: ReadonlyArray<string> | undefined
}

/** What a finished load of files did. */
export interface LoadSummary extends Omit<PipelineSummary, "filtered"> {
  readonly table: string | null
  /** Of the objects. */
  readonly location: string | null
}

/** Refuses an option of objects where there are none. */
export const checkStore = (
  options: ObjectFileOptions & Partial<Pick<LoadOptions, "to" | "inputs">>,
): Effect.Effect<void, LoadError> => {
  if (options.to !== undefined) return checkObjectOptions(options.to, pickOptions(objectOptions, options))
  const stray = Object.keys(storeOptions)
    .filter((name) => !(name in serverOptions && options.inputs?.some(isInBucket)))
    .find((name) => ![undefined, false].includes(Reflect.get(options, name)))
  return stray ? Effect.fail(usageError(`${flagOf(stray)} goes with --to.`)) : Effect.void
}

/** A field that is left out never reaches the table, which so could not tell that it was there. */
const isLeftOut = (name: string, { select, exclude = [], rename = {} }: LoadOptions): boolean => {
  const names = [name, ...Object.keys(rename).filter((old) => areAlike(rename[old] ?? "", name))]
  const isIn = (list: ReadonlyArray<string>): boolean =>
    list.some((one) => names.some((own) => areAlike(own, one) || isInside(own, one)))
  return isIn(exclude) || (select !== undefined && !isIn(select))
}

const guardFlawOf = (options: LoadOptions): string | false => {
  const stray = [...Object.keys(guardOptions), "lineage"].find((name) => Reflect.get(options, name))
  if (stray && options.table === undefined) return `${flagOf(stray)} goes with --table.`
  const [field] = conditionOf(options.deleteWhen ?? "")
  return (
    field !== "" &&
    isLeftOut(field, options) &&
    `--delete-when needs ${quoted(field)}, which --select or --exclude leaves out.`
  )
}

const flawOf = ({ table, to, mode, partitionBy }: LoadOptions): string | false =>
  (table === undefined &&
    to === undefined &&
    "A load needs an output: --table NAME, --to s3://bucket/prefix, --to DIR, or a table and one --to.") ||
  (to !== undefined && mode === "overwrite" && "--mode overwrite cannot go with --to: objects are only ever added.") ||
  (table === undefined && mode === "upsert" && "--mode upsert needs --table.") ||
  (!table && partitionBy !== undefined && "--partition-by names a column of --table, and goes with append or upsert.")

/** Finds every mistake that needs no database to be found. */
export const checkLoadOptions = Effect.fnUntraced(function* (options: LoadOptions): Effect.fn.Return<void, LoadError> {
  const fields = { ...tableOptions, ...runOptions }
  yield* checkOptions("A load", fields, pickOptions(fields, options))
  const flaw = flawOf(options)
  if (flaw) return yield* Effect.fail(usageError(flaw))
  yield* checkStore(options)
  yield* checkTableOptions(options)
  yield* checkRunSettings(options, options.mode === "overwrite")
  yield* checkFileOptions(pickOptions(fileOptions, options))
  const unguarded = guardFlawOf(options)
  if (unguarded) return yield* Effect.fail(usageError(unguarded))
})

/** The source and the destinations that the options stand for. */
export const partsOfLoad = (options: LoadOptions): Conducted => {
  const { inputs, table, to, pipeline, onNotice = () => {} } = options
  return {
    ...pickOptions(runOptions, options),
    onNotice,
    pipeline: pipeline ?? (([first = ""]) => first),
    source: files(inputs, pickOptions(fileOptions, options)),
    into: [
      ...(table === undefined ? [] : [postgresTables(pickOptions(tableOptions, options))]),
      ...(to === undefined ? [] : [objects(to, pickOptions(objectOptions, options))]),
    ],
  }
}

export const summaryOfLoad = ({ table, to }: LoadOptions, summary: PipelineSummary): LoadSummary => {
  const { pipeline, run, read, loaded, rejected, outputs } = summary
  const [first = null, last = first] = outputs.map(({ into }) => into)
  const places = { table: table === undefined ? null : first, location: to === undefined ? null : last }
  return { pipeline, run, ...places, read, loaded, rejected, outputs }
}

/** `loadFiles` for the command, whose options come with its other flags among them. */
export const runLoad = Effect.fnUntraced(function* (
  options: LoadOptions,
): Effect.fn.Return<LoadSummary, Failure, Ledger | Database> {
  yield* checkLoadOptions(options)
  return summaryOfLoad(options, yield* conduct(partsOfLoad(options)))
})

/** Every option of a load of files. */
export const loadFields = { inputs: true, to: true, ...fileOptions, ...tableOptions, ...objectOptions, ...runOptions }

/**
 * Loads files into a table, into objects or into both, each record once however often it is interrupted and run again.
 * It is `loadledger load`.
 */
export const loadFiles = (options: LoadOptions): Effect.Effect<LoadSummary, Failure, Database | Ledger> =>
  Effect.andThen(warnOfUnknown("loadFiles", options, loadFields), runLoad(options))
