import { createReadStream } from "node:fs"
import { messageOf } from "../../../domain/errors.ts"
import { dataError, LoadError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import type { Seekable } from "../../formats/typed-file.ts"

export type Blocks = AsyncGenerator<Buffer, void, undefined>

/** A file, an object, a member of an archive, or a pipe. */
export interface Input {
  /** As the user would write it. */
  readonly name: string
  /** Its real path or its URL. A pipe has none, and cannot be resumed. */
  readonly path: string | undefined
  readonly sizeBytes: number | undefined
  readonly modifiedMs?: number | undefined
  /** The same for as long as the file lives, whatever its name and content, and never that of another. */
  readonly birth?: string | undefined
  /** Changes with the content, and so saves reading it. */
  readonly version?: string | undefined
  /** Of a workbook, unless it is the first. */
  readonly sheet?: string | undefined
  /** One pass over its bytes. It fails rather than mix two versions of them. */
  bytes(signal: AbortSignal): AsyncIterable<Buffer>
  readonly read?: Seekable["read"] | undefined
}

export const blockBytes: number = 2 ** 19

export const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined)

export const unreadable = (name: string, cause: unknown): LoadError =>
  cause instanceof LoadError
    ? cause
    : new LoadError(
        "usage",
        `Cannot read ${printable(name)}: ${codeOf(cause) === "EACCES" ? "permission denied" : printable(messageOf(cause))}.`,
        { cause },
      )

export const changedWhileRead = (name: string): LoadError =>
  dataError(
    `${printable(name)} has changed while it was being read. Run the load again once it is complete. --min-age leaves files that are still being written.`,
  )

/** A named pipe or, without a name, stdin. */
export const pipeInput = (name?: string): Input => ({
  name: name ?? "stdin",
  path: undefined,
  sizeBytes: undefined,
  bytes: (signal) => {
    const stream = name === undefined ? process.stdin : createReadStream(name, { highWaterMark: blockBytes })
    signal.addEventListener("abort", () => stream.destroy(), { once: true })
    return stream
  },
})

export const seekable = ({ name, sizeBytes: size = 0, read }: Input): Seekable | undefined =>
  read && { name, size, read }

export const isInBucket = (address: string): boolean => /^s3:/i.test(address)
