import { sep } from "node:path"
import { printable } from "../../../domain/text.ts"
import type { Known } from "../../../infra/storage/input/file-entry.ts"
import { isText } from "../../../infra/storage/input/file-names.ts"
import type { Input } from "../../../infra/storage/input/input.ts"
import { type Listing, nothingIn } from "../../../infra/storage/input/inputs.ts"
import { membersOf } from "../../../infra/storage/input/members.ts"
import { type TextFile, textFile } from "../../../infra/storage/input/text-file.ts"
import { encodingOf, type FileOptions } from "./options.ts"

/** What a pipeline remembers. */
export interface Past {
  readonly manifest: ReadonlyMap<string, string>
  readonly known: ReadonlyArray<Known>
}

/** The files of this run. */
export interface Chosen {
  readonly files: ReadonlyArray<TextFile>
  /** Those that `minAge` leaves for a later run. */
  readonly young: ReadonlyArray<Input>
  /** The manifest's keys for the folders whose every kind of file is loaded. */
  readonly openFolders: ReadonlyArray<string>
}

const keyOf = (folder: string): string => `all formats:${folder}`

export const someOf = ([first = "", ...more]: ReadonlyArray<string>): string =>
  `${printable(first)}${more.length > 0 ? ` and ${more.length} more` : ""}`

/**
 * Beside CSV and JSON, a workbook or an archive is as likely a copy of them, and earlier releases left it out. So a
 * folder gives those only if it has had nothing else, and from then on always.
 */
const takesAllFormats = ({ folder, inputs }: Listing, { manifest, known }: Past): boolean => {
  if (folder === undefined || inputs.length === 0) return false
  if (manifest.has(keyOf(folder))) return true
  const wasInside = ({ key }: Known): boolean =>
    isText(key) && !/\.zip\//i.test(key) && [sep, "/"].some((mark) => key.startsWith(folder + mark))
  return !inputs.some(({ name }) => isText(name)) && !known.some(wasInside)
}

const inputsOf = (
  listing: Listing,
  takesAll: boolean,
  options: FileOptions,
  say: (line: string) => void,
): ReadonlyArray<Input> => {
  const { folder, inputs, others = [] } = listing
  if (others.length > 0) say(`Leaving out ${someOf(others)}: a folder's files are loaded by their extension.`)
  const partition = inputs
    .map(({ name }) => /[/\\]([\w-]+=[^/\\]+)[/\\]/.exec(name.slice(listing.argument.length - 1))?.[1])
    .find(Boolean)
  if (folder !== undefined && partition)
    say(`Folder names such as ${printable(partition)} become no columns. --lineage keeps each row's path.`)
  if (folder === undefined || takesAll) return inputs

  const leftOut = inputs.flatMap(({ name }) => (isText(name) ? [] : name))
  const taken = inputs.filter(({ name }) => isText(name))
  if (leftOut.length === 0) return taken
  const notice = `Leaving out ${someOf(leftOut)}: a folder of CSV or JSON files gives no other kinds. --all-formats loads them too.`
  if (taken.length === 0 && !options.allowEmpty) throw nothingIn(listing, ` ${notice}`)
  say(notice)
  return taken
}

/** Picks the files to look at, each once, and opens archives. They can be read until the signal. */
export const choose = async (
  listings: ReadonlyArray<Listing>,
  past: Past,
  options: FileOptions,
  { signal, say }: { readonly signal: AbortSignal; readonly say: (line: string) => void },
): Promise<Chosen> => {
  const { minAge = 0, allFormats = false, maxExpansion } = options
  const open = new Set(listings.filter((listing) => takesAllFormats(listing, past)))
  const byPath = new Map<string | undefined, Input>()
  for (const input of listings.flatMap((listing) => inputsOf(listing, allFormats || open.has(listing), options, say)))
    if (!byPath.has(input.path)) byPath.set(input.path, input)

  const newestMs = Date.now() - minAge
  const isYoung = ({ modifiedMs = -Infinity }: Input): boolean => minAge > 0 && modifiedMs > newestMs
  const unpacking = { encoding: encodingOf(options), maxExpansion }
  const files: Array<TextFile> = []
  for (const input of byPath.values())
    for (const member of isYoung(input) ? [] : await membersOf(input, options, say))
      files.push(textFile(member, unpacking, signal))
  const openFolders = [...open].map(({ folder = "" }) => keyOf(folder))
  return { files, young: [...byPath.values()].filter(isYoung), openFolders }
}
