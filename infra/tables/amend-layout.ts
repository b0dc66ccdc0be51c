import type { RowBatch } from "../../domain/rows/row-batch.ts"
import type { Column } from "./column.ts"
import type { Binding, Layout, Shape } from "./policy.ts"

/** What an option of the destination changes in any policy's layout. */
export interface Amending {
  shape(shape: Shape): Shape
  binding(binding: Binding, batch: RowBatch): Partial<Binding>
  remarks?(): ReadonlyArray<string>
}

export const amendLayout = (layout: Layout, amending: Amending): Layout => {
  // Lists of columns are compared by identity, so each must always give the same one.
  const lists = new WeakMap<ReadonlyArray<Column>, ReadonlyArray<Column>>()
  const shapeOf = (shape: Shape): Shape => {
    const amended = amending.shape(shape)
    const columns = lists.get(shape.columns) ?? amended.columns
    lists.set(shape.columns, columns)
    // A table is not made for added columns alone.
    return shape.columns.length === 0 ? shape : { ...amended, columns }
  }
  return {
    get shape() {
      return shapeOf(layout.shape)
    },
    partitionBy: layout.partitionBy,
    bind: (batches) =>
      layout.bind(batches).map((binding, at) => {
        const batch = batches[at]
        const changes = batch && binding.shape.columns.length > 0 ? amending.binding(binding, batch) : {}
        return { ...binding, ...changes, shape: shapeOf(binding.shape) }
      }),
    ...(layout.widen && { widen: layout.widen.bind(layout) }),
    remarks: (changed) => [...layout.remarks(changed), ...(amending.remarks?.() ?? [])],
  }
}
