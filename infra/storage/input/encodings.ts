import { groupUnder } from "../../../domain/group.ts"
import { Candidates } from "./compare.ts"
import type { Known } from "./file-entry.ts"
import { looksLike } from "./identity.ts"
import type { TextFile } from "./text-file.ts"

// A load names one encoding, and the files of a folder may have several.

/**
 * The files, with each that is loaded in the encoding that it was loaded in. In another its text would differ, and it
 * would count as changed or new.
 */
export const inLoadedEncodings = async (
  files: ReadonlyArray<TextFile>,
  known: ReadonlyArray<Known>,
): Promise<ReadonlyArray<TextFile>> => {
  const others = known.filter(({ entry }) => entry.whole !== undefined && entry.encoding !== files[0]?.encoding)
  if (others.length === 0) return files
  const byEncoding = Array.from(
    groupUnder(others, ({ entry }) => [entry.encoding]),
    ([encoding, group]) => [encoding, new Candidates(group)] as const,
  )
  const entries = new Map(known.map(({ key, entry }) => [key, entry]))

  const asLoaded = async (file: TextFile): Promise<TextFile> => {
    const own = entries.get(file.path ?? "")
    if (own?.whole && own.version !== undefined && own.version === file.version) return file.inEncoding(own.encoding)
    if (file.path === undefined || (own?.encoding === file.encoding && looksLike(own, file))) return file
    for (const [encoding, candidates] of byEncoding) {
      const other = file.inEncoding(encoding)
      // Its bytes need not be valid in that encoding. Any other fault comes up again when it is read.
      const matches = await candidates.matching(other).catch(() => [])
      if (matches.some(({ hash }) => hash === undefined)) return other
    }
    return file
  }
  const found: Array<TextFile> = []
  for (const file of files) found.push(await asLoaded(file))
  return found
}
