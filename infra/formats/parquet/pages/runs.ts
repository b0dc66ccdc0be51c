/** Reads the small numbers that Parquet keeps as runs, each of one repeated number or of numbers packed bit by bit. */
export class Runs {
  readonly #data: Buffer
  readonly #width: number
  #at = 0
  #left = 0
  #isPacked = false
  #value = 0
  /** Of the byte at `#at`, those that have been taken. */
  #bits = 0

  constructor(data: Buffer, width: number) {
    if (width > 31) throw new Error("a page has numbers of too many bits")
    this.#data = data
    this.#width = width
  }

  next(): number {
    while (this.#left === 0) this.#begin()
    this.#left--
    if (!this.#isPacked) return this.#value
    const width = this.#width
    let value = 0
    for (let have = -this.#bits, at = this.#at; have < width; have += 8)
      value |= have < 0 ? this.#byte(at++) >> -have : this.#byte(at++) << have
    this.#at += (this.#bits + width) >> 3
    this.#bits = (this.#bits + width) & 7
    return value & ~(-1 << width)
  }

  #byte(at: number): number {
    const byte = this.#data[at]
    if (byte === undefined) throw new Error("a page ends too early")
    return byte
  }

  #begin(): void {
    let header = 0
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = this.#byte(this.#at++)
      header |= (byte & 0x7f) << shift
    }
    this.#isPacked = (header & 1) === 1
    this.#left = (header >>> 1) * (this.#isPacked ? 8 : 1)
    this.#value = 0
    if (this.#isPacked) return
    for (let shift = 0; shift < this.#width; shift += 8) this.#value |= this.#byte(this.#at++) << shift
  }
}

/** Runs that follow their length in four bytes, and what comes after them. */
export const splitAtLength = (data: Buffer): readonly [runs: Buffer, rest: Buffer] => {
  const end = 4 + data.readUInt32LE(0)
  if (end > data.length) throw new Error("a page ends too early")
  return [data.subarray(4, end), data.subarray(end)]
}
