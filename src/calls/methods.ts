// These are apart from their table, so that the command's help need not load the ledger.

/** The methods of `loadledger call` and of `/api/call`. */
export const methods = [
  "start",
  "cursor",
  "spool",
  "read",
  "checkpoint",
  "record",
  "park",
  "end-stream",
  "end",
  "finish",
  "fail",
] as const

export type Method = (typeof methods)[number]
