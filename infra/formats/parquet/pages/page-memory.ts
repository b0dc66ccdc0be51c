import { PooledBuffer } from "../../../../domain/rows/pooled-buffer.ts"
import { maxColumnBytes } from "../limits.ts"
import { mebibytes, Unsupported } from "../refusals.ts"
import type { StoredPage } from "./page-reader.ts"

/** Throws if a page may not grow so much. */
export type ExpansionCheck = (storedBytes: number, bytes: number) => void

/** The room of one page. */
export interface Room {
  readonly data: Buffer
  free(): void
}

/** Counts the memory of one column's pages, and refuses a page by its header, before anything is allocated. */
export class PageMemory {
  bytes = 0
  readonly #checkExpansion: ExpansionCheck

  constructor(checkExpansion: ExpansionCheck) {
    this.#checkExpansion = checkExpansion
  }

  roomFor({ bytes, storedBytes, entries, encoding }: StoredPage): Room {
    // Differences are unpacked a page at a time, and all else a value at a time.
    const needed = bytes + (encoding?.startsWith("DELTA") ? 8 * entries : 0)
    const atOnce = this.bytes + needed + storedBytes
    if (atOnce > maxColumnBytes) {
      throw new Unsupported(
        `has pages that need ${mebibytes(atOnce)} of memory at once, and the limit is ${mebibytes(maxColumnBytes)}. Write it again with smaller pages or row groups`,
      )
    }
    this.#checkExpansion(storedBytes, bytes)
    const buffer = new PooledBuffer(bytes)
    this.bytes += needed
    return {
      data: buffer.data.subarray(0, bytes),
      free: () => {
        this.bytes -= needed
        buffer.letGo()
      },
    }
  }
}
