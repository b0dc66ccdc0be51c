import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { SlicedPages, Transform } from "../../domain/load-api.ts"
import { isCursor } from "../../domain/rows/source-item.ts"
import { isNowhere, nowhere } from "../../domain/state/resume-point.ts"
import { quoted } from "../../domain/text.ts"
import {
  attempt,
  type BegunSlice,
  type Cursor,
  type Doing,
  Operation,
  RowBatch,
  type Slice,
  type Source,
  type SourceItem,
  type Start,
  usageError,
} from "../kit.ts"
import { pageSource, sliceKey } from "./pages.ts"

/** Where a slice stands. The manifest has it too, so that the next load goes on from there. */
interface Position {
  readonly cursor?: string | undefined
  /** Whether it has been read to its end: in this load or, in the manifest, for good. */
  readonly isOver?: true | undefined
}

interface Share extends Position {
  readonly slice: unknown
}

const withKeysSorted = (_: string, value: unknown): unknown =>
  Predicate.isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value

/** Under another name a slice would be loaded again, so the order of its keys has no part in it. */
const nameOf = (slice: unknown): string => (Predicate.isString(slice) ? slice : JSON.stringify(slice, withKeysSorted))

const hasEnded = ({ cursor = "{}" }: BegunSlice): boolean => JSON.parse(cursor).isOver === true

const isWhole = (slice: unknown): boolean =>
  !Predicate.isObjectKeyword(slice)
    ? slice === null || Predicate.isString(slice) || Predicate.isBoolean(slice) || Number.isFinite(slice)
    : (Array.isArray(slice) || Object.getPrototypeOf(slice) === Object.prototype) && Object.values(slice).every(isWhole)

const slicesOf = Effect.fnUntraced(function* (
  list: () => unknown,
  start: Start,
  salt: string | undefined,
): Doing<ReadonlyArray<Slice>> {
  const [given, manifest] = [yield* attempt(list), yield* start.manifest]
  if (!Array.isArray(given) || !given.every(isWhole))
    return yield* Effect.fail(
      usageError("`slices` must give a list of strings, numbers, or plain objects of those. Make a Date a string."),
    )
  if (!isNowhere(start.point) && ![...manifest.keys()].some((key) => key.startsWith(sliceKey)))
    return yield* Effect.fail(
      usageError("The pipeline has loaded another source before. Pass --restart, or name another --pipeline."),
    )
  const names = new Set<string>()
  const slices: Array<Slice> = []
  for (const slice of given) {
    const name = nameOf(slice)
    if (names.has(name)) return yield* Effect.fail(usageError(`\`slices\` gives ${quoted(name)} twice.`))
    names.add(name)
    const { cursor, isOver }: Position = JSON.parse(manifest.get(sliceKey + name) ?? "{}")
    if (!isOver) slices.push({ name, part: "", key: JSON.stringify([name, cursor, salt]), data: { slice, cursor } })
  }
  return slices
})

/** Gives a slice's cursors their place in the manifest, and its last rows a cursor unless an append would repeat them. */
async function* positioned(
  items: AsyncIterable<ReadonlyArray<SourceItem>>,
  { name, from, once, start }: { name: string; from: string | undefined; once: boolean; start: Start },
): AsyncGenerator<ReadonlyArray<SourceItem>> {
  const uncovered = new Set<string>()
  let [cursor, hints]: [string | undefined, Cursor["hints"]] = [from, undefined]
  const at = (isOver: Position["isOver"]): Cursor => ({
    cursor: JSON.stringify({ cursor, isOver }),
    manifest: [[sliceKey + name, JSON.stringify({ cursor, isOver: once ? isOver : undefined })]],
    hints,
  })
  for await (const some of items)
    yield some.flatMap((item): ReadonlyArray<SourceItem> => {
      if (item instanceof RowBatch && item.count((row) => item.operation(row) !== Operation.filtered) > 0)
        uncovered.add(item.stream)
      if (!isCursor(item)) return [item]
      hints = item.hints
      if (item.cursor === undefined) return []
      cursor = item.cursor
      uncovered.clear()
      return [at(undefined)]
    })
  if (once || [...uncovered].every((stream) => start.takesRepeats(stream))) yield [at(true)]
}

/** A source of pages that is called for each of its slices. Each has one cursor, for all its streams. */
export const slicedPages = (
  { slices, source, once = false }: SlicedPages,
  transform: Transform<object> | undefined,
): Source => {
  const pagesOf = (slice: unknown): Source =>
    pageSource(({ sharedCursor, signal }) => source({ slice, cursor: sharedCursor(), signal }), transform)
  return {
    open: (load, stream) =>
      Effect.map(pagesOf(undefined).open(load, stream), (plan) => ({
        ...plan,
        slicer: {
          cut: (start, { earlier, isStaged }) => {
            // A slice that was read to its end may have changed since, and a local load would read it again.
            const isStale = isStaged && !once && start.takesRepeats("") && earlier.some(hasEnded)
            return Effect.map(slicesOf(slices, start, isStale ? load.run.id : undefined), (all) => ({
              slices: all,
              common: null,
            }))
          },
          join: (start) =>
            Effect.succeed({
              sample: Effect.undefined,
              read: Effect.fnUntraced(function* ({ name, data, cursor: stored }) {
                const share = data as Share
                const { cursor: from, isOver }: Position = stored === undefined ? share : JSON.parse(stored)
                if (isOver) return { items: (async function* () {})() }
                const point = { ...nowhere, sharedCursor: from ?? null }
                const own = yield* pagesOf(share.slice).open(load, stream)
                const { items } = yield* own.read({ ...start, point, cursor: () => from })
                return { items: positioned(items, { name, from, once, start }) }
              }),
            }),
        },
      })),
  }
}
