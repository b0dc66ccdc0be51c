import * as Schema from "effect/Schema"
import { Count } from "../../../domain/messages/scalars.ts"
import { Bookmark } from "./bookmark.ts"
import type { TextFile } from "./text-file.ts"

/** A name that a file was read under, with the first run and the last that did so. Its rejects are found by these. */
const Read = Schema.Tuple([Schema.String, Count, Count])
export type Read = typeof Read.Type

/**
 * What a pipeline knows of a file. It is stored in the manifest under the file's path, and the view `files` shows it.
 * The first release stored the bookmark alone.
 */
const FileEntry = Schema.Struct({
  ...Bookmark.fields,
  /** These four are the input's, as it was last seen. */
  size: Schema.optional(Count),
  modified: Schema.optional(Schema.Number),
  birth: Schema.optional(Schema.String),
  version: Schema.optional(Schema.String),
  /** The encoding that was named when it was read. */
  encoding: Schema.optional(Schema.String),
  /** All that were read, bad ones included. */
  records: Schema.optional(Count),
  /** The pipeline that the next three are true of. A seed copies entries to another. */
  pipeline: Schema.optional(Schema.String),
  /** The `_source_id` that every one of its rows has. */
  id: Schema.optional(Schema.String),
  reads: Schema.optional(Schema.Array(Read)),
  /** Reads that an undo or a later read of the whole file has made void. */
  voided: Schema.optional(Schema.Array(Read)),
  hasMoved: Schema.optional(Schema.Boolean),
  /** Where it was, if another file has moved to that path. */
  path: Schema.optional(Schema.String),
  /** Its place among the files that an upsert has yet to load again. */
  again: Schema.optional(Count),
  /** Whether an upsert has loaded any of it. */
  isMerged: Schema.optional(Schema.Boolean),
  isUndone: Schema.optional(Schema.Boolean),
})
export type FileEntry = typeof FileEntry.Type

/** An entry with its key, and its place in the order in which files were last loaded. */
export interface Known {
  readonly key: string
  readonly turn: number
  readonly entry: FileEntry
}

export const decodeEntry: (text: string) => FileEntry = Schema.decodeUnknownSync(Schema.fromJsonString(FileEntry))

/** The view knows an entry by how its text begins. */
export const encodeEntry = ({ offset, line, sha256, ...rest }: FileEntry): string =>
  JSON.stringify({ offset, line, sha256, ...rest })

/** The entries of a pipeline's manifest that are of files. */
export const knownIn = (manifest: ReadonlyMap<string, string>, pipeline: string): ReadonlyArray<Known> =>
  [...manifest]
    .filter(([, value]) => /^\{"offset":\d+,"line":\d+,"sha256":"/.test(value))
    .map(([key, value], turn) => {
      const { id, reads, voided, ...entry } = decodeEntry(value)
      return { key, turn, entry: entry.pipeline === pipeline ? { ...entry, id, reads, voided } : entry }
    })

export const factsOf = (file: TextFile): Pick<FileEntry, "size" | "modified" | "birth" | "version" | "encoding"> => ({
  size: file.sizeBytes,
  modified: file.modifiedMs,
  birth: file.birth,
  version: file.version,
  encoding: file.encoding,
})

export const pathOf = ({ key, entry }: Known): string => entry.path ?? key

/** Whether deleting the rows that have a file's id takes its load back. */
export const isRemovable = (known: Known | undefined): boolean => known?.entry.id !== undefined && !known.entry.isMerged

const maxReads = 100

/**
 * The same reads and one more. Those of one name in runs that follow each other become one. So do the oldest two, if the
 * list of a file that grows now and then gets long.
 */
export const withRead = (reads: ReadonlyArray<Read>, [name, first, last]: Read): ReadonlyArray<Read> => {
  const [lastName, earliest = first, latest = 0] = reads.at(-1) ?? []
  if (lastName === name && latest + 1 >= first) return [...reads.slice(0, -1), [name, earliest, last]]
  const [oldest, next, ...rest] = reads
  const isLong = oldest && next && oldest[0] === next[0] && reads.length >= maxReads
  return [...(isLong ? [[oldest[0], oldest[1], next[2]] as const, ...rest] : reads), [name, first, last]]
}

/** All that has been read of a file, as void. */
export const voidedOf = ({ voided = [], reads = [] }: FileEntry): ReadonlyArray<Read> => reads.reduce(withRead, voided)
