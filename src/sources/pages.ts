import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Pages, Transform } from "../../domain/load-api.ts"
import { quoted } from "../../domain/text.ts"
import {
  type Cursor,
  Operation,
  type Source,
  type SourceItem,
  type Start,
  type Task,
  usageError,
  ValueBatches,
} from "../kit.ts"
import { type KnownFields, knownFields } from "./known-fields.ts"
import { PageCursors } from "./page-cursors.ts"
import { watchForRounding } from "./rounded-numbers.ts"
import { checkedResult } from "./transform.ts"

const pageKeys = ["stream", "rows", "cursor", "operation"]

const isIterable = (value: unknown): boolean =>
  typeof value === "object" && Predicate.hasProperty(value, Symbol.iterator)

/** A misspelt or numeric cursor must not pass for none. */
const flawOf = (page: unknown): string | undefined => {
  if (!Predicate.isObject(page)) return "is not an object"
  const { stream, rows, cursor, operation = "put" } = page
  const unknown = Object.keys(page).find((key) => !pageKeys.includes(key))
  if (unknown !== undefined) return `has the key ${quoted(unknown)}`
  if (!Predicate.isString(stream) || stream === "") return "names no stream"
  if (!isIterable(rows)) return "has no list as its rows"
  if (operation !== "put" && operation !== "delete") return 'has an operation other than "put" and "delete"'
  return Predicate.isString(cursor ?? "") ? undefined : `has a cursor of the type ${typeof cursor}. Make it a string`
}

/** A large page goes on in slices, so that it is never in memory twice. */
const sliceRows = 2000

interface Reading<In> {
  readonly start: Start
  readonly known: KnownFields
  readonly transform: Transform<In> | undefined
  readonly signal: AbortSignal
  readonly warn: (line: string) => void
}

async function* itemsOf<In>(pages: Pages<In>, reading: Reading<In>): AsyncGenerator<ReadonlyArray<SourceItem>> {
  const { start, known, transform, signal } = reading
  const lookAt = watchForRounding(reading.warn)
  const [streams, cursors] = [new Map<string, ValueBatches>(), new PageCursors(start)]
  const withFields = (cursor: Cursor): Cursor =>
    known.keptWith(
      cursor,
      [...streams].flatMap(([stream, { schema }]) =>
        (cursor.stream ?? stream) === stream ? [[stream, schema.fields]] : [],
      ),
    )
  const given = await pages({ cursor: cursors.ofStream, sharedCursor: cursors.shared, signal })
  if (!isIterable(given) && !Predicate.hasProperty(given, Symbol.asyncIterator))
    throw usageError("The source gave no pages. Make it an async generator function, or return a list of pages.")

  for await (const page of given) {
    const flaw = flawOf(page)
    if (flaw) throw usageError(`The source gave a page that ${flaw}. A page is { stream, rows, cursor }.`)
    const { stream } = page
    const cursor = cursors.after(stream, page.cursor)
    const isNew = !streams.has(stream)
    const batches = streams.get(stream) ?? new ValueBatches({ stream, fields: known.of(stream) })
    streams.set(stream, batches)
    const [context, operation] = [{ stream }, Operation[page.operation ?? "put"]]
    let rows = 0
    for (const row of page.rows) {
      // Where one id is that large, its neighbours are too.
      if (rows === 0) lookAt(stream, row)
      if (transform) signal.throwIfAborted()
      const result = transform ? transform(row, context) : (row ?? null)
      batches.add(
        transform ? checkedResult(Predicate.isPromiseLike(result) ? await result : result) : result,
        operation,
      )
      if (++rows % sliceRows === 0) yield batches.take()
    }
    yield [
      ...(rows % sliceRows > 0 || (rows === 0 && isNew) ? batches.take() : []),
      ...(cursor ? [withFields(cursor)] : []),
    ]
  }

  // Without cursors too, an upsert keeps its fields. Such a mark must not cover rows that an append would refuse.
  const repeating = [...streams.keys()].filter((stream) => start.takesRepeats(stream))
  const lanes = !cursors.isShared ? repeating : repeating.length === streams.size ? [undefined] : []
  const last = lanes.map((stream) => withFields({ stream, cursor: undefined }))
  yield last.filter(({ hints }) => hints)
}

/** The prefix under which the manifest has the cursor of each slice. */
export const sliceKey = "slice:"

const ofSlices =
  "The pipeline has been loaded in slices, each with a cursor of its own. Load it on Temporal, or pass --restart, or name another --pipeline."

/** A stream's cursor then only names a step, and would mean nothing to a source. */
const wasSliced = ({ point, manifest }: Start): Task<boolean> =>
  point.cursors.some(({ cursor }) => cursor.startsWith("slice"))
    ? Effect.map(manifest, (entries) => [...entries.keys()].some((key) => key.startsWith(sliceKey)))
    : Effect.succeed(false)

/** How long a load that stops waits for its source's `finally`. */
const closingMs = 2000

export const pageSource = <In>(pages: Pages<In>, transform: Transform<In> | undefined): Source => ({
  open: (load) =>
    Effect.succeed({
      // The source's own objects fill the heap, which leaves less room for batches.
      limits: { afterMs: 100, bytes: 8 * 2 ** 20 },
      code: transform?.toString(),
      read: Effect.fnUntraced(function* (start) {
        if (!load.sliced && (yield* wasSliced(start))) return yield* Effect.fail(usageError(ofSlices))
        const stopping = new AbortController()
        const items = itemsOf(pages, {
          start,
          transform,
          signal: stopping.signal,
          warn: load.warn,
          known: yield* knownFields(start),
        })
        const close = Effect.tryPromise(() => {
          stopping.abort()
          return items.return(undefined)
        })
        yield* Effect.addFinalizer(() => close.pipe(Effect.interruptible, Effect.timeout(closingMs), Effect.ignore))
        return { items }
      }),
    }),
})
