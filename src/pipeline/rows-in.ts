import type { Row } from "../../domain/load-api.ts"
import { type BadRecord, Operation, type RowBatch, rejectOf } from "../../domain/rows/row-batch.ts"
import { objectAt } from "../../infra/formats/values/to-objects.ts"
import type { Drops } from "../runtime/stage.ts"
import type { Load } from "./context.ts"

/**
 * The rows of some batches as plain objects, for a destination of your own. It accounts for the records that are bad or
 * filtered, and throws a `LoadError` if the load may not reject so many.
 */
export const rowsIn = (load: Load, input: Drops & { readonly items: ReadonlyArray<RowBatch> }): Array<Row> => {
  const [rows, bad]: [Array<Row>, Array<BadRecord>] = [[], []]
  for (const batch of input.items) {
    for (let row = 0; row < batch.length; row++) {
      if (batch.isLive(row)) rows.push(objectAt(batch, row))
      else if (batch.operation(row) === Operation.bad) bad.push(batch.badRecord(row))
      else input.filter(1)
    }
  }
  load.tolerate(bad)
  for (const record of bad) input.reject(rejectOf(record))
  return rows
}
