import { deltaBinaryUnpack, readerOf, readVarInt } from "../decoders.ts"
import { PlainValues, Values } from "./values.ts"

/** Numbers that are kept as differences, and the bytes after them. hyparquet would believe any header. */
const unpack = <Numbers extends Int32Array | BigInt64Array>(
  data: Buffer,
  most: number,
  Numbers: new (count: number) => Numbers,
): readonly [Numbers, Buffer] => {
  const reader = readerOf(data)
  const [block, parts, count] = [readVarInt(reader), readVarInt(reader), readVarInt(reader)]
  if (parts < 1 || parts > data.length + 64 || block < 1 || block % (8 * parts) !== 0 || count < 0 || count > most)
    throw new Error("a page of differences has an impossible header")
  const numbers = new Numbers(count)
  reader.offset = 0
  deltaBinaryUnpack(reader, count, numbers)
  return [numbers, data.subarray(reader.offset)]
}

export const deltaIntegers = (data: Buffer, most: number, width: number): Values => {
  const [{ buffer }] = width === 4 ? unpack(data, most, Int32Array) : unpack(data, most, BigInt64Array)
  return new PlainValues(Buffer.from(buffer), width)
}

/** All the lengths, and then all the bytes. */
export class DeltaLengths extends Values {
  readonly #lengths: Int32Array
  #index = 0

  constructor(page: Buffer, most: number) {
    const [lengths, data] = unpack(page, most, Int32Array)
    super(data)
    this.#lengths = lengths
  }

  next(): void {
    this.take(this.end, this.#lengths[this.#index++] ?? -1)
  }
}

/** Each value begins with so many bytes of the one before. */
export class DeltaPrefixes extends Values {
  readonly #prefixes: Int32Array
  readonly #suffixes: Values
  readonly #width: number | undefined
  #index = 0

  constructor(page: Buffer, most: number, width: number | undefined) {
    super(Buffer.alloc(0))
    const [prefixes, rest] = unpack(page, most, Int32Array)
    this.#prefixes = prefixes
    this.#suffixes = new DeltaLengths(rest, most)
    this.#width = width
  }

  next(): void {
    const prefix = this.#prefixes[this.#index++] ?? -1
    this.#suffixes.next()
    const { data, start, end } = this.#suffixes
    const length = prefix + end - start
    if (prefix < 0 || prefix > this.end || length !== (this.#width ?? length))
      throw new Error("a value has an impossible length")
    if (length > this.data.length) this.data = Buffer.concat([this.data], 2 * length)
    data.copy(this.data, prefix, start, end)
    this.take(0, length)
  }
}
