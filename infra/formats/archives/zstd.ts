import { ByteReader } from "./byte-reader.ts"
import { asDamage, damaged } from "./damage.ts"
import { checkExpansion } from "./expansion.ts"
import { frameContent } from "./zstd-frame.ts"

const frameMagic = 0xfd2fb528
/** With any last hex digit. */
const skippableMagic = 0x184d2a5

/** The content of all the frames of a zstd file. Like gzip's, a frame's checksum is checked only at its end. */
export async function* unzstd(
  name: string,
  blocks: AsyncGenerator<Buffer, void, undefined>,
  maxExpansion?: number,
): AsyncGenerator<Buffer, void, undefined> {
  const input = new ByteReader(name, blocks)
  let unpackedBytes = 0
  try {
    do {
      const magic = (await input.read(4)).readUInt32LE()
      if (magic >>> 4 === skippableMagic) await input.skip((await input.read(4)).readUInt32LE())
      else if (magic !== frameMagic) throw damaged(name, "it has bytes that belong to no zstd frame")
      else {
        for await (const block of frameContent(input)) {
          unpackedBytes += block.length
          checkExpansion(name, input.position, unpackedBytes, maxExpansion)
          yield block
        }
      }
    } while (await input.hasMore())
  } catch (error) {
    throw asDamage(name, "zstd", error)
  } finally {
    await blocks.return()
  }
}
