import type { Seekable } from "../typed-file.ts"

const windowBytes = 4 * 2 ** 20

/** Answers small reads from the last large one, since each read of the file may be a request to a server. */
export const windowed = (file: Seekable): Seekable => {
  let held: { readonly start: number; readonly data: Buffer } = { start: 0, data: Buffer.alloc(0) }
  return {
    name: file.name,
    size: file.size,
    read: async (offset, length) => {
      const end = Math.min(file.size, offset + length)
      if (end <= offset) return Buffer.alloc(0)
      if (offset < held.start || end > held.start + held.data.length) {
        // Near the end the window reaches back, because a zip is read from its end towards its start.
        const start = Math.max(0, Math.min(offset, file.size - windowBytes))
        held = { start, data: await file.read(start, Math.max(end - start, Math.min(windowBytes, file.size))) }
      }
      return held.data.subarray(offset - held.start, end - held.start)
    },
  }
}
