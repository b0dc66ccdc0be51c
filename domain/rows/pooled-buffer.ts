const stepBytes = 2 ** 16
const maxPooledBytes = 16 * 2 ** 20
const maxIdleBytes = 64 * 2 ** 20
const keptMs = 1000

/** Oldest first. */
const idle: Array<Buffer> = []
let idleBytes = 0
let emptying: ReturnType<typeof setTimeout> | undefined

/** There are few sizes, four to each doubling, so that a buffer that comes back fits the next of its kind. */
const sizeFor = (bytes: number): number => {
  const step = Math.max(stepBytes, 2 ** (29 - Math.clz32(bytes)))
  return Math.ceil(bytes / step) * step
}

const reuse = (wanted: number): Buffer | undefined => {
  const at = idle.findLastIndex(({ length }) => length === wanted)
  const [buffer] = at < 0 ? [] : idle.splice(at, 1)
  idleBytes -= buffer?.length ?? 0
  return buffer
}

/** A process that has stopped loading keeps none. */
const keep = (buffer: Buffer): void => {
  idle.push(buffer)
  for (idleBytes += buffer.length; idleBytes > maxIdleBytes; ) idleBytes -= idle.shift()?.length ?? 0
  emptying ??= setTimeout(() => (idle.length = idleBytes = 0), keptMs).unref()
  emptying.refresh()
}

/**
 * A large buffer that is used again once all its holders have let go. Left to the garbage collector, 64 MB of dead
 * ones pile up before it looks. One that is never let go of is simply collected.
 */
export class PooledBuffer {
  readonly data: Buffer
  #holders = 1

  constructor(atLeastBytes: number) {
    const bytes = sizeFor(atLeastBytes)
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
    const bytes = this.data.length
    if (--this.#holders === 0 && bytes >= stepBytes && bytes <= maxPooledBytes) keep(this.data)
  }
}
