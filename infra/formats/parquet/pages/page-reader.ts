import { crc32 } from "node:zlib"
import { parquetHeader, readerOf } from "../decoders.ts"
import type { Chunk } from "../footer.ts"
import type { ReadAhead } from "../read-ahead.ts"
import { decompress } from "./decompress.ts"

type Header = ReturnType<typeof parquetHeader>

/** A page whose header has been read, of either version. */
export interface StoredPage {
  readonly isDictionary: boolean
  readonly entries: number
  readonly encoding: string | undefined
  /** The encoding of these levels, or else their length. */
  readonly repetitions?: string | number | undefined
  readonly definitions?: string | number | undefined
  readonly storedBytes: number
  /** Decompressed. */
  readonly bytes: number
  readInto(output: Buffer, ahead: number): Promise<void>
}

type Content = Pick<StoredPage, "entries" | "encoding" | "repetitions" | "definitions">

const contentOf = (header: Header): Content => {
  const { type, data_page_header: first, data_page_header_v2: second, dictionary_page_header: dictionary } = header
  if (type === "DICTIONARY_PAGE" && dictionary) return { entries: dictionary.num_values, encoding: dictionary.encoding }
  if (type === "DATA_PAGE" && first) {
    const {
      num_values: entries,
      repetition_level_encoding: repetitions,
      definition_level_encoding: definitions,
    } = first
    return { entries, encoding: first.encoding, repetitions, definitions }
  }
  if (type !== "DATA_PAGE_V2" || !second) throw new Error("a page is of no known kind")
  const { repetition_levels_byte_length: repetitions, definition_levels_byte_length: definitions } = second
  return { entries: second.num_values, encoding: second.encoding, repetitions, definitions }
}

/** Statistics can make a header long, and nothing says how long. */
const [usualHeaderBytes, maxHeaderBytes] = [2 ** 8, 2 ** 24]

const isSize = (size: number): boolean => Number.isInteger(size) && size >= 0

/** Goes through the pages of a chunk. */
export class PageReader {
  readonly #source: ReadAhead
  readonly #chunk: Chunk
  #offset: number

  constructor(source: ReadAhead, chunk: Chunk) {
    this.#source = source
    this.#chunk = chunk
    this.#offset = chunk.start
  }

  async next(ahead: number): Promise<StoredPage> {
    const header = await this.#header(ahead)
    const { compressed_page_size: storedBytes, uncompressed_page_size: bytes, data_page_header_v2: second } = header
    const { entries, encoding, repetitions, definitions } = contentOf(header)
    const levels = second ? second.repetition_levels_byte_length + second.definition_levels_byte_length : 0
    const offset = this.#offset
    this.#offset += storedBytes
    if (![entries, levels, storedBytes - levels, bytes - levels, this.#chunk.end - this.#offset].every(isSize))
      throw new Error("a page has an impossible size")
    const readInto = async (output: Buffer, more: number): Promise<void> => {
      const stored = await this.#source.read(offset, storedBytes, more)
      if (header.crc !== undefined && crc32(stored) !== header.crc >>> 0)
        throw new Error("a page does not match its checksum")
      stored.copy(output, 0, 0, levels)
      const codec = second?.is_compressed === false ? "UNCOMPRESSED" : this.#chunk.codec
      await decompress(codec, stored.subarray(levels), output.subarray(levels))
    }
    const isDictionary = header.type === "DICTIONARY_PAGE"
    return { isDictionary, entries, encoding, repetitions, definitions, storedBytes, bytes, readInto }
  }

  async #header(ahead: number): Promise<Header> {
    const most = Math.min(maxHeaderBytes, this.#chunk.end - this.#offset)
    if (most <= 0) throw new Error("a page is missing")
    for (let length = usualHeaderBytes; ; length *= 16) {
      const reader = readerOf(await this.#source.read(this.#offset, Math.min(length, most), ahead))
      try {
        const header = parquetHeader(reader)
        this.#offset += reader.offset
        return header
      } catch (error) {
        if (length >= most) throw error
      }
    }
  }
}
