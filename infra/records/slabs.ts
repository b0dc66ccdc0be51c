const stepBytes = 2 ** 19
const maxPooledBytes = 16 * 2 ** 20
const maxIdle = 24

/** Weak, so that a process that has stopped loading keeps none. */
let idle: Array<WeakRef<Buffer>> = []

const reuse = (bytes: number): Buffer | undefined => {
  const fitting = idle.find((slab) => {
    const length = slab.deref()?.length ?? 0
    return length >= bytes && length <= bytes * 1.5
  })
  idle = idle.filter((slab) => slab !== fitting && slab.deref())
  return fitting?.deref()
}

/**
 * A large buffer that is used again once all its holders have let go. Left to the garbage collector, 64 MB of dead
 * ones pile up before it looks. One that is never let go of is simply collected.
 */
export class Slab {
  readonly data: Buffer
  #holders = 1

  constructor(atLeastBytes: number) {
    const bytes = Math.ceil(atLeastBytes / stepBytes) * stepBytes
    this.data =
      atLeastBytes < stepBytes / 2
        ? Buffer.allocUnsafeSlow(atLeastBytes)
        : (reuse(bytes) ?? Buffer.allocUnsafeSlow(bytes))
  }

  hold(): this {
    this.#holders++
    return this
  }

  letGo(): void {
    const { length } = this.data
    if (--this.#holders !== 0 || length < stepBytes || length > maxPooledBytes) return
    idle = [...idle.slice(1 - maxIdle), new WeakRef(this.data)]
  }
}
