import { createReadStream } from "node:fs"
import { stat } from "node:fs/promises"
import { basename, dirname, extname } from "node:path"
import { groupUnder } from "../../../domain/group.ts"
import { digestOf, newHash } from "./bookmark.ts"
import { Candidates, type Match } from "./compare.ts"
import { type FileEntry, factsOf, type Known } from "./file-entry.ts"
import { codeOf, type Input, isInBucket } from "./input.ts"
import { birthOf } from "./local-file.ts"
import type { TextFile } from "./text-file.ts"

// What makes two files the same is settled here, and nowhere else. In this order, a file is a known one if:
//  1. it has that one's path, begins with its loaded text, and is not a new file in its place;
//  2. it has moved: that one has left its path, and this has its text and its time of modification;
//  3. it has that one's path, whatever it holds;
//  4. in an append, it has that one's name and text, and so may be a second download.

/** A file against what the pipeline has loaded. */
export interface Standing extends Partial<Match> {
  readonly file: TextFile
  readonly status: "new" | "loaded" | "begun" | "changed"
  /** What the file has in common with the known one. */
  readonly by?: "path" | "move" | "name" | undefined
  /** Whether it has ever left the place where it was loaded. Being compressed there is no move. */
  readonly hasMoved?: boolean | undefined
  /** Set if the text that was loaded to its end has been written to its path again: to the same file, or to a new one. */
  readonly rewritten?: "in place" | "anew" | undefined
}

export interface IdentityRules {
  /** Whether a file is known by its path alone. */
  readonly isByPath: boolean
  /** Whether loading a file again adds no rows, so that in doubt it is loaded. */
  readonly merges: boolean
}

const secondOf = (ms: number): number => Math.floor(ms / 1000)

/** Some programs keep a time only to the millisecond, and some file systems and archives only to the second. */
const hasTimeOf = ({ modified }: FileEntry, { modifiedMs }: Input): boolean => {
  if (modified === undefined || modifiedMs === undefined) return false
  const isCoarse = modified % 1000 === 0 || modifiedMs % 1000 === 0
  return Math.abs(modified - modifiedMs) <= 1 || (isCoarse && secondOf(modified) === secondOf(modifiedMs))
}

const hasBirthOf = ({ birth }: FileEntry, input: Input): boolean => birth !== undefined && birth === input.birth

const uncompressed = (path: string): string => path.replace(/\.(gz|zstd?)$/i, "")

/** Whether a file is what a rotation of logs makes of a known one: compressed, beside it, and named after it. */
const isRotationOf = ({ key, entry }: Known, { path = "" }: Input): boolean => {
  const stem = key.slice(0, key.length - extname(key).length)
  const isNamedSo =
    path.startsWith(stem) && /^([-_.]\d+)*(\.\w+)?([-_.]\d+)*\.(gz|zstd?)$/i.test(path.slice(stem.length))
  return isNamedSo && uncompressed(key) === key && entry.records !== 0
}

const rewritingOf = ({ known: { entry }, hash }: Match, file: Input): Standing["rewritten"] => {
  if (entry.modified === undefined || entry.whole === undefined || hasTimeOf(entry, file)) return undefined
  // Growing changes a file's time too.
  if (hasBirthOf(entry, file)) return hash ? undefined : "in place"
  if (entry.birth !== undefined && file.birth !== undefined) return "anew"
  return hash ? undefined : "in place"
}

const standingOf = (file: TextFile, match: Match, by: Standing["by"]): Standing => ({
  ...match,
  file,
  by,
  status: match.hash ? "begun" : "loaded",
  hasMoved: match.known.entry.hasMoved === true || uncompressed(match.known.key) !== uncompressed(file.path ?? ""),
  rewritten: by === "path" ? rewritingOf(match, file) : undefined,
})

/** Whether nothing that can be seen without reading a file has changed since it was loaded. */
export const looksLike = (entry: FileEntry | undefined, file: Input): boolean =>
  entry !== undefined && entry.size === file.sizeBytes && hasTimeOf(entry, file)

/** The key and the entry that a known file should have, now that it has been found. */
export const entryNowOf = (
  { file, by, status, hasMoved }: Standing,
  { key, entry }: Known,
): readonly [string, FileEntry] => {
  if (status === "changed") return [key, entry]
  // A namesake may be a new delivery, which --identity path must still find unloaded. The first release stored no time.
  if (by === "name" && status === "loaded") return [key, { ...entry, modified: entry.modified ?? file.modifiedMs }]
  // The time of a file that has grown comes with its new lines.
  const facts = status === "loaded" ? factsOf(file) : {}
  return [file.path ?? key, { ...entry, ...facts, hasMoved: hasMoved || undefined, path: undefined }]
}

const byPath = async (file: TextFile, known: Known): Promise<Standing> => {
  const { version, whole } = known.entry
  if (version !== undefined && version === file.version && whole)
    return standingOf(file, { known, hash: undefined }, "path")
  const [match] = await new Candidates([known]).matching(file)
  return match
    ? standingOf(file, match, "path")
    : { file, known, by: "path", status: "changed", hasMoved: known.entry.hasMoved }
}

/** What a path that is no input holds now. A member of an archive and an object are taken to be still there. */
const fateOf = ({ key, entry }: Known): Promise<"there" | "replaced" | "gone"> =>
  isInBucket(key)
    ? Promise.resolve("there")
    : stat(key).then(
        (stats) => ([undefined, birthOf(stats)].includes(entry.birth) ? "there" : "replaced"),
        (error: unknown) => (codeOf(error) === "ENOENT" ? "gone" : "there"),
      )

const digestOfBytes = async (bytes: AsyncIterable<Buffer>): Promise<string> => {
  const hash = newHash()
  for await (const block of bytes) hash.update(block)
  return digestOf(hash)
}

/** Whether a file is an exact copy of one whose load was interrupted. */
const isCopyOf = async ({ key, entry }: Known, file: TextFile): Promise<boolean> => {
  if (entry.whole !== undefined) return false
  if (entry.version !== undefined) return entry.version === file.version
  const original = await digestOfBytes(createReadStream(key)).catch(() => undefined)
  return original === (await digestOfBytes(file.bytes(new AbortController().signal)))
}

/** Known files under each of some labels. A file is read only if a label of its own has any. */
const indexOf = (
  known: ReadonlyArray<Known>,
  labelsOf: (one: Known) => ReadonlyArray<string | number | undefined>,
): ((label: string | number | undefined) => Candidates | undefined) => {
  const groups = groupUnder(known, (one) => new Set(labelsOf(one)))
  groups.delete(undefined)
  const index = new Map(Array.from(groups, ([label, group]) => [label, new Candidates(group)]))
  return (label) => index.get(label)
}

class Identities {
  /** The known files that no input has turned out to be. */
  readonly #free: Set<Known>
  readonly #paths: ReadonlySet<string | undefined>
  readonly #movers: ReturnType<typeof indexOf>
  readonly #namesakes: ReturnType<typeof indexOf>
  readonly #merges: boolean

  constructor(free: ReadonlyArray<Known>, files: ReadonlyArray<TextFile>, merges: boolean) {
    this.#free = new Set(free)
    this.#paths = new Set(files.map(({ path }) => path))
    this.#merges = merges
    this.#movers = indexOf(free, ({ key, entry: { modified = NaN, birth } }) => [
      secondOf(modified - 1),
      secondOf(modified + 1),
      birth,
      dirname(key),
    ])
    this.#namesakes = indexOf(
      free.filter(({ key, entry }) => !this.#paths.has(key) && (!merges || entry.modified === undefined)),
      ({ key }) => [basename(key)],
    )
  }

  take(known: Known | undefined): boolean {
    return known !== undefined && this.#free.delete(known)
  }

  /** A log that got more lines before it was rotated has another time, but is still the same file. */
  async moved(file: TextFile): Promise<Standing | undefined> {
    const { modifiedMs = Infinity, birth, path = "" } = file
    for (const label of [secondOf(modifiedMs), birth, uncompressed(path) === path ? undefined : dirname(path)]) {
      for (const match of (await this.#movers(label)?.matching(file)) ?? []) {
        const { known, hash } = match
        const hasGrown = hash !== undefined && known.entry.whole !== undefined
        const isIt = hasGrown
          ? hasBirthOf(known.entry, file) || isRotationOf(known, file)
          : hasTimeOf(known.entry, file)
        if (!isIt || known.key === file.path || !this.#free.has(known)) continue
        const hasLeft = this.#paths.has(known.key) || (await fateOf(known)) !== "there"
        if (hasLeft && this.take(known)) return standingOf(file, match, "move")
      }
    }
    return undefined
  }

  /** While the known file is still in its place, a namesake that merely begins like it is another file. */
  async namesake(file: TextFile): Promise<Standing | undefined> {
    for (const match of (await this.#namesakes(basename(file.path ?? ""))?.matching(file)) ?? []) {
      const { known, hash } = match
      if (!this.#free.has(known) || (hash && known.entry.offset === 0)) continue
      const isGone = (await fateOf(known)) === "gone"
      // An upsert gets here only with an entry of the first release, which has no time to tell a move by.
      const isIt = isGone || (!this.#merges && (!hash || (await isCopyOf(known, file))))
      if (isIt && this.take(known)) return standingOf(file, match, "name")
    }
    return undefined
  }
}

/** Finds out which of the known files each input is, and how much of it is loaded. No two inputs are the same one. */
export const standingsOf = async (
  files: ReadonlyArray<TextFile>,
  known: ReadonlyArray<Known>,
  { isByPath, merges }: IdentityRules,
): Promise<ReadonlyArray<Standing>> => {
  const byKey = new Map<string | undefined, Known>(known.map((one) => [one.key, one]))
  const standings: Array<Standing> = []
  for (const file of files) {
    const own = byKey.get(file.path)
    standings.push(own ? await byPath(file, own) : { file, status: "new" })
  }
  if (isByPath) return standings

  const isInPlace = ({ file, known: own, status }: Standing): boolean =>
    own !== undefined && status !== "changed" && (hasTimeOf(own.entry, file) || hasBirthOf(own.entry, file))
  const settled = new Set(standings.filter(isInPlace).map((standing) => standing.known))
  const identities = new Identities(
    known.filter((one) => !settled.has(one)),
    files,
    merges,
  )
  const open = new Map([...standings.entries()].filter(([, standing]) => !isInPlace(standing)))
  for (const [at, { file }] of open) {
    const moved = await identities.moved(file)
    if (moved && open.delete(at)) standings[at] = moved
  }
  for (const [at, { file, known: own }] of open) {
    if (identities.take(own)) continue
    standings[at] = (own ? undefined : await identities.namesake(file)) ?? { file, status: "new" }
  }
  return standings
}
