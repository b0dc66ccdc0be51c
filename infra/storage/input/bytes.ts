import { pipeline, Readable } from "node:stream"
import { createGunzip } from "node:zlib"
import { dataError, LoadError, usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { asDamage } from "../../formats/archives/damage.ts"
import { type Blocks, blockBytes, type Input, unreadable } from "./input.ts"

/** What had to be undone to get UTF-8, and how far the reading has got in the input itself. */
export interface Packing {
  compression?: "gzip" | "zstd" | undefined
  /** Set for a file that is no text. Its bytes then come as they are. */
  typed?: "parquet" | "xlsx" | undefined
  encoding: string
  rawBytes: number
}

/** What the user says about an input's bytes. */
export interface Unpacking {
  readonly encoding?: string | undefined
  readonly maxExpansion?: number | undefined
}

const [zip, parquet] = [/^504b0[357]0[468]/, /^504152(3115|3119|45..[^2-7])/]
const unpackIt = "Save it as a file of its own, and name that"

const refusedFormats: ReadonlyArray<readonly [magic: RegExp, name: string, cure: string]> = [
  [zip, "a zip archive or an xlsx workbook in a pipe or an archive", unpackIt],
  [parquet, "a Parquet file in a pipe or an archive", unpackIt],
  [/^d0cf11e0/, "an xls workbook, or an encrypted xlsx workbook", "Save it as xlsx without a password, or as CSV"],
  [/^425a683\d3141/, "compressed with bzip2", "Unpack it first, or pipe it in"],
  [/^fd377a585a00/, "compressed with xz", "Unpack it first, or pipe it in"],
  [/^255044462d/, "a PDF document", "Export the data as CSV or JSONL"],
  [/^(fffe0000|0000feff)/, "UTF-32 text", "Save it as UTF-8"],
]

/** `before`, and more blocks until there are `bytes`, or all there are. */
export const take = async (blocks: Blocks, bytes: number, before: Buffer): Promise<ReadonlyArray<Buffer>> => {
  const taken = before.length > 0 ? [before] : []
  for (let length = before.length; length < bytes; ) {
    const { done, value } = await blocks.next()
    if (done) break
    taken.push(value)
    length += value.length
  }
  return taken
}

/** The same as one buffer. */
export const gather = async (blocks: Blocks, bytes: number, before: Buffer = Buffer.alloc(0)): Promise<Buffer> => {
  const taken = await take(blocks, bytes, before)
  return taken.length === 1 && taken[0] ? taken[0] : Buffer.concat(taken)
}

async function* prepend(head: Buffer, rest: Blocks): Blocks {
  try {
    yield head
    yield* rest
  } finally {
    await rest.return()
  }
}

async function* rawBlocks(input: Input, packing: Packing, signal: AbortSignal): Blocks {
  const blocks = input.bytes(signal)[Symbol.asyncIterator]()
  // A pass that is never asked for another block would keep its file open.
  const stop = (): void => void blocks.return?.().catch(() => {})
  signal.addEventListener("abort", stop)
  try {
    for await (const block of { [Symbol.asyncIterator]: () => blocks }) {
      packing.rawBytes += block.length
      yield block
    }
    // An input that was given up must not pass for one that has ended.
    signal.throwIfAborted()
  } catch (error) {
    throw unreadable(input.name, error)
  } finally {
    signal.removeEventListener("abort", stop)
  }
}

async function* gunzip(input: Input, blocks: Blocks): Blocks {
  // A block keeps its whole buffer alive, and a chunk may hold thousands of small files.
  const chunkSize = Math.min(blockBytes / 4, 8 * (input.sizeBytes ?? blockBytes) + 1024)
  try {
    // The error also reaches whoever reads the last stream, which is here.
    yield* pipeline(Readable.from(blocks, { highWaterMark: 1 }), createGunzip({ chunkSize }), () => {})
  } catch (error) {
    throw asDamage(input.name, "gzip", error)
  }
}

async function* transcode(input: Input, blocks: Blocks, encoding: string): Blocks {
  // Always as a stream: without that, some Node versions decode windows-1252 as Latin-1.
  const decoder = new TextDecoder(encoding, { fatal: true })
  try {
    for await (const block of blocks) yield Buffer.from(decoder.decode(block, { stream: true }))
    decoder.decode()
  } catch (error) {
    if (error instanceof LoadError) throw error
    throw dataError(
      `${printable(input.name)} is not valid ${encoding}, or is cut off. Name its encoding with --encoding.`,
    )
  }
}

/** A byte-order mark outranks the flag. Without one, UTF-16 shows by the zero beside nearly every ASCII character. */
const encodingOf = (head: Buffer, named: string | undefined): string => {
  const start = head.toString("hex", 0, 3)
  if (start === "efbbbf") return "utf-8"
  if (/^(fffe|feff)/.test(start)) return start.startsWith("ff") ? "utf-16le" : "utf-16be"
  if (named !== undefined) return named
  const units = head.subarray(0, 8)
  const zerosAt = (parity: number): boolean =>
    units.length >= 4 && units.every((byte, at) => (byte === 0) === (at % 2 === parity))
  if (zerosAt(1)) return "utf-16le"
  return zerosAt(0) ? "utf-16be" : "utf-8"
}

/** An input's text as UTF-8 without a byte-order mark. Every offset and digest refers to these bytes. */
export async function* textBlocks(
  input: Input,
  packing: Packing,
  { encoding, maxExpansion }: Unpacking,
  signal: AbortSignal,
): Blocks {
  let blocks = rawBlocks(input, packing, signal)
  try {
    let head = await gather(blocks, 8)
    const magic = head.toString("hex", 0, 8)
    if (input.read && (zip.test(magic) || parquet.test(magic))) {
      packing.typed = zip.test(magic) ? "xlsx" : "parquet"
      // Two sheets of one workbook must not pass for one file.
      if (input.sheet !== undefined) yield Buffer.from(input.sheet)
      return yield* prepend(head, blocks)
    }
    if (magic.startsWith("1f8b")) {
      packing.compression = "gzip"
      blocks = gunzip(input, prepend(head, blocks))
    } else if (/^(28b52ffd|5.2a4d18)/.test(magic)) {
      packing.compression = "zstd"
      const { unzstd } = await import("../../formats/archives/zstd.ts")
      blocks = unzstd(input.name, prepend(head, blocks), maxExpansion)
    }
    if (packing.compression) head = await gather(blocks, 8)
    const refused = refusedFormats.find(([start]) => start.test(head.toString("hex", 0, 8)))
    if (refused)
      throw usageError(`${printable(input.name)} is ${refused[1]}, which loadledger does not read. ${refused[2]}.`)
    packing.encoding = encodingOf(head, encoding)
    if (packing.encoding === "utf-8")
      yield* prepend(head.subarray(head.toString("hex", 0, 3) === "efbbbf" ? 3 : 0), blocks)
    else yield* transcode(input, prepend(head, blocks), packing.encoding)
  } finally {
    await blocks.return()
  }
}
