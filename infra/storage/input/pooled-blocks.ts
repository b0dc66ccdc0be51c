import { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"

const buffers = new WeakMap<Buffer, PooledBuffer>()

/** Room for one block of an input. */
export const pooledBlock = (bytes: number): Buffer => {
  const buffer = new PooledBuffer(bytes)
  const block = buffer.data.subarray(0, bytes)
  buffers.set(block, buffer)
  return block
}

/** Says that a block has been copied, and will not be looked at again. */
export const recycle = (block: Buffer): void => buffers.get(block)?.letGo()
