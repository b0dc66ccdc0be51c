import type { Chunk } from "../footer.ts"
import type { ReadAhead } from "../read-ahead.ts"
import type { Leaf } from "../schema.ts"
import { type DataPage, dataPage } from "./data-page.ts"
import { type Dictionary, dictionaryOf } from "./dictionary.ts"
import type { PageMemory, Room } from "./page-memory.ts"
import { PageReader } from "./page-reader.ts"
import type { Values } from "./values.ts"

const noEntry = -1

/** Goes through the entries of one leaf in one row group. It holds only the pages that the next rows need. */
export class LeafCursor {
  /** The levels of the entry that it is at. */
  repetition = 0
  definition: number = noEntry
  readonly #leaf: Leaf
  readonly #reader: PageReader
  readonly #memory: PageMemory
  readonly #pages: Array<readonly [DataPage, Room]> = []
  #dictionary: readonly [Dictionary, Room] | undefined
  #page: DataPage | undefined
  #values: Values | undefined
  #leftInPage = 0
  #unreadEntries: number
  #begunRows = 0

  constructor(leaf: Leaf, chunk: Chunk, source: ReadAhead, memory: PageMemory) {
    this.#leaf = leaf
    this.#reader = new PageReader(source, chunk)
    this.#memory = memory
    this.#unreadEntries = chunk.values
  }

  /** The rows that have been read whole, from the chunk's start. A list may go on in the next page. */
  get rows(): number {
    return this.#begunRows - (this.#leaf.repetition > 0 && this.hasUnreadPages ? 1 : 0)
  }

  get hasUnreadPages(): boolean {
    return this.#unreadEntries > 0
  }

  async readPage(ahead: number): Promise<void> {
    if (!this.hasUnreadPages) throw new Error("it has fewer rows than the file says")
    const stored = await this.#reader.next(ahead)
    const room = this.#memory.roomFor(stored)
    await stored.readInto(room.data, ahead)
    if (stored.isDictionary) {
      if (this.#dictionary) throw new Error("it has two dictionaries")
      this.#dictionary = [dictionaryOf(room.data, stored.entries, this.#leaf.width), room]
      return
    }
    if (stored.entries === 0) return room.free()
    if (stored.entries > this.#unreadEntries) throw new Error("it has more values than the file says")
    const page = dataPage(room.data, stored, this.#leaf, this.#dictionary?.[0])
    this.#unreadEntries -= page.entries
    this.#begunRows += page.rows
    this.#pages.push([page, room])
    if (this.definition === noEntry) this.advance()
  }

  /** The entry's value, which lasts until the next `advance`. */
  value(): Values {
    if (!this.#page || this.definition !== this.#leaf.definition) throw new Error("a value is missing")
    this.#values ??= this.#page.values()
    this.#values.next()
    return this.#values
  }

  advance(): void {
    if (this.#leftInPage === 0) this.#turnPage()
    const page = this.#page
    if (page) this.#leftInPage--
    this.repetition = page?.repetitions?.next() ?? 0
    this.definition = page ? (page.definitions?.next() ?? 0) : noEntry
  }

  close(): void {
    for (const [, room] of this.#pages.splice(0)) room.free()
    this.#dictionary?.[1].free()
    this.#dictionary = this.#page = this.#values = undefined
  }

  #turnPage(): void {
    if (this.#page) this.#pages.shift()?.[1].free()
    this.#page = this.#pages[0]?.[0]
    this.#values = undefined
    this.#leftInPage = this.#page?.entries ?? 0
  }
}
