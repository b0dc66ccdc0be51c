import type { Part } from "../../../infra/storage/object-store.ts"
import type { Sizes } from "./options.ts"

/** Cuts one object's bytes into parts without copying them. */
export interface PartCutter {
  /** Gives the parts that are now full. All are of one size, as some servers demand. */
  add(chunks: ReadonlyArray<Uint8Array>): ReadonlyArray<Part>
  /** The last part: whatever is left. */
  rest(): Part
  bytes(): number
  /** Whether the object has its size, or has come to the last part that the store allows. */
  isFull(): boolean
}

export const makePartCutter = ({ partSize, objectSize, maxParts }: Sizes): PartCutter => {
  let open: Array<Uint8Array> = []
  let openBytes = 0
  let number = 1
  const offset = (): number => (number - 1) * partSize
  const rest = (): Part => ({ number, offset: offset(), chunks: open })

  return {
    add: (chunks) => {
      const full: Array<Part> = []
      for (let chunk of chunks) {
        // A part is cut only when a byte follows it, so the last is never empty.
        while (openBytes + chunk.length > partSize && number < maxParts) {
          const room = partSize - openBytes
          if (room > 0) open.push(chunk.subarray(0, room))
          full.push(rest())
          chunk = chunk.subarray(room)
          open = []
          openBytes = 0
          number++
        }
        if (chunk.length > 0) open.push(chunk)
        openBytes += chunk.length
      }
      return full
    },
    rest,
    bytes: () => offset() + openBytes,
    isFull: () => offset() + openBytes >= objectSize || number === maxParts,
  }
}
