import { usageError } from "../../domain/load-error.ts"
import { Operation, type RowBatch } from "../../domain/rows/row-batch.ts"
import { counted, printable, quoted } from "../../domain/text.ts"
import type { Step } from "./backlog.ts"
import type { Output } from "./destination.ts"

/** Refuses rows that a destination would get wrong: deletions where it has no key, and rows that it would get twice. */
export const inspector = (
  outputs: ReadonlyArray<Output>,
  appendsRereads: boolean,
): ((step: Step | undefined) => void) => {
  const uncovered = new Map<string, { readonly rows: number; readonly into: string }>()

  const look = (batch: RowBatch, isCovered: boolean): void => {
    const appending = outputs.filter((output) => !output.merges?.(batch.schema))
    if (appending[0] && batch.count((row) => batch.operation(row) === Operation.delete) > 0)
      throw usageError(
        `The source deletes rows of ${quoted(batch.stream)}, which only a table with a key can do. Use --mode upsert, into tables alone.`,
      )
    const output = appending.find((one) => !one.replaces?.(batch.stream) && !one.appendsRereads)
    if (isCovered || appendsRereads || !output) return
    const rows =
      (uncovered.get(batch.stream)?.rows ?? 0) + batch.count((row) => batch.operation(row) !== Operation.filtered)
    if (rows > 0) uncovered.set(batch.stream, { rows, into: output.into })
  }

  return (step) => {
    for (const batches of step?.batches.values() ?? [])
      for (const batch of batches) look(batch, step?.isCovered === true)
    const cursor = step?.cursors.findLast((one) => one.cursor !== undefined)
    if (cursor)
      for (const stream of cursor.stream === undefined ? uncovered.keys() : [cursor.stream]) uncovered.delete(stream)
    const [[stream, found] = []] = step && !step.isTail ? [] : uncovered
    if (stream === undefined || !found) return
    throw usageError(
      `No cursor covers the last ${found.rows === 1 ? "row" : counted(found.rows, "row")} of ${quoted(stream)}: the source ended without one, with the same as before, or with a word such as "undefined". The next run would read the same again, and ${printable(found.into)} would get it twice, so it was not loaded. Have the source begin after its cursor and end with a new one, such as its last id, or use tables with an upsert or an overwrite, or pass rereads: "append" if the repeat is wanted.`,
    )
  }
}
