import type { BucketCount } from "../../../domain/api.ts"
import { type Assignment, bucketCount } from "../../../domain/assignment.ts"
import { bucketOf, bucketOfBytes } from "../../../domain/buckets.ts"
import { sum } from "../../../domain/counts.ts"
import { LF, TAB } from "../../records/ascii.ts"
import { Slab } from "../../records/slabs.ts"
import type { Column } from "./column.ts"
import type { Block } from "./encode.ts"

/** One partition's rows of a block. */
export interface BlockPart {
  readonly partition: number
  readonly block: Block
  /** Their places in the whole block. */
  readonly rows: ReadonlyArray<number>
  readonly buckets: ReadonlyArray<BucketCount>
}

/** The bucket of a record that has no value for the key, or that is bad: that of COPY's NULL. */
const noKey = bucketOf("\\N")

/** In COPY's text format a tab or a line end is never part of a value. */
const bucketOfField = (data: Buffer, start: number, field: number): number => {
  let from = start
  for (let before = field; before > 0; from++) if (data[from] === TAB) before--
  let to = from
  while (data[to] !== TAB && data[to] !== LF) to++
  return bucketOfBytes(data, from, to)
}

const bucketsOf = ({ data, columns, ends, omitted }: Block, key: string): ReadonlyArray<number> => {
  const fieldWithout = (missing: ReadonlyArray<Column>): number =>
    columns.filter((column) => !missing.includes(column)).findIndex(({ name }) => name === key)
  const usual = fieldWithout([])
  return ends.map((_, row) => {
    const missing = omitted.get(row)
    const field = missing ? fieldWithout(missing) : usual
    return field < 0 ? noKey : bucketOfField(data, ends[row - 1] ?? 0, field)
  })
}

const pick = (block: Block, rows: ReadonlyArray<number>, hasBad: boolean): Block => {
  const startOf = (row: number): number => block.ends[row - 1] ?? 0
  const size = sum(rows, (row) => startOf(row + 1) - startOf(row))
  const slab = new Slab(size)
  let length = 0
  const ends = rows.map((row) => (length += block.data.copy(slab.data, length, startOf(row), startOf(row + 1))))
  const omitted =
    block.omitted.size === 0
      ? []
      : rows.flatMap((row, index) => {
          const missing = block.omitted.get(row)
          return missing ? [[index, missing] as const] : []
        })
  return {
    ...block,
    slab,
    data: slab.data.subarray(0, size),
    spans: rows.flatMap((row) => block.spans[row] ?? []),
    ends,
    omitted: new Map(omitted),
    ...(!hasBad && { bad: [], cleaned: 0 }),
  }
}

/** Deals a block's rows to partitions by the hash of one column. Each part keeps the rows' order. */
export const divideBlock = (block: Block, key: string, assignment: Assignment): ReadonlyArray<BlockPart> => {
  const home = assignment[noKey] ?? 0
  const rowsOf = new Map<number, Array<number>>(block.bad.length + block.cleaned > 0 ? [[home, []]] : [])
  const counts = Array.from({ length: bucketCount }, (_, bucket) => ({
    bucket,
    records: bucket === noKey ? block.bad.length : 0,
    bytes: 0,
  }))
  bucketsOf(block, key).forEach((bucket, row) => {
    const [partition, count, span] = [assignment[bucket] ?? 0, counts[bucket], block.spans[row]]
    const rows = rowsOf.get(partition)
    if (rows) rows.push(row)
    else rowsOf.set(partition, [row])
    if (!count || !span) return
    count.records++
    count.bytes += span.end - span.start
  })
  return [...rowsOf].map(([partition, rows]) => ({
    partition,
    rows,
    block: pick(block, rows, partition === home),
    buckets: counts.filter(({ bucket, records }) => records > 0 && assignment[bucket] === partition),
  }))
}
