/** A record that is longer is taken for a missing line end or quote. */
export const maxRecordBytes = 64 * 2 ** 20

/** Of arrays and objects inside a record. */
export const maxNesting = 500

/** Postgres's own limit for a table. */
export const maxColumns = 1600
