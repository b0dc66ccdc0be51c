import { type Blocks, type Packing, textBlocks } from "./bytes.ts"
import type { Input } from "./inputs.ts"

/** One pass over an input's text, from its start. */
export interface Pass {
  readonly blocks: Blocks
  readonly packing: Packing
}

/** An input that can be looked at before it is loaded, even if it is a pipe. */
export interface TextFile extends Input {
  /** A pass that another will follow. */
  peek(): Pass
  /** The last pass. */
  read(): Pass
}

const openPass = (input: Input, encoding: string | undefined, signal: AbortSignal): Pass => {
  const packing = { gzip: false, encoding: "utf-8", rawBytes: 0 }
  return { packing, blocks: textBlocks(input, packing, encoding, signal) }
}

/** A file is opened anew for each pass. What was peeked at in a pipe is kept until the last. */
export const textFile = (input: Input, encoding: string | undefined, signal: AbortSignal): TextFile => {
  const open = (): Pass => openPass(input, encoding, signal)
  if (input.path !== undefined) return { ...input, peek: open, read: open }

  const pipe = open()
  const kept: Array<Buffer> = []
  async function* replay(keep: boolean): Blocks {
    yield* keep ? [...kept] : kept.splice(0)
    for (let next = await pipe.blocks.next(); !next.done; next = await pipe.blocks.next()) {
      if (keep) kept.push(next.value)
      yield next.value
    }
  }
  return { ...input, peek: () => ({ ...pipe, blocks: replay(true) }), read: () => ({ ...pipe, blocks: replay(false) }) }
}
