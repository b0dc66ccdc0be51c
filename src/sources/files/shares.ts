import type { Bookmark } from "../../../infra/storage/input/bookmark.ts"
import type { Border, Earlier, Loaded } from "../../../infra/storage/input/cut-file.ts"
import type { FileEntry } from "../../../infra/storage/input/file-entry.ts"
import type { Work } from "../../../infra/storage/input/open-file.ts"

// What the plan of a load in slices stores of files. It is JSON, and a later release must read it.

/** A file as the worker that cut the input saw it. */
export interface Sighting extends Pick<FileEntry, "size" | "modified" | "version"> {
  /** The file itself, or its archive or workbook. */
  readonly outer: string
  readonly name: string
  readonly path: string
}

export interface Common {
  /** The files that the first records are from. */
  readonly sampled: ReadonlyArray<Sighting>
  readonly columns: ReadonlyArray<string>
  readonly followsDecimalComma: boolean
}

/** One slice: a range of a file or, without one, all that is left of it. The cursor of that is the file's entry. */
export interface Share extends Pick<Work, "origin"> {
  readonly file: Sighting
  readonly entry: Partial<FileEntry>
  readonly from?: Bookmark | undefined
  readonly range?: readonly [from: Border, to: Border] | undefined
  /** With a range: that of the file. Parquet has no text, so it stands for each stretch of rows too. */
  readonly sha256?: string | undefined
  /** With a file's first range. `base` is the hash of what had been loaded before the file was cut, after which records are counted. */
  readonly earlier?: (Earlier & { readonly base: string | null }) | undefined
}

/** The cursor of a range. Each attempt adds a stretch to what is loaded. */
export interface RangeCursor extends Border {
  readonly loaded: ReadonlyArray<Loaded>
}
