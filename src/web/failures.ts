import type { Context } from "hono"
import type { ErrorCode, LedgerError } from "../../domain/errors.ts"
import { withoutPasswords } from "../../domain/text.ts"
import { NotFound } from "../ledger/arguments.ts"

export const errorBody = (code: string, message: string, details: object = {}): object => ({
  error: { code, message, details },
})

/** The other codes are refusals by the rules: the request is well formed, and conflicts with what the ledger holds. */
const statuses: Readonly<Partial<Record<ErrorCode, 400 | 500 | 503>>> = {
  INVALID_ARGUMENT: 400,
  DATABASE_ERROR: 500,
  DATABASE_REFUSED: 500,
  DATABASE_TOO_NEW: 500,
  DATABASE_UNAVAILABLE: 503,
  LEDGER_BUSY: 503,
  LEDGER_CLOSED: 503,
}

export const failure = (context: Context, error: LedgerError): Response =>
  context.json(
    errorBody(error.code, withoutPasswords(error.message), error.details),
    error instanceof NotFound ? 404 : (statuses[error.code] ?? 409),
  )
