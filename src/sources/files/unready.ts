import { basename, dirname } from "node:path"
import { duration, printable } from "../../../domain/text.ts"
import type { FileEntry } from "../../../infra/storage/input/file-entry.ts"
import { looksLike } from "../../../infra/storage/input/identity.ts"
import { isBlank, type TextFile } from "../../../infra/storage/input/text-file.ts"
import { LoadError, usageError } from "../../kit.ts"
import { type Chosen, type Past, someOf } from "./choose.ts"
import type { FileOptions } from "./options.ts"

/** A folder that holds the output directory would feed each run the objects of the runs before it. */
export const refuseOwnObjects = (files: ReadonlyArray<TextFile>, into: ReadonlyArray<string>): void => {
  const own = files.find(({ path }) => path && into.includes(dirname(path)) && /^(\d{8,}-){3}/.test(basename(path)))
  if (!own) return
  throw usageError(
    `${printable(own.name)} is an object in the directory that this load writes to. Name the inputs more narrowly, or write elsewhere.`,
  )
}

/**
 * The files without those that are empty so far. An overwrite would lose the rows of a file that is left out, so it
 * leaves out none. An empty file that stays is refused when it is read.
 */
export const readyAmong = async (
  { files, young }: Chosen,
  { known }: Past,
  { allowEmpty, minAge = 0 }: FileOptions,
  overwrites: boolean,
  say: (line: string) => void,
): Promise<ReadonlyArray<TextFile>> => {
  const tooYoung = `${someOf(young.map(({ name }) => name))}, changed less than ${duration(minAge)} ago (--min-age)`
  if (overwrites && young.length > 0)
    throw new LoadError(
      "unavailable",
      `An overwrite needs all its files, and cannot yet have ${tooYoung}. Try again later.`,
    )
  if (overwrites && files.length === 0)
    throw usageError("There are no files, and an overwrite with none would empty the table. No rows were changed.")
  if (overwrites) return files

  const blank = new Set<TextFile>()
  const entries = new Map<string | undefined, FileEntry>(known.map(({ key, entry }) => [key, entry]))
  for (const file of files) if (!looksLike(entries.get(file.path), file) && (await isBlank(file))) blank.add(file)
  if (young.length > 0) say(`Leaving for a later run ${tooYoung}.`)
  if (blank.size === files.length && young.length === 0 && !allowEmpty) return files
  if (blank.size > 0) say(`Leaving for a later run ${someOf([...blank].map(({ name }) => name))}, empty so far.`)
  return files.filter((file) => !blank.has(file))
}
