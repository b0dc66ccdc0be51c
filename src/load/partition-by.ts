import { type BlockPart, divideBlock } from "../../infra/destinations/postgres/divide.ts"
import type { ByDivision } from "../loader/stage.ts"
import type { Rows } from "./stages.ts"

/** The route of `--partition-by`. The parts of a chunk keep its row numbers, so input order still decides. */
export const byColumn = (column: string): ByDivision<Rows> => ({
  divide: (whole, assignment) => {
    const shares = new Map<number, Array<BlockPart>>()
    let firstRow = whole.range[0]
    for (const block of whole.blocks) {
      for (const part of divideBlock(block, column, assignment)) {
        const numbered = { ...part, rows: part.rows.map((row) => firstRow + row) }
        shares.set(part.partition, [...(shares.get(part.partition) ?? []), numbered])
      }
      firstRow += block.spans.length
      block.slab.letGo()
    }
    return [...shares].map(([partition, parts]) => ({
      partition,
      item: { ...whole, blocks: parts.map(({ block }) => block), only: parts.flatMap(({ rows }) => rows) },
      buckets: parts.flatMap(({ buckets }) => buckets),
    }))
  },
})
