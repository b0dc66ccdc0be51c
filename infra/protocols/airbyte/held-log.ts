type Say = (line: string) => void

interface Held {
  readonly line: string
  readonly say: Say
  readonly dueMs: number
  /** How much of stdout had been read when it came. */
  readonly position: number
}

const holdMs = 500

/** More than a pipe and the buffers at its ends hold. */
const inFlightBytes = 2 ** 20

const mostHeld = 10_000

/**
 * Holds a source's log back until the secrets in it can be known. A source may log a new token just before it sends the
 * message that tells us of it, and its stderr overtakes its stdout whenever the database is the slower.
 */
export class HeldLog {
  readonly #hide: (text: string) => string
  readonly #isCaughtUp: () => boolean
  readonly #held: Array<Held> = []
  #position = 0
  #timer: NodeJS.Timeout | undefined
  #isClosed = false

  /** `isCaughtUp` says whether all that has arrived on stdout has been read. */
  constructor(hide: (text: string) => string, isCaughtUp: () => boolean) {
    this.#hide = hide
    this.#isCaughtUp = isCaughtUp
  }

  /** Hears of bytes that were read from stdout. */
  advance(bytes: number): void {
    this.#position += bytes
  }

  add(line: string, say: Say): void {
    this.#held.push({ line, say, dueMs: performance.now() + holdMs, position: this.#position })
    if (this.#isClosed) return this.close()
    if (this.#held.length > mostHeld) this.#release(mostHeld / 10)
    // The turn of the event loop in between reads whatever is waiting in the pipe.
    this.#timer ??= setInterval(() => setImmediate(() => this.#releaseDue()), holdMs / 5).unref()
  }

  /** The source has ended, so there is nothing more to learn. */
  close(): void {
    this.#isClosed = true
    clearInterval(this.#timer)
    this.#release(this.#held.length)
  }

  #releaseDue(): void {
    const [nowMs, readUpTo] = [performance.now(), this.#isCaughtUp() ? Infinity : this.#position - inFlightBytes]
    this.#release(this.#held.findLastIndex(({ dueMs, position }) => dueMs <= nowMs && position <= readUpTo) + 1)
  }

  #release(count: number): void {
    for (const { line, say } of this.#held.splice(0, count)) say(this.#hide(line))
  }
}
