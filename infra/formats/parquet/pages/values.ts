import { Runs, splitAtLength } from "./runs.ts"

/** The values of a page that are not null. Whatever their encoding, each is shown as its plain bytes. */
export abstract class Values {
  data: Buffer
  start = 0
  end = 0

  constructor(data: Buffer) {
    this.data = data
  }

  /** Moves to the next value. */
  abstract next(): void

  protected take(start: number, length: number): void {
    this.start = start
    this.end = start + length
    if (length < 0 || this.end > this.data.length) throw new Error("a page ends too early")
  }
}

/** One value after the other. Without a width, each follows its length. */
export class PlainValues extends Values {
  readonly #width: number | undefined

  constructor(data: Buffer, width: number | undefined) {
    super(data)
    this.#width = width
  }

  next(): void {
    if (this.#width === undefined) this.take(this.end + 4, this.data.readInt32LE(this.end))
    else this.take(this.end, this.#width)
  }
}

const falseAndTrue = Buffer.of(0, 1)

export class PlainBooleans extends Values {
  readonly #bits: Buffer
  #at = 0

  constructor(bits: Buffer) {
    super(falseAndTrue)
    this.#bits = bits
  }

  next(): void {
    this.take((this.#bits.readUInt8(this.#at >> 3) >> (this.#at++ & 7)) & 1, 1)
  }
}

export class BooleanRuns extends Values {
  readonly #runs: Runs

  constructor(data: Buffer) {
    super(falseAndTrue)
    this.#runs = new Runs(splitAtLength(data)[0], 1)
  }

  next(): void {
    this.take(this.#runs.next(), 1)
  }
}

/** Puts the values together again whose first bytes come first, then their second bytes, and so on. */
export const unsplit = (data: Buffer, width: number): Values => {
  const count = data.length / width
  if (!Number.isInteger(count)) throw new Error("a page ends within a value")
  const streams = Buffer.from(data)
  for (let byte = 0, from = 0; byte < width; byte++)
    for (let to = byte; to < data.length; to += width) data[to] = streams[from++] ?? 0
  return new PlainValues(data, width)
}
