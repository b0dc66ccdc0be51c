import type { Stats } from "node:fs"
import { realpath, stat } from "node:fs/promises"
import { join } from "node:path"
import { messageOf } from "../../domain/errors.ts"
import { printable } from "../../domain/text.ts"
import { LoadError, usageError } from "../load-error.ts"
import { glob, isDynamicPattern } from "./tinyglobby.cjs"

/** A file or a pipe to read. */
export interface Input {
  /** As the user would write it. */
  readonly name: string
  /** A file's real path, by which it is known from run to run. A pipe has none, and cannot be resumed. */
  readonly path: string | undefined
  readonly sizeBytes: number | undefined
}

export const stdin: Input = { name: "stdin", path: undefined, sizeBytes: undefined }

const dataFile = /\.(csv|tsv|psv|jsonl|ndjson|json)(\.gz)?$/i

const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined)

export const unreadable = (name: string, cause: unknown): LoadError =>
  new LoadError(
    "usage",
    `Cannot read ${printable(name)}: ${codeOf(cause) === "EACCES" ? "permission denied" : printable(messageOf(cause))}.`,
    { cause },
  )

const statOf = (name: string): Promise<Stats | undefined> =>
  stat(name).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined
    throw unreadable(name, error)
  })

/** The same in every locale, with part-2 before part-10. */
const inOrder = (names: ReadonlyArray<string>): ReadonlyArray<string> =>
  names
    .map((name) => ({ name, key: `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name }) => name)

const namesIn = async (folder: string, say: (line: string) => void): Promise<ReadonlyArray<string>> => {
  const all = inOrder(await glob("**/*", { cwd: folder }))
  const [other, ...more] = all.filter((name) => !dataFile.test(name))
  if (other !== undefined) {
    const which = `${printable(join(folder, other))}${more.length > 0 ? ` and ${more.length} more` : ""}`
    say(`Leaving out ${which}: in a folder, only .csv, .tsv, .psv, .jsonl, .ndjson and .json files are loaded.`)
  }
  return all.filter((name) => dataFile.test(name)).map((name) => join(folder, name))
}

const expand = async (argument: string, say: (line: string) => void): Promise<ReadonlyArray<Input>> => {
  if (argument === "-") return [stdin]
  const found = await statOf(argument)
  if (found?.isFile()) return [{ name: argument, path: await realpath(argument), sizeBytes: found.size }]
  if (found && !found.isDirectory()) return [{ ...stdin, name: argument }]
  if (!found && !isDynamicPattern(argument))
    throw usageError(`There is no file ${printable(argument)}. Check the path.`)
  const names = found
    ? await namesIn(argument, say)
    : inOrder(await glob(argument, { expandDirectories: false, absolute: argument.startsWith("/") }))
  if (names.length === 0)
    throw usageError(`${printable(argument)} ${found ? "holds no data files" : "matches no file"}. Check the path.`)
  return (await Promise.all(names.map((name) => expand(name, say)))).flat()
}

/** The files that paths, folders and globs stand for, in order and each once. `-` is stdin. */
export const findInputs = async (
  args: ReadonlyArray<string>,
  say: (line: string) => void,
): Promise<ReadonlyArray<Input>> => {
  const byPath = new Map<string | Input, Input>()
  for (const argument of args) {
    for (const input of await expand(argument, say))
      if (!byPath.has(input.path ?? input)) byPath.set(input.path ?? input, input)
  }
  const inputs = [...byPath.values()]
  if (inputs.length === 0) throw usageError("Name at least one file to load.")
  if (inputs.length > 1 && inputs.some(({ path }) => path === undefined)) {
    throw usageError("A pipe is loaded all or nothing, so it cannot be loaded together with other inputs.")
  }
  return inputs
}
