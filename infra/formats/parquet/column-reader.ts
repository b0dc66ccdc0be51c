import { sum } from "../../../domain/counts.ts"
import type { Seekable } from "../typed-file.ts"
import { type CellWriter, cellWriter } from "./cells/assemble.ts"
import type { Chunk } from "./footer.ts"
import { aheadBytes } from "./limits.ts"
import { LeafCursor } from "./pages/leaf-cursor.ts"
import type { PageMemory } from "./pages/page-memory.ts"
import { ReadAhead } from "./read-ahead.ts"
import type { Column, Leaf } from "./schema.ts"

/** One column of one row group, row by row. */
export interface ColumnReader {
  readonly heldBytes: number
  /** Makes sure that the next row, which has this number from 0, is in memory. Returns the first that is not. */
  prepare(row: number): Promise<number>
  readonly write: CellWriter
  close(): void
}

/** A leaf with its chunk. */
export interface Part {
  readonly leaf: Leaf
  readonly chunk: Chunk
}

const leastAheadBytes = 2 ** 14

/** Decodes a column from its pages. */
export class PagedColumn implements ColumnReader {
  readonly write: CellWriter
  /** The bytes of all the chunks that are read side by side. Each reads ahead in proportion to its own. */
  sharedAmong: number
  readonly storedBytes: number
  readonly #parts: ReadonlyArray<Part & { readonly cursor: LeafCursor }>
  readonly #memory: PageMemory
  readonly #rows: number

  constructor(
    { shape }: Column,
    parts: ReadonlyArray<Part>,
    rows: number,
    source: Pick<Seekable, "read">,
    memory: PageMemory,
  ) {
    this.#parts = parts.map(({ leaf, chunk }) => ({
      leaf,
      chunk,
      cursor: new LeafCursor(leaf, chunk, new ReadAhead(source, chunk.end), memory),
    }))
    this.#memory = memory
    this.#rows = rows
    this.sharedAmong = this.storedBytes = sum(parts, ({ chunk }) => chunk.end - chunk.start)
    const cursors = new Map(this.#parts.map(({ leaf, cursor }) => [leaf, cursor]))
    this.write = cellWriter(shape, (leaf) => {
      const cursor = cursors.get(leaf)
      if (!cursor) throw new Error("a field is missing")
      return cursor
    })
  }

  get heldBytes(): number {
    return this.#memory.bytes
  }

  async prepare(row: number): Promise<number> {
    let ready = this.#rows
    for (const { cursor, chunk } of this.#parts) {
      const ahead = Math.max(leastAheadBytes, Math.ceil((aheadBytes * (chunk.end - chunk.start)) / this.sharedAmong))
      while (cursor.rows <= row) await cursor.readPage(ahead)
      if (cursor.rows > this.#rows || (cursor.rows === this.#rows && cursor.hasUnreadPages))
        throw new Error("it has more rows than the file says")
      ready = Math.min(ready, cursor.rows)
    }
    return ready
  }

  close(): void {
    for (const { cursor } of this.#parts) cursor.close()
  }
}
