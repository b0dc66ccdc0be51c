import { Decompress } from "fzstd"
import { usageError } from "../../../domain/load-error.ts"
import { figure, printable } from "../../../domain/text.ts"
import type { Blocks } from "../../storage/input/input.ts"
import type { ByteReader } from "./byte-reader.ts"
import { damaged } from "./damage.ts"
import { Xxh64 } from "./xxh64.ts"

/** fzstd holds the window and moves all of it for each block. It also misreads distances from 64 MiB on. */
const maxWindowBytes = 32 * 2 ** 20
const maxBlockBytes = 2 ** 17
const checksumFlag = 4
const singleSegmentFlag = 32
const repeatedByte = 1

interface Header {
  /** For fzstd, which is not told of the checksum since it would only skip it. */
  readonly bytes: Buffer
  readonly hasChecksum: boolean
  readonly contentBytes: number | undefined
}

const littleEndian = (bytes: Buffer): number => bytes.reduceRight((value, byte) => value * 256 + byte, 0)

/** RFC 8878, section 3.1.1.1. */
const readHeader = async (input: ByteReader): Promise<Header> => {
  const flags = (await input.read(1)).readUInt8()
  const isSingle = (flags & singleSegmentFlag) !== 0
  const window = await input.read(isSingle ? 0 : 1)
  const dictionary = await input.read((1 << (flags & 3)) >> 1)
  const size = await input.read(flags >> 6 ? 1 << (flags >> 6) : Number(isSingle))
  const contentBytes = size.length > 0 ? littleEndian(size) + (size.length === 2 ? 256 : 0) : undefined
  const scale = littleEndian(window)
  const windowBytes = isSingle ? (contentBytes ?? 0) : 2 ** (10 + (scale >> 3)) * (1 + (scale & 7) / 8)

  const name = printable(input.name)
  const cure = "Unpack it with zstd -d first, or pipe it in"
  if (littleEndian(dictionary) !== 0) throw usageError(`${name} is compressed with a zstd dictionary. ${cure}.`)
  if (windowBytes > maxWindowBytes) {
    throw usageError(
      `${name} needs a zstd window of ${figure(Math.ceil(windowBytes / 2 ** 20))} MiB, and the limit is ${maxWindowBytes / 2 ** 20} MiB. ${cure}, or compress it without --long and --ultra.`,
    )
  }
  const bytes = Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, flags & ~checksumFlag), window, dictionary, size])
  return { bytes, hasChecksum: (flags & checksumFlag) !== 0, contentBytes }
}

/**
 * The content of the frame whose magic number has just been read. fzstd unpacks at once all that it is given, and checks
 * neither size nor checksum. So it gets one block at a time, and the checks are made here.
 */
export async function* frameContent(input: ByteReader): Blocks {
  const header = await readHeader(input)
  const hash = header.hasChecksum ? new Xxh64() : undefined
  const unpacked: Array<Buffer> = []
  const decoder = new Decompress(({ buffer, byteOffset, length }) => {
    if (length > 0) unpacked.push(Buffer.from(buffer, byteOffset, length))
  })
  decoder.push(header.bytes)
  let contentBytes = 0
  for (let isLast = false; !isLast; ) {
    const head = await input.read(3)
    const fields = littleEndian(head)
    const [type, size] = [(fields >> 1) & 3, fields >> 3]
    isLast = (fields & 1) === 1
    if (size > maxBlockBytes) throw damaged(input.name, "a zstd block is larger than any may be")
    // In two pushes: fzstd never lets go of blocks that each come whole.
    decoder.push(head)
    decoder.push(await input.read(type === repeatedByte ? 1 : size), isLast)
    for (const block of unpacked) {
      hash?.update(block)
      contentBytes += block.length
    }
    if (!isLast) yield* unpacked.splice(0)
  }
  if (contentBytes !== (header.contentBytes ?? contentBytes))
    throw damaged(input.name, "its content is not of the size that it states")
  if (hash && littleEndian(await input.read(4)) !== Number(BigInt.asUintN(32, hash.digest())))
    throw damaged(input.name, "its content does not match its checksum")
  yield* unpacked
}
