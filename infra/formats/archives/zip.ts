import { pipeline, Readable } from "node:stream"
import { crc32, createInflateRaw } from "node:zlib"
import type { ZipFile } from "yauzl"
import { sum } from "../../../domain/counts.ts"
import { quoted } from "../../../domain/text.ts"
import type { Blocks } from "../../storage/input/input.ts"
import type { Seekable } from "../typed-file.ts"
import { asDamage, damaged } from "./damage.ts"
import { checkExpansion } from "./expansion.ts"
import { windowed } from "./windowed.ts"
import { type Listed, readDirectory, startOf } from "./zip-directory.ts"

/** A file in a zip archive. */
export interface ZipMember {
  /** Its path in the archive, with forward slashes. */
  readonly name: string
  /** Unpacked. */
  readonly size: number
  readonly crc: number
  /** Whether it is a symbolic link, whose bytes are a path. */
  readonly isLink: boolean
  /** Its bytes. None is given before all of them have been checked once. */
  blocks(): AsyncGenerator<Buffer, void, undefined>
}

const blockBytes = 2 ** 16

async function* range(file: Seekable, start: number, length: number): Blocks {
  for (let at = 0; at < length; at += blockBytes) yield await file.read(start + at, Math.min(blockBytes, length - at))
}

const inflated = (packed: Blocks, size: number): AsyncIterable<Buffer> =>
  // The error also reaches whoever reads the last stream.
  pipeline(
    Readable.from(packed, { highWaterMark: 1 }),
    createInflateRaw({ chunkSize: Math.min(blockBytes, size + 1024) }),
    () => {},
  )

/** Fails as soon as there are more bytes than the directory says, and at the end if they are not the right ones. */
async function* unpack(file: Seekable, zip: ZipFile, listed: Listed): Blocks {
  const { name, entry } = listed
  const { compressedSize, uncompressedSize } = entry
  let [size, crc] = [0, 0]
  try {
    const packed = range(file, await startOf(file, zip, listed), compressedSize)
    for await (const block of entry.isCompressed() && compressedSize > 0
      ? inflated(packed, uncompressedSize)
      : packed) {
      size += block.length
      if (size > uncompressedSize) break
      crc = crc32(block, crc)
      yield block
    }
  } catch (error) {
    throw asDamage(file.name, `of ${quoted(name)}, zip`, error)
  }
  if (size !== uncompressedSize) throw damaged(file.name, `${quoted(name)} is not of the size that the archive states`)
  if (crc !== entry.crc32) throw damaged(file.name, `${quoted(name)} does not match its checksum`)
}

const memberOf = (file: Seekable, zip: ZipFile, listed: Listed): ZipMember => {
  let isChecked = false
  return {
    name: listed.name,
    size: listed.entry.uncompressedSize,
    crc: listed.entry.crc32,
    isLink: listed.entry.externalFileAttributes >>> 28 === 0xa,
    async *blocks(): Blocks {
      // A checksum speaks only at the end, and by then rows from the start would be committed.
      const check = unpack(file, zip, listed)
      while (!isChecked) if ((await check.next()).done) isChecked = true
      await check.return()
      yield* unpack(file, zip, listed)
    },
  }
}

/**
 * The files in an archive, in its own order. A member may go unread only because its name is damaged. So the names that
 * are not `wanted` are checked at once, and the others when their members are read.
 */
export const zipMembers = async (
  file: Seekable,
  maxExpansion?: number,
  wanted: (name: string) => boolean = () => false,
): Promise<ReadonlyArray<ZipMember>> => {
  const buffered = windowed(file)
  const { zip, files } = await readDirectory(buffered)
  const members = files.map((listed) => memberOf(buffered, zip, listed))
  const unpackedBytes = sum(members, ({ size }) => size)
  checkExpansion(file.name, file.size, unpackedBytes, maxExpansion)
  for (const listed of files) if (!wanted(listed.name)) await startOf(buffered, zip, listed)
  return members
}
