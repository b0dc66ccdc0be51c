import { createHash, type Hash } from "node:crypto"
import * as Schema from "effect/Schema"
import { Count } from "../../../domain/messages/scalars.ts"

/** How much of a file is loaded. */
export const Bookmark = Schema.Struct({
  /**
   * The end of the last loaded record, before its line end, and the SHA-256 of the text up to there. Parquet and xlsx
   * have no such place, so these cover the whole file, and the line is the last loaded row.
   */
  offset: Count,
  line: Count,
  sha256: Schema.String,
  /** If no record followed: the SHA-256 of the whole text. */
  whole: Schema.optional(Schema.String),
})
export type Bookmark = typeof Bookmark.Type

export const newHash = (): Hash => createHash("sha256")

export const digestOf = (hash: Hash): string => hash.copy().digest("hex")
