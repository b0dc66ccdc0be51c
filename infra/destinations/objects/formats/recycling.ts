import * as Effect from "effect/Effect"
import type { Slab } from "../../../records/slabs.ts"
import type { ObjectFormat } from "../object-format.ts"
import type { ObjectStore } from "../object-store.ts"
import type { Pieces } from "./encoding.ts"

/** A store, and the format of what goes into it. */
export interface Output {
  readonly store: ObjectStore
  readonly format: ObjectFormat<Pieces>
}

/** The holds on one slab, and how many of its bytes are in parts that the store does not have yet. */
interface Loan {
  readonly holds: Array<Slab>
  unsentBytes: number
}

/**
 * Lets go of each piece's slab once it is written and, where the object's bytes are views of it, sent. It is for an
 * output that has the pieces to itself.
 */
export const recycling = ({ store, format }: Output): Output => {
  const loans = new WeakMap<ArrayBufferLike, Loan>()
  const count = (views: ReadonlyArray<Uint8Array>, sign: 1 | -1): void => {
    for (const { buffer, length } of views) {
      const loan = loans.get(buffer)
      if (loan) loan.unsentBytes += sign * length
    }
  }
  const settle = (views: ReadonlyArray<Uint8Array>): void => {
    for (const { buffer } of views) {
      const loan = loans.get(buffer)
      if (loan?.unsentBytes === 0) for (const slab of loan.holds.splice(0)) slab.letGo()
    }
  }
  const lend = (slabs: ReadonlyArray<Slab>, bytes: ReadonlyArray<Uint8Array>): void => {
    for (const slab of slabs) {
      const loan = loans.get(slab.data.buffer) ?? { holds: [], unsentBytes: 0 }
      loan.holds.push(slab)
      loans.set(slab.data.buffer, loan)
    }
    count(bytes, 1)
    settle(slabs.map(({ data }) => data))
  }

  return {
    store: {
      ...store,
      send: (upload, part) =>
        Effect.map(store.send(upload, part), (sent) => {
          count(part.chunks, -1)
          settle(part.chunks)
          return sent
        }),
    },
    format: {
      ...format,
      open: () => {
        const writer = format.open()
        return {
          ...writer,
          write: async (input) => {
            const output = await writer.write(input)
            const slabs = input.items.flatMap(({ pieces }) => pieces.flatMap(({ slab }) => slab ?? []))
            lend(slabs, output.bytes)
            return output
          },
        }
      },
    },
  }
}
