import { messageOf } from "../../../domain/errors.ts"
import { LoadError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"

/** Valid Parquet that cannot be read. The message completes a sentence about the file or one of its columns. */
export class Unsupported extends Error {}

export const mebibytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MiB`

/** Decoders fail in many ways on bytes that make no sense, so every other error is taken for damage. */
export const refusal = (error: unknown, file: string, part: string): LoadError => {
  if (error instanceof LoadError) return error
  const message =
    error instanceof Unsupported
      ? `${printable(file)} cannot be read: ${part} ${error.message}.`
      : `${printable(file)} is damaged: ${part} cannot be decoded (${printable(messageOf(error))}). Get a new copy of the file.`
  return new LoadError("data", message, { cause: error })
}
