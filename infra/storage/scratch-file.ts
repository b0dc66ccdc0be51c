import { randomUUID } from "node:crypto"
import { type FileHandle, open, unlink } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { messageOf } from "../../domain/errors.ts"
import { usageError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"

const refuse = (error: unknown): never => {
  throw usageError(`Cannot keep rows in a temporary file: ${printable(messageOf(error))}. TMPDIR names its folder.`)
}

/** A temporary file that is added to at its end. It has no name, so not even a kill leaves it behind. */
export class ScratchFile {
  length = 0
  readonly #handle: FileHandle

  private constructor(handle: FileHandle) {
    this.#handle = handle
  }

  static async create(): Promise<ScratchFile> {
    const path = join(tmpdir(), `loadledger-rows-${randomUUID()}`)
    const handle = await open(path, "ax+", 0o600).catch(refuse)
    await unlink(path).catch(refuse)
    return new ScratchFile(handle)
  }

  async append(bytes: Buffer): Promise<void> {
    await this.#handle.appendFile(bytes).catch(refuse)
    this.length += bytes.length
  }

  /** Gives its room back. */
  async empty(): Promise<void> {
    await this.#handle.truncate().catch(refuse)
    this.length = 0
  }

  /** Fills the buffer, unless the file ends before. Returns how many bytes that took. */
  async readInto(buffer: Buffer, offset: number): Promise<number> {
    return (await this.#handle.read(buffer, 0, buffer.length, offset).catch(refuse)).bytesRead
  }

  close(): Promise<void> {
    return this.#handle.close()
  }
}
