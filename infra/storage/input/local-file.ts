import type { Stats } from "node:fs"
import { type FileHandle, open } from "node:fs/promises"
import { crc32 } from "node:zlib"
import { CR, LF } from "../../../domain/rows/ascii.ts"
import { type Blocks, blockBytes, changedWhileRead, type Input, unreadable } from "./input.ts"
import { pooledBlock } from "./pooled-blocks.ts"

const fill = async (file: FileHandle, into: Buffer, position: number): Promise<Buffer> => {
  let filled = 0
  for (let more = 1; more > 0 && filled < into.length; filled += more)
    more = (await file.read(into, filled, into.length - filled, position + filled)).bytesRead
  return filled === into.length ? into : into.subarray(0, filled)
}

/** Reads a file that others may write to. It may grow by whole lines, and any other change fails the reading. */
class WatchedFile {
  readonly #name: string
  readonly #path: string
  readonly #listed: Pick<Stats, "ino" | "size" | "mtimeMs">
  readonly #blockBytes: number
  /** The length and the checksum of each block that any pass has read. */
  readonly #seen: Array<readonly [length: number, crc: number]> = []

  constructor(name: string, path: string, { ino, size, mtimeMs }: Stats) {
    this.#name = name
    this.#path = path
    this.#listed = { ino, size, mtimeMs }
    this.#blockBytes = Math.min(blockBytes, size + 1024)
  }

  /** Reads one block ahead. A stream would allocate each block anew. */
  async *blocks(): Blocks {
    const file = await open(this.#path)
    let next = this.#block(file, 0)
    try {
      for (let index = 1, isLast = false; !isLast; index++) {
        const block = await next
        isLast = block.length < this.#blockBytes
        if (!isLast) next = this.#block(file, index)
        // Its failure is met when it is awaited, which may be later.
        next.catch(() => {})
        if (block.length > 0) yield block
      }
    } finally {
      await file.close()
    }
  }

  async read(offset: number, length: number): Promise<Buffer> {
    const file = await open(this.#path)
    try {
      const bytes = Math.max(0, Math.min(length, this.#listed.size - offset))
      const data = await fill(file, Buffer.allocUnsafeSlow(bytes), offset)
      if (await this.#hasGrown(file)) throw changedWhileRead(this.#name)
      return data
    } finally {
      await file.close()
    }
  }

  async #block(file: FileHandle, index: number): Promise<Buffer> {
    const block = await fill(file, pooledBlock(this.#blockBytes), index * this.#blockBytes)
    this.#compare(index, block)
    this.#seen[index] = [block.length, crc32(block)]
    if (!(await this.#hasGrown(file))) return block

    // A longer file may also be a new one in the old one's place. A record across two blocks would then be of neither.
    const isLast = block.length < this.#blockBytes
    const scratch = Buffer.allocUnsafe(this.#blockBytes)
    for (let earlier = isLast ? 0 : Math.max(0, index - 1); earlier <= index; earlier++)
      this.#compare(earlier, await fill(file, scratch, earlier * this.#blockBytes))
    if (!isLast) return block
    const [lastByte] = await fill(file, scratch, Math.max(0, index * this.#blockBytes + block.length - 1))
    if (lastByte !== LF && lastByte !== CR) throw changedWhileRead(this.#name)
    return block
  }

  #compare(index: number, block: Buffer): void {
    const [length, crc] = this.#seen[index] ?? [0, 0]
    if (block.length < length || crc32(block.subarray(0, length)) !== crc) throw changedWhileRead(this.#name)
  }

  async #hasGrown(file: FileHandle): Promise<boolean> {
    const [{ ino, size, mtimeMs }, listed] = [await file.stat(), this.#listed]
    if (ino !== listed.ino || size < listed.size || (size === listed.size && mtimeMs !== listed.mtimeMs))
      throw changedWhileRead(this.#name)
    return size > listed.size
  }
}

/** An inode's number alone is used again as soon as its file is deleted. */
export const birthOf = ({ ino, birthtimeMs }: Stats): string | undefined =>
  birthtimeMs > 0 ? `${ino}@${birthtimeMs}` : undefined

/** A regular file, as it was when it was listed. */
export const localFile = (name: string, path: string, stats: Stats): Input => {
  const file = new WatchedFile(name, path, stats)
  return {
    name,
    path,
    sizeBytes: stats.size,
    modifiedMs: stats.mtimeMs,
    birth: birthOf(stats),
    bytes: () => file.blocks(),
    read: (offset, length) => file.read(offset, length).catch((error) => Promise.reject(unreadable(name, error))),
  }
}
