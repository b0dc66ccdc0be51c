/** Why the ledger refused a call, or could not answer it. docs/api.md says what to do about each. */
export type ErrorCode =
  | "OVERCOUNT"
  | "CONFLICTING_REPEAT"
  | "ALREADY_RECORDED"
  | "INVALID_TRANSITION"
  | "AFTER_END_OF_STREAM"
  | "UPSTREAM_NOT_ENDED"
  | "UNBALANCED"
  | "RUN_SUPERSEDED"
  | "RUN_CLOSED"
  | "MIXED_CURSORS"
  | "CURSOR_MOVED"
  | "LOG_DIVERGED"
  | "POSITION_PRUNED"
  | "OUTPUT_DETACHED"
  | "SPOOL_FULL"
  | "INVALID_ARGUMENT"
  | "PIPELINE_BUSY"
  | "LEDGER_BUSY"
  | "LEDGER_CLOSED"
  | "DATABASE_UNAVAILABLE"
  | "DATABASE_REFUSED"
  | "DATABASE_TOO_NEW"
  | "DATABASE_ERROR"

/** Where a refusal happened, and the two figures that disagree. */
export interface ErrorDetails {
  readonly stream?: string
  readonly task?: string
  readonly partition?: number
  readonly expected?: number
  readonly actual?: number
  /** With `CURSOR_MOVED`: where the stream stands, unless that is its start. */
  readonly cursor?: string
}

/** A refusal, which wrote nothing, or a failure of the database. Branch on `code`, never on the text. */
export class LedgerError extends Error {
  readonly _tag = "LedgerError"
  override readonly name = "LedgerError"
  readonly code: ErrorCode
  readonly details: ErrorDetails

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}, options?: { readonly cause: unknown }) {
    super(message, options)
    this.code = code
    this.details = details
  }

  /** Whether the same call may succeed later. */
  get transient(): boolean {
    return this.code === "LEDGER_BUSY" || this.code === "PIPELINE_BUSY" || this.code === "DATABASE_UNAVAILABLE"
  }
}

export const invalidArgument = (message: string, details?: ErrorDetails): LedgerError =>
  new LedgerError("INVALID_ARGUMENT", message, details)

export const ledgerClosed = (): LedgerError => new LedgerError("LEDGER_CLOSED", "The ledger has been closed.")

export const onAnotherDatabase = (): LedgerError =>
  invalidArgument("The transaction is on another database than the ledger, or began before the run did.")

/** The message of anything that was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
