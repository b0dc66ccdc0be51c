import * as Effect from "effect/Effect"
import type { Queryable } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import type { Row } from "../../domain/load-api.ts"
import { rejectOf } from "../../domain/rows/row-batch.ts"
import { objectAt } from "../../infra/formats/values/to-objects.ts"
import { SpillFile } from "../../infra/storage/spill-file.ts"
import {
  attempt,
  type BadRecord,
  checkpointStage,
  type Destination,
  type Failure,
  isTransient,
  type Load,
  mapStage,
  Operation,
  type RowBatch,
  type Stage,
  type StreamPart,
  usageError,
} from "../kit.ts"

/** Writes some rows of one stream. It may be called again for the same rows, in a new transaction. */
export type Write<In = Row> = (
  rows: Array<In>,
  transaction: Queryable,
  context: { readonly stream: string },
) => PromiseLike<unknown> | void

/** Few enough for a statement that has a parameter for each value. */
const rowsInCall = 1000

/** A batch that waits for its checkpoint's mark, with the numbers of its records that are not to be written. */
interface Buffered {
  readonly fetch: () => RowBatch | Promise<RowBatch>
  readonly isSpilled: boolean
  readonly end: number
  readonly bad: ReadonlyArray<BadRecord>
  readonly filtered: ReadonlyArray<number>
}

const inMemory = (batch: RowBatch) => (): RowBatch => batch

const buffered = async (load: Load, file: SpillFile, batch: RowBatch): Promise<Buffered> => {
  const { length, place } = batch
  const having = (operation: number): ReadonlyArray<number> =>
    [...Array(length).keys()].filter((row) => batch.operation(row) === operation)
  const drops = {
    end: place.firstRecord + length,
    bad: having(Operation.bad).map((row) => batch.badRecord(row)),
    filtered: having(Operation.filtered).map((row) => place.firstRecord + row),
  }
  if (place.isMarked || length === 0) return { ...drops, isSpilled: false, fetch: inMemory(batch) }
  load.tolerate(drops.bad)
  const fetch = await file.put(batch)
  batch.letGo()
  return { ...drops, isSpilled: true, fetch }
}

/** The number of a part's first record that is not to be written. */
const endOf = ({ items, leftOut }: StreamPart<Buffered>): number => (items.at(-1)?.end ?? 0) - leftOut

/** Accounts for the records that are not written. */
const account = (load: Load, part: StreamPart<Buffered>): void => {
  const end = endOf(part)
  const bad = part.items.flatMap((item) => item.bad).filter(({ number }) => number < end)
  const filtered = sum(part.items, (item) => item.filtered.filter((number) => number < end).length)
  load.tolerate(bad)
  for (const record of bad) part.reject(rejectOf(record))
  part.filter(filtered)
  part.wrote({ rows: part.records - bad.length - filtered, bytes: 0 })
}

const writePart = async (write: Write, transaction: Queryable, part: StreamPart<Buffered>): Promise<void> => {
  const [end, context] = [endOf(part), { stream: part.stream }]
  const rows: Array<Row> = []
  for (const { fetch } of part.items) {
    const batch = await fetch()
    for (let row = 0; row < batch.length && batch.place.firstRecord + row < end; row++)
      if (batch.isLive(row) && rows.push(objectAt(batch, row)) === rowsInCall)
        await write(rows.splice(0), transaction, context)
  }
  if (rows.length > 0) await write(rows, transaction, context)
}

const stagesOf = (load: Load, write: Write, file: SpillFile): Stage<RowBatch, never, Failure> =>
  mapStage<RowBatch, Buffered, Failure>({
    name: load.taskName("buffer"),
    reaches: "processed",
    map: ({ items }) =>
      load.inOrder(
        items,
        Effect.forEach(items, (batch) => attempt(() => buffered(load, file, batch))),
      ),
  }).to(
    checkpointStage<Buffered, Failure>({
      name: load.taskName("write"),
      cutsShort: load.isAlone,
      isTransient,
      apply: Effect.fnUntraced(function* ({ parts, othersDone, commit }) {
        if (parts.every(({ records }) => records === 0)) return
        if (!load.isAlone) yield* othersDone
        yield* attempt(() => parts.forEach((part) => account(load, part)))
        yield* load.lend(async (transaction) => {
          for (const part of parts) await writePart(write, transaction, part)
        }, commit)
        file.forget(sum(parts, ({ items }) => items.filter(({ isSpilled }) => isSpilled).length))
      }),
    }),
  )

/**
 * A destination for your own SQL, in the ledger's database. `write` gets plain objects, up to 1,000 at a time, inside the
 * transaction that moves the cursor past them. So each is written once.
 */
export const transactional = <In extends object = Row>(write: Write<In>): Destination => ({
  open: Effect.fnUntraced(function* (load) {
    if (typeof write !== "function")
      return yield* Effect.fail(usageError("transactional takes a function: (rows, transaction) => …"))
    const file = yield* Effect.acquireRelease(
      Effect.sync(() => new SpillFile()),
      (opened) => Effect.promise(() => opened.close()),
    )
    const awaited: Write = async (...args) => {
      // Nothing can check that the rows are what the caller says they are.
      const result: unknown = await (write as Write)(...args)
      if (Effect.isEffect(result))
        throw usageError("`write` returned an Effect, which would never run. Return a Promise.")
    }
    return { into: "your own SQL", isDatabase: true, slices: {}, stages: stagesOf(load, awaited, file) }
  }),
})
