import type { Seekable } from "../typed-file.ts"

/** Serves small reads that go forward through a range of bytes from few large ones. */
export class ReadAhead {
  readonly #source: Pick<Seekable, "read">
  readonly #end: number
  #start = 0
  #data: Buffer = Buffer.alloc(0)

  constructor(source: Pick<Seekable, "read">, end: number) {
    this.#source = source
    this.#end = end
  }

  /** If it has to read, it takes up to `ahead` bytes more. */
  async read(offset: number, length: number, ahead: number): Promise<Buffer> {
    const from = offset - this.#start
    if (from >= 0 && from + length <= this.#data.length) return this.#data.subarray(from, from + length)
    if (offset + length > this.#end) throw new Error("it goes on beyond its end")
    const data = await this.#source.read(offset, Math.min(length + ahead, this.#end - offset))
    if (data.length < length) throw new Error("it is cut off")
    // A large page must not stay in memory for the sake of the few bytes behind it.
    const kept = length > ahead ? length : 0
    this.#start = offset + kept
    this.#data = kept > 0 ? Buffer.from(data.subarray(kept)) : data
    return data.subarray(0, length)
  }
}
