import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { standardNotation } from "../../../domain/rows/notation.ts"
import { Database } from "../../../infra/database/database.ts"
import type { Session } from "../../../infra/database/session.ts"
import { formatNamed, outputFormats } from "../../../infra/formats/choose-format.ts"
import { isJson } from "../../../infra/formats/json/jsonl-writer.ts"
import { type Look, type Precedent, precedentIn } from "../../../infra/storage/object-look.ts"
import type { StoreOptions } from "../../../infra/storage/object-store.ts"
import { openObjectStore } from "../../../infra/storage/open-store.ts"
import { InferredLayout } from "../../../infra/tables/inferred/layout.ts"
import { type ColumnOptions, inferLayout, resolveTypes } from "../../../infra/tables/inferred/policy.ts"
import type { Layout, Sample, Step } from "../../../infra/tables/policy.ts"
import {
  bundled,
  checkOptions,
  choiceOption,
  type Destination,
  type LoadError,
  option,
  patiently,
  type RowBatch,
  serverOptions,
  switchOption,
  usageError,
} from "../../kit.ts"
import { columnOptions } from "../tables/options.ts"
import { sweep } from "./clean-up.ts"
import { notingStages } from "./object-stages.ts"
import { defaultObjectBytes, defaultPartBytes } from "./options.ts"
import { rowFormat } from "./row-format.ts"
import { asWritten, namesKnownColumns, unlikeness } from "./sameness.ts"

/** How objects are written. Each option is a flag of `loadledger load`, and docs/outputs.md describes them. */
export interface ObjectFileOptions extends StoreOptions, Pick<ColumnOptions, "types" | "allText"> {
  /** JSON Lines by default. */
  readonly outputFormat?: (typeof outputFormats)[number] | undefined
  readonly gzip?: boolean | undefined
  /** In bytes. 10 MiB by default. */
  readonly partSize?: number | undefined
  /** In bytes. 200 MiB by default. */
  readonly objectSize?: number | undefined
}

const size = option(Schema.Int.check(Schema.isGreaterThanOrEqualTo(1024)), "a size from 1KiB, such as 8MiB")

/** Those that mean nothing without objects. */
export const storeOptions = {
  outputFormat: choiceOption(outputFormats),
  gzip: switchOption,
  partSize: size,
  objectSize: size,
  ...serverOptions,
}

export const objectOptions = { ...storeOptions, ...columnOptions }

const flawOf = (address: unknown, { outputFormat, gzip }: ObjectFileOptions): string | undefined => {
  if (typeof address !== "string" || address === "") return "--to takes s3://bucket/prefix or a directory."
  const named = outputFormats.find((format) => address.toLowerCase().endsWith(`.${format}`))
  if (named && outputFormat === undefined && named !== "jsonl")
    return `--to names a directory or a prefix, and its ending sets no format. Pass --output-format ${named}.`
  return gzip && outputFormat === "parquet"
    ? "--gzip goes with jsonl and csv. Parquet is compressed already."
    : undefined
}

export const checkObjectOptions = (address: string, options: ObjectFileOptions): Effect.Effect<void, LoadError> =>
  Effect.andThen(checkOptions("objects", objectOptions, options), () => {
    const flaw = flawOf(address, options)
    return flaw ? Effect.fail(usageError(flaw)) : Effect.void
  })

const rules = { table: "the objects", unknownFields: "add", key: [] } as const

/** JSON records go into JSON Lines as they are, and so need no columns. */
const needingColumns = (
  batches: ReadonlyArray<RowBatch>,
  { outputFormat = "jsonl" }: ObjectFileOptions,
): ReadonlyArray<RowBatch> => (outputFormat === "jsonl" ? batches.filter((batch) => !isJson(batch)) : batches)

/** The columns that a source's first records need. A table's columns have no say in them. */
export const objectLayoutOf = (
  session: Session,
  sample: Sample,
  options: ObjectFileOptions,
  say: (line: string) => void,
  hasAllTypes = true,
): Step<Layout> =>
  inferLayout(session, { batches: needingColumns(sample.batches, options) }, [], {
    ...options,
    ...rules,
    hasAllTypes,
    say,
  })

const MiB = 2 ** 20

/**
 * Writes each stream as objects in `s3://bucket/prefix` or a directory. The next run removes what an interrupted one left
 * unreleased, so that the store ends up with each record once.
 */
export const objects = (address: string, options: ObjectFileOptions = {}): Destination => ({
  open: Effect.fnUntraced(function* (load, source) {
    yield* checkObjectOptions(address, options)
    const { outputFormat = "jsonl", gzip, endpoint, region, pathStyle, allText } = options
    const { partSize = defaultPartBytes, objectSize = defaultObjectBytes } = options
    const store = yield* openObjectStore(address, { endpoint, region, pathStyle })
    const types = yield* resolveTypes(load.session, options)
    // A table beside them says the same things about the same records.
    const say = load.isAlone ? load.say : (): void => {}

    const layouts = new Map<string | undefined, Layout>()
    const layoutOf = (batches: ReadonlyArray<RowBatch>): Layout => {
      const { stream, notation = standardNotation } = batches[0]?.schema ?? {}
      const layout =
        layouts.get(stream) ??
        new InferredLayout([], needingColumns(batches, options), { ...rules, types, allText, notation, say })
      layouts.set(stream, layout)
      return layout
    }
    const format = rowFormat(load, yield* Effect.promise(() => formatNamed(outputFormat, gzip)), layoutOf)
    const names = { format: load.taskName("format"), upload: load.taskName("upload"), commit: load.taskName("commit") }
    const typing = { types, allText }
    let precedent: Precedent | undefined
    let firstRun: number | undefined
    const lookOf = (stream: string): Look => ({
      firstRun: (firstRun ??= precedent?.firstRun ?? load.run.number),
      columns: asWritten(layouts.get(stream)?.shape.columns ?? [], typing),
    })
    const stages = yield* notingStages(
      { store, format, partSize, objectSize, name: names, namesStreams: !source.hasOneStream },
      { lookOf, sliced: load.sliced },
    )
    const database = yield* Database
    const notePrecedent = Effect.fnUntraced(function* () {
      return (precedent = yield* patiently(precedentIn(load.session, load.run.pipeline, store.location)))
    })
    const settleColumns = Effect.fnUntraced(function* (sample: Sample | undefined) {
      if (!sample || !source.hasOneStream) return
      // A type has to be given again in every load, also for an input that happens to lack its column.
      const hasAllTypes = !precedent || !namesKnownColumns(precedent, typing)
      layouts.set(source.streams?.[0], yield* objectLayoutOf(load.session, sample, options, say, hasAllTypes))
    })

    // Parts and objects are made of whole batches, so they keep to their sizes only if a batch is well below them.
    const batch = Math.ceil(Math.min(4 * MiB, partSize / 2, objectSize / 4))
    return {
      into: store.location,
      stages: bundled(stages),
      // Each of the two formatters holds an open part beside the budget.
      sizes: { batch, checkpoint: objectSize - batch / 2, budget: Math.max(24 * MiB, 48 * MiB - 2 * partSize) },
      resume: Effect.fnUntraced(function* (_, { isRestart }) {
        if (isRestart) return undefined
        const [{ pipeline }, { location }] = [load.run, store]
        const known = yield* notePrecedent()
        const flaw = known && unlikeness(known, { ...typing, pipeline, location, extension: format.extension })
        return flaw ? yield* Effect.fail(usageError(flaw)) : undefined
      }),
      start: ({ sample }) => settleColumns(sample),
      slices: {
        join: (sample) => Effect.andThen(notePrecedent(), Effect.flatMap(sample, settleColumns)),
        sweep: Effect.suspend(() => sweep({ run: load.run, database, store })),
      },
    }
  }),
})
