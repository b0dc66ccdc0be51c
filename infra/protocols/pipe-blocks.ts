import { once } from "node:events"
import { type OnReadOpts, Socket } from "node:net"

const [blockBytes, blocks] = [2 ** 16, 16]

/** A pipe's bytes. Each block is good only until the next is asked for. */
export interface PipeBlocks extends AsyncIterable<Buffer> {
  destroy(): void
}

/**
 * Reads a pipe into the same few buffers again and again. A stream would allocate one for each read, and the garbage
 * collector lets 64 MB of those pile up before it goes over the whole heap for them.
 */
export const pipeBlocks = (fd: number): PipeBlocks => {
  const ring = Buffer.allocUnsafeSlow(blocks * blockBytes)
  const waiting: Array<Buffer> = []
  let reads = 0
  const onread: OnReadOpts = {
    buffer: () => ring.subarray((reads % blocks) * blockBytes, ((reads++ % blocks) + 1) * blockBytes),
    callback: (bytes, { byteOffset }) => {
      waiting.push(ring.subarray(byteOffset, byteOffset + bytes))
      socket.emit("block")
      // One more block is being used, and one has been promised to the next read.
      return waiting.length < blocks - 2
    },
  }
  const options = { fd, readable: true, writable: false, onread }
  const socket = new Socket(options).on("close", () => socket.emit("block")).on("error", () => {})

  return {
    destroy: () => void socket.destroy(),
    async *[Symbol.asyncIterator]() {
      while (waiting.length > 0 || !socket.destroyed) {
        const block = waiting.shift()
        if (block) yield block
        else await once(socket.resume(), "block")
      }
      if (!socket.readableEnded) throw socket.errored ?? new Error("it was closed before its end")
    },
  }
}
