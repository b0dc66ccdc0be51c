import { isAscii, isUtf8 } from "node:buffer"
import { groupUnder } from "../../../domain/group.ts"
import { usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { gather } from "./bytes.ts"
import { Candidates } from "./compare.ts"
import type { Known } from "./file-entry.ts"
import { looksLike } from "./identity.ts"
import { recycle } from "./pooled-blocks.ts"
import { headOf, type TextFile } from "./text-file.ts"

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

const evidenceBytes = 2 ** 20

/** Whether a file has other characters than ASCII, and is valid UTF-8 for a good stretch from the first of them. */
const isBeyondAsciiInUtf8 = async (file: TextFile): Promise<boolean> => {
  const { blocks } = file.inEncoding("utf-8").peek()
  for await (const block of blocks) {
    if (isAscii(block)) {
      recycle(block)
      continue
    }
    const stretch = await gather(blocks, evidenceBytes, block)
    // Its end may be inside a character, which has at most four bytes.
    const cuts = stretch.length < evidenceBytes ? [0] : [0, 1, 2, 3]
    return cuts.some((cut) => isUtf8(stretch.subarray(0, stretch.length - cut)))
  }
  return false
}

/** Most encodings take any bytes, so UTF-8 would load as other characters without an error. A pipe cannot be read ahead. */
export const refuseGarbling = async (file: TextFile): Promise<void> => {
  const { name, path, encoding = "utf-8" } = file
  if (encoding === "utf-8" || path === undefined) return
  if (!(await isBeyondAsciiInUtf8(file))) return
  // A byte-order mark outranks the flag. Bytes that are not valid in the encoding have none.
  const found = await headOf(file, 1).catch(() => undefined)
  if (found && found.packing.encoding !== encoding) return
  throw usageError(
    `${printable(name)} is UTF-8, and --encoding ${encoding} would garble it. Load it without the flag, and the files that need the flag by themselves. If it is ${encoding} after all, convert it to UTF-8.`,
  )
}
