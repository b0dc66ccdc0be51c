import { Runs } from "./runs.ts"
import { PlainValues, Values } from "./values.ts"

/** The values that a chunk's pages refer to by their numbers. */
export interface Dictionary {
  readonly data: Buffer
  readonly count: number
  readonly width: number | undefined
  /** Where each value starts, if they have no one width. */
  readonly starts: Int32Array
}

export const dictionaryOf = (data: Buffer, count: number, width: number | undefined): Dictionary => {
  if (count * (width ?? 4) > data.length) throw new Error("a dictionary ends too early")
  const starts = new Int32Array(width === undefined ? count : 0)
  const values = new PlainValues(data, width)
  for (let index = 0; index < starts.length; index++) {
    values.next()
    starts[index] = values.start
  }
  return { data, count, width, starts }
}

export class DictionaryValues extends Values {
  readonly #dictionary: Dictionary
  readonly #indexes: Runs

  constructor(page: Buffer, dictionary: Dictionary) {
    super(dictionary.data)
    this.#dictionary = dictionary
    this.#indexes = new Runs(page.subarray(1), page[0] ?? 0)
  }

  next(): void {
    const { count, width, starts } = this.#dictionary
    const index = this.#indexes.next()
    if (index >>> 0 >= count) throw new Error("a value is not in the dictionary")
    if (width !== undefined) return this.take(index * width, width)
    const start = starts[index] ?? 0
    this.take(start, this.data.readInt32LE(start - 4))
  }
}
