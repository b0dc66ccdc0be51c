import type { Blocks } from "../../storage/input/input.ts"
import { damaged } from "./damage.ts"

/** Hands out a file's blocks in pieces of the sizes asked for, and fails if the file ends within one. */
export class ByteReader {
  readonly name: string
  /** How many bytes it has handed out. */
  position = 0
  readonly #blocks: Blocks
  #rest: Buffer = Buffer.alloc(0)

  constructor(name: string, blocks: Blocks) {
    this.name = name
    this.#blocks = blocks
  }

  async hasMore(): Promise<boolean> {
    while (this.#rest.length === 0) {
      const { done, value } = await this.#blocks.next()
      if (done) return false
      this.#rest = value
    }
    return true
  }

  async read(length: number): Promise<Buffer> {
    const parts: Array<Buffer> = []
    for (const end = this.position + length; this.position < end; ) parts.push(await this.#upTo(end))
    return parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts)
  }

  async skip(length: number): Promise<void> {
    for (const end = this.position + length; this.position < end; ) await this.#upTo(end)
  }

  async #upTo(end: number): Promise<Buffer> {
    if (!(await this.hasMore())) throw damaged(this.name, "it ends too early")
    const part = this.#rest.subarray(0, end - this.position)
    this.#rest = this.#rest.subarray(part.length)
    this.position += part.length
    return part
  }
}
