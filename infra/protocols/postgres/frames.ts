import type pg from "pg"
import { PooledBuffer } from "../../../domain/rows/pooled-buffer.ts"

/** Messages of a COPY, end to end from `first` on. Whoever gets a block lets go of its buffer. */
export interface Block {
  readonly buffer: PooledBuffer
  readonly first: number
  readonly ends: Array<number>
}

export interface Framing {
  /** What each block begins with, for cells to point to. */
  readonly head?: Buffer
  /** Whether a block is handed on as soon as it is asked for, and not only when it is full. */
  readonly isEager?: boolean
  readonly blame: (error: unknown) => Error
}

const blockBytes = 2 ** 18
const mostWaiting = 4

/**
 * What the server sends in a COPY, be it rows or a replication stream, as a query for pg. There is no object for a
 * message, and the socket rests while the reader is behind.
 */
export class Frames implements pg.Submittable, AsyncIterable<Block> {
  readonly #text: string
  readonly #framing: Framing
  readonly #full: Array<Block> = []
  #open: Block | undefined
  #connection: pg.Connection | undefined
  #end: { readonly error?: Error } | undefined
  #hasStarted = false
  #wake = (): void => {}

  constructor(text: string, framing: Framing) {
    this.#text = text
    this.#framing = framing
  }

  submit(connection: pg.Connection): void {
    this.#connection = connection
    if (this.#framing.isEager)
      connection.once("replicationStart", () => {
        this.#hasStarted = true
        this.#wake()
      })
    connection.query(this.#text)
  }

  /** Waits until the server has begun a replication stream. */
  async started(): Promise<void> {
    while (!this.#hasStarted && !this.#end) await this.#change()
    if (this.#end?.error) throw this.#end.error
  }

  /** pg uses the chunk's memory again, so it is copied at once. */
  handleCopyData({ chunk }: { readonly chunk: Buffer }): void {
    const block = this.#roomFor(chunk.length)
    const at = block.ends.at(-1) ?? block.first
    block.buffer.data.set(chunk, at)
    block.ends.push(at + chunk.length)
    if (this.#framing.isEager) this.#wake()
  }

  handleCommandComplete(): void {}

  handleReadyForQuery(): void {
    this.#stop({})
  }

  handleError(error: unknown): void {
    this.#stop({ error: this.#framing.blame(error) })
  }

  /** Sends a message back, as a replication stream allows. */
  send(message: Buffer): void {
    const head = Buffer.alloc(5, "d")
    head.writeInt32BE(4 + message.length, 1)
    if (!this.#end) this.#connection?.stream.write(Buffer.concat([head, message]))
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Block> {
    for (;;) {
      if (this.#full.length === 0 && (this.#framing.isEager || this.#end)) this.#close()
      const block = this.#full.shift()
      if (this.#full.length < mostWaiting) this.#connection?.stream.resume()
      if (block) yield block
      else if (this.#end?.error) throw this.#end.error
      else if (this.#end) return
      else await this.#change()
    }
  }

  #change(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve))
  }

  #roomFor(bytes: number): Block {
    const open = this.#open
    if (open && (open.ends.at(-1) ?? open.first) + bytes <= open.buffer.data.length) return open
    this.#close()
    if (this.#full.length >= mostWaiting) this.#connection?.stream.pause()
    this.#wake()
    const { head } = this.#framing
    const first = head?.length ?? 0
    this.#open = { buffer: new PooledBuffer(Math.max(blockBytes, first + bytes)), first, ends: [] }
    head?.copy(this.#open.buffer.data)
    return this.#open
  }

  #close(): void {
    if (this.#open) this.#full.push(this.#open)
    this.#open = undefined
  }

  #stop(end: { readonly error?: Error }): void {
    this.#end ??= end
    this.#wake()
  }
}
