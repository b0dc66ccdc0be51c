import type { BucketCount } from "../../../domain/api.ts"
import { sum } from "../../../domain/counts.ts"
import { LF, TAB } from "../../../domain/rows/ascii.ts"
import { type Assignment, bucketCount } from "../../../domain/rows/assignment.ts"
import { bucketOf, bucketOfBytes } from "../../../domain/rows/buckets.ts"
import { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"
import type { Column } from "../column.ts"
import type { Block } from "./encode.ts"

/** One partition's rows of a block. */
export interface BlockPart {
  readonly partition: number
  readonly item: Block
  readonly buckets: ReadonlyArray<BucketCount>
}

/** The bucket of a record that has no value for the key, or that is not written: that of COPY's NULL. */
const noKey = bucketOf("\\N")

/** In COPY's text format a tab or a line end is never part of a value. */
const bucketOfField = (data: Buffer, start: number, field: number): number => {
  let from = start
  for (let before = field; before > 0; from++) if (data[from] === TAB) before--
  let to = from
  while (data[to] !== TAB && data[to] !== LF) to++
  return bucketOfBytes(data, from, to)
}

const bucketsOf = ({ buffer, columns, ends, omitted }: Block, key: string): Int32Array => {
  const fieldWithout = (missing: ReadonlyArray<Column>): number =>
    columns.filter((column) => !missing.includes(column)).findIndex(({ name }) => name === key)
  const usual = fieldWithout([])
  return ends.map((end, row) => {
    const [start, missing] = [ends[row - 1] ?? 0, omitted.get(row)]
    const field = missing ? fieldWithout(missing) : usual
    return field < 0 || start === end ? noKey : bucketOfField(buffer.data, start, field)
  })
}

/** The block with some of its rows alone. The others keep their place, and take no bytes. */
const pick = (block: Block, isOwn: (row: number) => boolean, hasDrops: boolean): Block => {
  const startOf = (row: number): number => block.ends[row - 1] ?? 0
  const buffer = new PooledBuffer(sum(block.ends.keys(), (row) => (isOwn(row) ? startOf(row + 1) - startOf(row) : 0)))
  let length = 0
  const ends = block.ends.map((end, row) =>
    isOwn(row) ? (length += block.buffer.data.copy(buffer.data, length, startOf(row), end)) : length,
  )
  return { ...block, batch: block.batch.hold(), buffer, ends, ...(!hasDrops && { bad: [], filtered: [] }) }
}

/** Deals the rows of a block in text format to partitions, by the hash of one column. It lets go of the block. */
export const divideBlock = (block: Block, key: string, assignment: Assignment): ReadonlyArray<BlockPart> => {
  const { batch } = block
  const buckets = bucketsOf(block, key)
  const counts = Array.from({ length: bucketCount }, (_, bucket) => ({ bucket, records: 0, bytes: 0 }))
  buckets.forEach((bucket, row) => {
    const [count, cell] = [counts[bucket], 2 * batch.cellOf(row)]
    if (!count) return
    count.records++
    count.bytes += (batch.storage.bounds[cell + 1] ?? 0) - (batch.storage.bounds[cell] ?? 0)
  })
  const used = counts.filter(({ records }) => records > 0)
  const parts = [...new Set(used.map(({ bucket }) => assignment[bucket] ?? 0))].map((partition) => ({
    partition,
    item: pick(block, (row) => assignment[buckets[row] ?? 0] === partition, partition === assignment[noKey]),
    buckets: used.filter(({ bucket }) => assignment[bucket] === partition),
  }))
  block.buffer.letGo()
  batch.letGo()
  return parts
}
