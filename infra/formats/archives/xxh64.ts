const prime1 = 0x9e3779b185ebca87n
const prime2 = 0xc2b2ae3d27d4eb4fn
const prime3 = 0x165667b19e3779f9n
const prime4 = 0x85ebca77c2b2ae63n
const prime5 = 0x27d4eb2f165667c5n
const stripeBytes = 32

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value)
const rotate = (value: bigint, bits: bigint): bigint => wrap(value << bits) | (value >> (64n - bits))
const round = (lane: bigint, input: bigint): bigint => wrap(rotate(wrap(lane + input * prime2), 31n) * prime1)

/** `round` over whole stripes. Spelled out like this, V8 keeps it in machine words, and allocates no bigint. */
const mixStripes = (lanes: BigUint64Array, words: BigUint64Array): void => {
  for (let at = 0; at < words.length; at++) {
    const sum = BigInt.asUintN(64, (lanes[at & 3] ?? 0n) + BigInt.asUintN(64, (words[at] ?? 0n) * 0xc2b2ae3d27d4eb4fn))
    lanes[at & 3] = BigInt.asUintN(64, (BigInt.asUintN(64, sum << 31n) | (sum >> 33n)) * 0x9e3779b185ebca87n)
  }
}

/** The XXH64 hash with seed 0, whose lower half is a zstd frame's checksum. Node does not have it. */
export class Xxh64 {
  readonly #lanes = BigUint64Array.of(prime1 + prime2, prime2, 0n, -prime1)
  /** Bytes are copied here, where they are aligned. Less than a stripe stays between two updates. */
  readonly #pending = Buffer.allocUnsafeSlow(2 ** 13)
  #length = 0

  update(data: Buffer): void {
    const pending = this.#pending
    for (let at = 0; at < data.length; ) {
      const held = this.#length % stripeBytes
      const copied = data.copy(pending, held, at)
      const whole = held + copied - ((held + copied) % stripeBytes)
      mixStripes(this.#lanes, new BigUint64Array(pending.buffer, 0, whole / 8))
      pending.copyWithin(0, whole, held + copied)
      at += copied
      this.#length += copied
    }
  }

  digest(): bigint {
    const rest = this.#pending.subarray(0, this.#length % stripeBytes)
    let hash = wrap((this.#length < stripeBytes ? prime5 : this.#merged()) + BigInt(this.#length))
    let at = 0
    for (; at + 8 <= rest.length; at += 8)
      hash = wrap(rotate(hash ^ round(0n, rest.readBigUInt64LE(at)), 27n) * prime1 + prime4)
    for (; at + 4 <= rest.length; at += 4)
      hash = wrap(rotate(hash ^ wrap(BigInt(rest.readUInt32LE(at)) * prime1), 23n) * prime2 + prime3)
    for (const byte of rest.subarray(at)) hash = wrap(rotate(hash ^ wrap(BigInt(byte) * prime5), 11n) * prime1)
    hash = wrap((hash ^ (hash >> 33n)) * prime2)
    hash = wrap((hash ^ (hash >> 29n)) * prime3)
    return hash ^ (hash >> 32n)
  }

  #merged(): bigint {
    const [a = 0n, b = 0n, c = 0n, d = 0n] = this.#lanes
    const sum = wrap(rotate(a, 1n) + rotate(b, 7n) + rotate(c, 12n) + rotate(d, 18n))
    return this.#lanes.reduce((hash, lane) => wrap((hash ^ round(0n, lane)) * prime1 + prime4), sum)
  }
}
