/** Hot loops go over bytes four at a time, which in JavaScript costs little more than going over one. */

const views = new WeakMap<Uint8Array, DataView>()

export const viewOf = (data: Uint8Array): DataView => {
  const view = views.get(data) ?? new DataView(data.buffer, data.byteOffset, data.length)
  views.set(data, view)
  return view
}

/** Not zero if, and only if, some byte of the word is below the one that `limit` holds four times over. */
export const anyBelow = (word: number, limit: number): number => ((word - limit) | 0) & ~word & 0x80808080

export const anyEqual = (word: number, pattern: number): number => anyBelow(word ^ pattern, 0x01010101)

/** Which of a little-endian word's bytes is the first that `anyBelow` or `anyEqual` has flagged. */
export const firstFlagged = (flags: number): number => (31 - Math.clz32(flags & -flags)) >> 3

/** The first place from `from` of the byte that `pattern` holds four times over, or else `end`. */
export const find = (view: DataView, from: number, end: number, pattern: number): number => {
  let at = from
  for (; at + 4 <= end; at += 4) {
    const flags = anyEqual(view.getInt32(at, true), pattern)
    if (flags !== 0) return at + firstFlagged(flags)
  }
  while (at < end && view.getUint8(at) !== (pattern & 0xff)) at++
  return at
}

/** Bytes to look for, of which there are at least four. */
export class Needle {
  readonly length: number
  /** The last word overlaps the one before it, unless the length is a multiple of four. */
  readonly #words: Int32Array

  constructor(view: DataView, start: number, end: number) {
    this.length = end - start
    this.#words = Int32Array.from({ length: Math.ceil(this.length / 4) }, (_, index) =>
      view.getInt32(Math.min(start + 4 * index, end - 4), true),
    )
  }

  isAt(view: DataView, at: number, end: number): boolean {
    if (at + this.length > end) return false
    const words = this.#words
    const last = words.length - 1
    for (let index = 0; index < last; index++) if (view.getInt32(at + 4 * index, true) !== words[index]) return false
    return view.getInt32(at + this.length - 4, true) === words[last]
  }
}
