import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Transform } from "../../domain/load-api.ts"
import { isCsv } from "../../domain/rows/row-schema.ts"
import { isCursor } from "../../domain/rows/source-item.ts"
import { objectAt } from "../../infra/formats/values/to-objects.ts"
import {
  Operation,
  type Reading,
  RowBatch,
  type RowSchema,
  type Slicer,
  type Source,
  type SourceItem,
  type Start,
  type Task,
  usageError,
  ValueBatches,
} from "../kit.ts"
import { type KnownFields, knownFields } from "./known-fields.ts"

/** A result that is no row is the transform's fault, and must not be rejected as the record's. */
export const checkedResult = (result: unknown): unknown => {
  if (result === undefined || Predicate.isObject(result)) return result
  const what = result === null ? "null" : Array.isArray(result) ? "a list" : `a ${typeof result}`
  throw usageError(`The transform returned ${what}. It must return one row, or undefined to leave the row out.`)
}

interface Derived {
  readonly from: RowSchema
  /** Whose fields they are: the stream's where it is declared, and otherwise one file's. */
  readonly owner: string
  readonly batches: ValueBatches
}

/** What a source has declared still holds, for the fields that it names. */
const batchesLike = (from: RowSchema, fields: ReadonlyArray<string>): ValueBatches => {
  const { stream, notation, allowsDecimalComma, followsDecimalComma, shaped, envelope, mode, declared } = from
  return new ValueBatches({
    stream,
    fields,
    notation,
    allowsDecimalComma,
    followsDecimalComma,
    shaped: shaped && { ...shaped, redact: undefined },
    envelope,
    mode,
    declared,
    wasCsv: isCsv(from),
  })
}

async function* transforming(
  items: AsyncIterable<ReadonlyArray<SourceItem>>,
  transform: Transform,
  known: KnownFields,
  signal: AbortSignal,
): AsyncGenerator<ReadonlyArray<SourceItem>> {
  const streams = new Map<string, Derived>()

  const derivedFor = ({ stream, schema, storage }: RowBatch): Derived => {
    const before = streams.get(stream)
    if (before?.from === schema) return before
    const owner = schema.declared === undefined ? storage.origin.source : stream
    const fields = before?.owner === owner ? before.batches.schema.fields : known.of(owner)
    const derived = { from: schema, owner, batches: batchesLike(schema, fields) }
    streams.set(stream, derived)
    return derived
  }

  const change = async (batch: RowBatch): Promise<ReadonlyArray<RowBatch>> => {
    const { stream, schema } = batch
    // A header without rows keeps its names, by which an overwrite tells an empty export from an error page.
    const batches =
      batch.length === 0 && schema.hasHeader ? batchesLike(schema, batch.fields) : derivedFor(batch).batches
    batches.from(batch.storage.origin)
    for (let row = 0; row < batch.length; row++) {
      signal.throwIfAborted()
      const result = batch.operation(row) <= Operation.delete ? transform(objectAt(batch, row), { stream }) : undefined
      batches.addInPlaceOf({ batch, row }, checkedResult(Predicate.isPromiseLike(result) ? await result : result))
    }
    batch.letGo()
    return batches.take()
  }

  // One by one, so that the cursors before a row that throws have gone on by then.
  for await (const some of items) {
    for (const item of some) {
      const covered = [...streams].flatMap(([stream, { owner, batches }]) =>
        (item.stream ?? stream) === stream ? [[owner, batches.schema.fields] as const] : [],
      )
      yield item instanceof RowBatch ? await change(item) : [isCursor(item) ? known.keptWith(item, covered) : item]
    }
  }
}

const through = <R extends Reading>(transform: Transform, start: Start, reading: Task<R>): Task<R> =>
  Effect.map(Effect.all([reading, knownFields(start), Effect.abortSignal]), ([own, known, signal]) => ({
    ...own,
    sample: undefined,
    items: transforming(own.items, transform, known, signal),
  }))

const slicesThrough = (transform: Transform, { cut, join }: Slicer): Slicer => ({
  cut: (start, wishes) => Effect.map(cut(start, wishes), (own) => ({ ...own, sample: undefined })),
  join: (start, common) =>
    Effect.map(join(start, common), ({ read }) => ({
      sample: Effect.undefined,
      read: (slice) => through(transform, start, read(slice)),
    })),
})

/** A source whose rows go through a transform. It has no sample, since that would run the transform on rows twice. */
export const transformed = (source: Source, transform: Transform | undefined): Source =>
  transform === undefined
    ? source
    : {
        open: (load, name) =>
          Effect.map(source.open(load, name), (plan) => ({
            ...plan,
            code: transform.toString(),
            read: (start) => through(transform, start, plan.read(start)),
            slicer: plan.slicer && slicesThrough(transform, plan.slicer),
          })),
      }
