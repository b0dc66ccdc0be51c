import { printable, withoutPasswords } from "../../domain/text.ts"

/** What `--json` prints, under `error`, in the place of a result. */
export interface JsonFailure {
  readonly code: string
  readonly message: string
  readonly exitCode: number
  readonly details?: object
}

export const printFailure = ({ code, message, exitCode, details = {} }: JsonFailure): void => {
  const error = { code, message: withoutPasswords(message), details, exitCode }
  process.stdout.write(`${printable(JSON.stringify({ error }))}\n`)
}
