const mebibyte = 2 ** 20

/** The footer stays in memory while the file is read. */
export const maxFooterBytes = 64 * mebibyte

/** Of the pages that one column needs at once, with the compressed bytes of the one that is being read. */
export const maxColumnBytes = 160 * mebibyte

/** Of the pages of all columns. The columns that go beyond it wait in a temporary file. */
export const heldBytes = 32 * mebibyte

/** What is read ahead, of all columns together. */
export const aheadBytes = 8 * mebibyte

/** The most that Postgres's numeric takes. */
export const maxScale = 16_383
