import type { Hash } from "node:crypto"

/** A place in a buffer, with its offset in the file's text and the hash of the text up to there. */
export interface Mark {
  at: number
  offset: number
  readonly hash: Hash
}

const moveOn = (mark: Mark, data: Buffer, at: number): Mark => {
  mark.hash.update(data.subarray(mark.at, at))
  mark.offset += at - mark.at
  mark.at = at
  return mark
}

/** Follows a buffer that slides over a file's text, and from which stretches without records may have been taken out. */
export class TextTrail {
  #mark: Mark
  /** One for each stretch that was taken out, where the text goes on behind it. */
  readonly #ahead: Array<Mark> = []

  constructor(offset: number, hash: Hash) {
    this.#mark = { at: 0, offset, hash }
  }

  /** How far it has been moved. The bytes before are not needed any more. */
  get at(): number {
    return this.#mark.at
  }

  moveTo(data: Buffer, at: number): Readonly<Mark> {
    while ((this.#ahead[0]?.at ?? Infinity) <= at) this.#mark = this.#ahead.shift() ?? this.#mark
    return moveOn(this.#mark, data, at)
  }

  /** A mark for a place behind all that was taken out, without moving there. */
  lookAhead(data: Buffer, at: number): Mark {
    const last = this.#ahead.at(-1) ?? this.#mark
    return moveOn({ ...last, hash: last.hash.copy() }, data, at)
  }

  /** The buffer without a stretch. It is changed in place, from there on. */
  takeOut(data: Buffer, from: number, to: number): Buffer {
    const mark = { ...this.lookAhead(data, to), at: from }
    if (this.#ahead.at(-1)?.at === from) this.#ahead.pop()
    this.#ahead.push(mark)
    return data.copyWithin(from, to).subarray(0, data.length - (to - from))
  }

  /** The buffer from where it has been moved to. */
  slide(data: Buffer): Buffer {
    const { at } = this.#mark
    for (const mark of [this.#mark, ...this.#ahead]) mark.at -= at
    return data.subarray(at)
  }
}
