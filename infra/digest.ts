import { createHash } from "node:crypto"

/** The first hex digits of a text's SHA-256, for names that must always come out the same. */
export const digest = (text: string, length: number): string =>
  createHash("sha256").update(text).digest("hex").slice(0, length)
