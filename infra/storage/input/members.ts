import { usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Seekable, TypedOptions } from "../../formats/typed-file.ts"
import { inOrder, isData, isHidden } from "./file-names.ts"
import { type Input, seekable } from "./input.ts"

type Options = Pick<TypedOptions, "sheet" | "maxExpansion"> & { readonly allowEmpty?: boolean | undefined }

/** An archive is like a folder, except that its only file is loaded whatever its name. */
const inArchive = async (
  archive: Input,
  file: Seekable,
  { maxExpansion, allowEmpty }: Options,
  say: (line: string) => void,
): Promise<ReadonlyArray<Input>> => {
  const { zipMembers } = await import("../../formats/archives/zip.ts")
  const listed = await zipMembers(file, maxExpansion, (name) => isData(name) && !isHidden(name))
  const all = listed.filter(({ name, isLink }) => !isHidden(name) && !isLink)
  for (const { name } of listed.filter((one) => one.isLink && !isHidden(one.name)))
    say(`Leaving out ${quoted(name)} in ${printable(archive.name)}: it is a symbolic link.`)
  const members = all.filter(({ name }) => all.length === 1 || isData(name))
  const [other, ...more] = all.filter(({ name }) => all.length > 1 && !isData(name))
  if (members.length === 0 && !allowEmpty)
    throw usageError(`${printable(archive.name)} holds no CSV or JSON files. Unpack it and name the files to load.`)
  if (other)
    say(
      `Leaving out ${quoted(other.name)}${more.length > 0 ? ` and ${more.length} more` : ""} in ${printable(archive.name)}: of an archive, only CSV and JSON files are loaded.`,
    )
  return inOrder(members, ({ name }) => name).map(({ name, size, crc, blocks }) => ({
    name: `${archive.name}/${name}`,
    path: `${archive.path}/${name}`,
    sizeBytes: size,
    modifiedMs: archive.modifiedMs,
    version: `${size}:${crc}`,
    bytes: blocks,
  }))
}

/** Each further sheet of a workbook is an input of its own. The first is the workbook itself, named or not. */
const sheetOf = async (input: Input, file: Seekable, sheet: string): Promise<Input> => {
  if ((await file.read(0, 4)).toString("hex") !== "504b0304") return input
  const { isFirstSheet } = await import("../../formats/xlsx/xlsx-reader.ts")
  if (await isFirstSheet(file, sheet)) return input
  return { ...input, sheet, name: `${input.name}/${sheet}`, path: `${input.path}/${sheet}` }
}

/** What there is to load in an input: the members of a zip archive, the chosen sheet of a workbook, or else itself. */
export const membersOf = async (
  input: Input,
  options: Options,
  say: (line: string) => void,
): Promise<ReadonlyArray<Input>> => {
  const file = seekable(input)
  if (!file || file.size === 0) return [input]
  if (/\.zip$/i.test(input.name)) return inArchive(input, file, options, say)
  return [options.sheet === undefined ? input : await sheetOf(input, file, options.sheet)]
}
