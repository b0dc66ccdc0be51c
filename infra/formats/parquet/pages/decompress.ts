import { brotliDecompressSync, gunzipSync } from "node:zlib"
import { snappyUncompress } from "hyparquet"
import { decompressLz4, decompressLz4Raw } from "hyparquet-compressors"
import { LoadError } from "../../../../domain/load-error.ts"
import { unzstd } from "../../archives/zstd.ts"
import { Unsupported } from "../refusals.ts"

/** Fills the output, and returns how many bytes the input stood for. None of them goes on far beyond the output's end. */
type Codec = (input: Buffer, output: Buffer) => number | Promise<number>

const copied = (bytes: Uint8Array, output: Buffer): number => {
  output.set(bytes)
  return bytes.length
}

const snappy: Codec = (input, output) => {
  snappyUncompress(input, output)
  return output.length
}

async function* once(input: Buffer): AsyncGenerator<Buffer, void, undefined> {
  yield input
}

const zstd: Codec = async (input, output) => {
  let length = 0
  try {
    for await (const block of unzstd("a page", once(input), Infinity)) length += copied(block, output.subarray(length))
  } catch (error) {
    // Those errors give advice about whole files.
    if (error instanceof LoadError && error.kind === "usage")
      throw new Unsupported("needs a zstd dictionary or a very large window. Write it again with a lower level of zstd")
    throw new Error("a page is not valid zstd", { cause: error })
  }
  return length
}

const codecs = new Map<string, Codec>([
  ["UNCOMPRESSED", copied],
  ["SNAPPY", snappy],
  ["ZSTD", zstd],
  ["GZIP", (input, output) => copied(gunzipSync(input, { maxOutputLength: output.length }), output)],
  ["BROTLI", (input, output) => copied(brotliDecompressSync(input, { maxOutputLength: output.length }), output)],
  ["LZ4", (input, output) => copied(decompressLz4(input, output.length), output)],
  ["LZ4_RAW", (input, output) => copied(decompressLz4Raw(input, output.length), output)],
])

export const codecNamed = (name: string): Codec => {
  const codec = codecs.get(name)
  if (codec) return codec
  throw new Unsupported(`is compressed with ${name}, which is not supported. Write it again with Snappy or zstd`)
}

export const decompress = async (codec: string, input: Buffer, output: Buffer): Promise<void> => {
  // A page without values may have no bytes at all, which no codec takes for a stream.
  if (output.length > 0 && (await codecNamed(codec)(input, output)) !== output.length)
    throw new Error("a page has another size than it says")
}
