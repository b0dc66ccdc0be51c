import { createHash, type Hash } from "node:crypto"
import { createReadStream, existsSync } from "node:fs"
import { basename } from "node:path"
import { pipeline } from "node:stream/promises"
import * as Schema from "effect/Schema"
import { Count } from "../../domain/scalars.ts"
import { CLOSE_BRACE, CLOSE_BRACKET, COMMA, CR, LF, OPEN_BRACE, SPACE, TAB } from "../records/ascii.ts"
import { gather } from "./bytes.ts"
import type { TextFile } from "./text-file.ts"

/** How much of a file is loaded. It is stored in the pipeline's manifest under the file's path, and is the cursor. */
export const Bookmark = Schema.Struct({
  /** The end of the last loaded record, before its line end, and the SHA-256 of the text up to there. */
  offset: Count,
  line: Count,
  sha256: Schema.String,
  /** If no record followed: the SHA-256 of the whole text. */
  whole: Schema.optional(Schema.String),
})
export type Bookmark = typeof Bookmark.Type

const decodeBookmark = Schema.decodeUnknownSync(Schema.fromJsonString(Bookmark))

export const newHash = (): Hash => createHash("sha256")

export const digestOf = (hash: Hash): string => hash.copy().digest("hex")

/** A file against what the pipeline has loaded of it. `knownAs` is the path that the manifest has it under. */
export type Standing =
  | { readonly status: "new" }
  | { readonly status: "changed" | "loaded"; readonly knownAs: string; readonly bookmark: Bookmark }
  | { readonly status: "begun"; readonly knownAs: string; readonly bookmark: Bookmark; readonly hash: Hash }

/** A last line `2,2` that has become `2,20` leaves the digest as it was. Only what follows it shows the edit. */
const endsRecord = (last: number | undefined, after: Buffer): boolean => {
  const next = after.find((byte) => byte !== SPACE && byte !== TAB)
  const closesValue = last === CLOSE_BRACE && (next === COMMA || next === CLOSE_BRACKET || next === OPEN_BRACE)
  return next === undefined || next === LF || next === CR || closesValue
}

const maxTailBytes = 2 ** 20

interface Entry {
  readonly knownAs: string
  readonly bookmark: Bookmark
}

/** The longest of the entries that the file begins with, found in one pass over it. */
const longestMatch = async (file: TextFile, entries: ReadonlyArray<Entry>): Promise<Standing | undefined> => {
  const { blocks } = file.peek()
  const hash = newHash()
  let match: Standing | undefined
  let [rest, offset]: [Buffer, number] = [Buffer.alloc(0), 0]
  let last: number | undefined
  try {
    for (const entry of entries.toSorted((a, b) => a.bookmark.offset - b.bookmark.offset)) {
      while (offset < entry.bookmark.offset) {
        rest = await gather(blocks, 1, rest)
        if (rest.length === 0) return match
        const loaded = rest.subarray(0, entry.bookmark.offset - offset)
        hash.update(loaded)
        last = loaded.at(-1)
        offset += loaded.length
        rest = rest.subarray(loaded.length)
      }
      if (digestOf(hash) !== entry.bookmark.sha256) continue
      rest = await gather(blocks, maxTailBytes, rest)
      const isAsBefore = rest.length < maxTailBytes && digestOf(hash.copy().update(rest)) === entry.bookmark.whole
      if (isAsBefore) match = { ...entry, status: "loaded" }
      else if (offset === 0) match = { status: "new" }
      else if (endsRecord(last, rest)) match = { ...entry, status: "begun", hash: hash.copy() }
    }
    return match
  } finally {
    await blocks.return()
  }
}

const digestAt = async (path: string): Promise<string> => {
  const hash = newHash()
  await pipeline(createReadStream(path), hash)
  return hash.digest("hex")
}

/** While the known file is still in its place, a namesake that merely begins like it is another file. */
const isSameFile = async (path: string, match: Standing): Promise<boolean> => {
  if (match.status !== "begun" || !existsSync(match.knownAs)) return true
  return (await digestAt(path)) === (await digestAt(match.knownAs).catch(() => undefined))
}

/**
 * Checks each file against the manifest. A file is known by its path or else, having moved, by its name and content:
 * so a rerun from another folder or machine resumes too.
 */
export const standingsOf = async (
  files: ReadonlyArray<TextFile>,
  manifest: ReadonlyMap<string, string>,
): Promise<ReadonlyArray<Standing>> => {
  const paths = new Set(files.map((file) => file.path))
  const entries = new Map(
    [...manifest].map(([knownAs, value]) => [knownAs, { knownAs, bookmark: decodeBookmark(value) }]),
  )
  const elsewhere = new Map<string, Map<string, Entry>>()
  for (const [path, entry] of entries) {
    if (!paths.has(path))
      elsewhere.set(basename(path), (elsewhere.get(basename(path)) ?? new Map<string, Entry>()).set(path, entry))
  }

  const standingOf = async (file: TextFile): Promise<Standing> => {
    if (file.path === undefined) return { status: "new" }
    const own = entries.get(file.path)
    if (own) return (await longestMatch(file, [own])) ?? { ...own, status: "changed" }
    const namesakes = elsewhere.get(basename(file.path))
    const moved = namesakes && (await longestMatch(file, [...namesakes.values()]))
    if (!moved || moved.status === "new" || !(await isSameFile(file.path, moved))) return { status: "new" }
    namesakes.delete(moved.knownAs)
    return moved
  }

  const standings: Array<Standing> = []
  for (const file of files) standings.push(await standingOf(file))
  return standings
}
