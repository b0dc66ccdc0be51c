import { createReadStream } from "node:fs"
import { open } from "node:fs/promises"
import { pipeline, Readable } from "node:stream"
import { createGunzip } from "node:zlib"
import { messageOf } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import { dataError, LoadError, usageError } from "../load-error.ts"
import { Slab } from "../records/slabs.ts"
import { type Input, stdin, unreadable } from "./inputs.ts"

export type Blocks = AsyncGenerator<Buffer, void, undefined>

/** What had to be undone to get UTF-8, and how far the reading has got in the input itself. */
export interface Packing {
  gzip: boolean
  encoding: string
  rawBytes: number
}

const blockBytes = 2 ** 19

const refusedFormats: ReadonlyArray<readonly [magic: RegExp, name: string, cure: string]> = [
  [/^504b0[357]0[468]/, "a zip archive or an xlsx workbook", "Unpack it, or save the sheet as CSV"],
  [/^d0cf11e0/, "an xls workbook", "Save the sheet as CSV"],
  [/^5041523115/, "a Parquet file", "Export it as CSV or JSONL"],
  [/^28b52ffd/, "compressed with zstd", "Unpack it first, or pipe it in"],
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

/** The slabs under a file's blocks. */
const slabs = new WeakMap<Buffer, Slab>()

/** Says that a block has been copied, and will not be looked at again. */
export const recycle = (block: Buffer): void => slabs.get(block)?.letGo()

/** Reads one block ahead. A stream would allocate each block anew. */
async function* fileBlocks(path: string, bytes: number): Blocks {
  const file = await open(path)
  const read = async (): Promise<Buffer> => {
    const slab = new Slab(bytes)
    const block = slab.data.subarray(0, (await file.read(slab.data, 0, bytes)).bytesRead)
    slabs.set(block, slab)
    return block
  }
  let next = read()
  try {
    for (let block = await next; block.length > 0; block = await next) {
      next = read()
      // Its failure is met when it is awaited, which may be later.
      next.catch(() => {})
      yield block
    }
  } finally {
    await file.close()
  }
}

async function* rawBlocks(input: Input, packing: Packing, signal: AbortSignal): Blocks {
  const highWaterMark = Math.min(blockBytes, (input.sizeBytes ?? blockBytes) + 1024)
  const pipe = (): Readable => (input === stdin ? process.stdin : createReadStream(input.name, { highWaterMark }))
  const blocks = input.path === undefined ? pipe() : fileBlocks(input.path, highWaterMark)
  const stop = (): void => void (blocks instanceof Readable ? blocks.destroy() : blocks.return().catch(() => {}))
  signal.addEventListener("abort", stop)
  try {
    for await (const block of blocks) {
      if (!Buffer.isBuffer(block)) continue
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
    if (error instanceof LoadError) throw error
    throw dataError(`${printable(input.name)} is damaged or cut off: gzip says "${messageOf(error)}". Fetch it again.`)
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
  encoding: string | undefined,
  signal: AbortSignal,
): Blocks {
  let blocks = rawBlocks(input, packing, signal)
  try {
    let head = await gather(blocks, 8)
    packing.gzip = head[0] === 0x1f && head[1] === 0x8b
    if (packing.gzip) {
      blocks = gunzip(input, prepend(head, blocks))
      head = await gather(blocks, 8)
    }
    const refused = refusedFormats.find(([magic]) => magic.test(head.toString("hex", 0, 8)))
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
