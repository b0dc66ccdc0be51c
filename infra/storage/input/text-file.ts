import { gather, type Packing, textBlocks, type Unpacking } from "./bytes.ts"
import type { Blocks, Input } from "./input.ts"

/** One pass over an input's text. */
export interface Pass {
  readonly blocks: Blocks
  readonly packing: Packing
  /** The offset that it begins at, if not at the start. */
  readonly start?: number | undefined
}

/** An input that can be looked at before it is loaded, even if it is a pipe. */
export interface TextFile extends Input {
  /** The encoding that was named for it, if any. */
  readonly encoding: string | undefined
  /** The same file with another one named. A pipe stays as it is. */
  inEncoding(encoding: string | undefined): TextFile
  /** A pass that another will follow. */
  peek(): Pass
  /** The last pass. */
  last(): Pass
}

/** A file is opened anew for each pass. What was peeked at in a pipe is kept until the last. */
export const textFile = (input: Input, unpacking: Unpacking, signal: AbortSignal): TextFile => {
  const open = (): Pass => {
    const packing: Packing = { encoding: "utf-8", rawBytes: 0 }
    return { packing, blocks: textBlocks(input, packing, unpacking, signal) }
  }
  const { encoding } = unpacking
  const inEncoding = (other: string | undefined): TextFile => textFile(input, { ...unpacking, encoding: other }, signal)
  if (input.path !== undefined) return { ...input, encoding, inEncoding, peek: open, last: open }

  const pipe = open()
  const kept: Array<Buffer> = []
  async function* replay(keep: boolean): Blocks {
    yield* keep ? [...kept] : kept.splice(0)
    for (let next = await pipe.blocks.next(); !next.done; next = await pipe.blocks.next()) {
      if (keep) kept.push(next.value)
      yield next.value
    }
  }
  const file: TextFile = {
    ...input,
    encoding,
    inEncoding: () => file,
    peek: () => ({ ...pipe, blocks: replay(true) }),
    last: () => ({ ...pipe, blocks: replay(false) }),
  }
  return file
}

/** A file's first bytes, at least so many if it has them, and how it is packed. */
export const headOf = async (file: TextFile, bytes: number): Promise<{ head: Buffer; packing: Packing }> => {
  const { blocks, packing } = file.peek()
  try {
    return { head: await gather(blocks, bytes), packing }
  } finally {
    await blocks.return()
  }
}

const maxBlankBytes = 256

/** Whether a file has nothing in it yet but white space, compressed or not. */
export const isBlank = async (file: TextFile): Promise<boolean> => {
  if ((file.sizeBytes ?? Infinity) > maxBlankBytes) return false
  const { head } = await headOf(file, 2 * maxBlankBytes)
  return head.length < 2 * maxBlankBytes && /^[ \t\r\n]*$/.test(head.toString("latin1"))
}
