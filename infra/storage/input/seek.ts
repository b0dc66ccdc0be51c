import type { Seekable } from "../../formats/typed-file.ts"
import { type Blocks, isInBucket, seekable } from "./input.ts"
import { headOf, type TextFile } from "./text-file.ts"

/** A file's bytes, if its text is just those. Text that is compressed or in another encoding can only be read in order. */
export const plainBytesOf = async (file: TextFile): Promise<Seekable | undefined> => {
  const { compression, typed, encoding } = (await headOf(file, 1)).packing
  return compression === undefined && typed === undefined && encoding === "utf-8" ? seekable(file) : undefined
}

/** Reads one block ahead. Each read from a bucket is a request, so those are larger. */
async function* blocksFrom({ name, size, read }: Seekable, start: number): Blocks {
  const bytes = isInBucket(name) ? 2 ** 22 : 2 ** 20
  const readAt = (at: number): Promise<Buffer> | undefined => {
    const reading = at < size ? read(at, Math.min(bytes, size - at)) : undefined
    // Its failure is met when it is awaited, if it ever is.
    reading?.catch(() => {})
    return reading
  }
  for (let [at, next] = [start, readAt(start)]; next; ) {
    const block = await next
    at += bytes
    next = readAt(at)
    yield block
  }
}

/** The same file, whose last pass begins at an offset of its text if it can. */
export const skippingTo = async (file: TextFile, offset: number): Promise<TextFile> => {
  const bytes = offset > 0 ? await plainBytesOf(file) : undefined
  if (!bytes) return file
  const mark = (await bytes.read(0, 3)).toString("hex") === "efbbbf" ? 3 : 0
  return {
    ...file,
    last: () => ({
      blocks: blocksFrom(bytes, mark + offset),
      packing: { encoding: "utf-8", rawBytes: 0 },
      start: offset,
    }),
  }
}
