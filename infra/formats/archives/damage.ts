import { messageOf } from "../../../domain/errors.ts"
import { dataError, LoadError } from "../../../domain/load-error.ts"
import { asSentence, printable } from "../../../domain/text.ts"

export const damaged = (name: string, cause: string): LoadError =>
  dataError(`${printable(name)} is damaged or cut off: ${asSentence(cause)} Fetch it again.`)

/** What a decoder threw, as damage. A failure to read the file passes through the decoder too, and stays as it is. */
export const asDamage = (name: string, decoder: string, error: unknown): LoadError =>
  error instanceof LoadError ? error : damaged(name, `${decoder} says "${messageOf(error)}"`)
