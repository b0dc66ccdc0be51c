import { isUtf8 } from "node:buffer"
import yauzl, { type Entry, type ZipFile } from "yauzl"
import { messageOf } from "../../../domain/errors.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Seekable } from "../typed-file.ts"
import { asDamage, damaged } from "./damage.ts"

/** A file in an archive, as the archive's directory describes it. */
export interface Listed {
  readonly name: string
  readonly entry: Entry
}

class SeekableReader extends yauzl.RandomAccessReader {
  readonly #file: Seekable
  /** Where the last read ended. */
  position = 0

  constructor(file: Seekable) {
    super()
    this.#file = file
  }

  override read(into: Buffer, at: number, length: number, position: number, done: (error: Error | null) => void): void {
    this.position = position + length
    this.#file
      .read(position, length)
      .then((bytes) => (bytes.copy(into, at) < length ? damaged(this.#file.name, "it points past its end") : null))
      .then(done, done)
  }
}

const utf8Flag = 0x800
const localHeaderBytes = 30
const entrySignature = "PK\x01\x02"
const methodNames: Readonly<Record<number, string>> = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "zstd", 95: "xz" }

const unread = (file: Seekable, what: string): LoadError =>
  usageError(`${printable(file.name)} ${what}, which loadledger does not read. Unpack it first.`)

/** macOS writes names in UTF-8 without saying so. Backslashes become slashes. */
const nameOf = ({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: Entry): string =>
  yauzl.getFileNameLowLevel(isUtf8(fileNameRaw) ? flags | utf8Flag : flags, fileNameRaw, extraFields, false)

/** Not a folder, which has no content, or the attributes that macOS stores beside each file. */
const isFile = ({ name, entry }: Listed): boolean =>
  !(name.endsWith("/") && entry.uncompressedSize === 0) && !/(^|\/)__MACOSX\//.test(name)

/** Some writers have other slashes or another encoding in one of a name's two places. */
const outlineOf = (name: Buffer): string =>
  name
    .toString("latin1")
    .replaceAll("\\", "/")
    .replace(/[\x80-\xff]+/g, "\x80")

/** Where a member's bytes begin. No checksum covers its name, so that is held against the copy which stands there. */
export const startOf = async (file: Seekable, zip: ZipFile, { name, entry }: Listed): Promise<number> => {
  const { fileName, fileDataStart } = await zip
    .readLocalFileHeaderPromise(entry, { minimal: false })
    .catch((error: unknown) => {
      throw asDamage(file.name, `of ${quoted(name)}, zip`, error)
    })
  if (outlineOf(fileName) === outlineOf(entry.fileNameRaw)) return fileDataStart
  throw damaged(file.name, `${quoted(name)} has another name where its content begins`)
}

const checkFiles = (file: Seekable, files: ReadonlyArray<Listed>): void => {
  const names = new Set<string>()
  let end = 0
  const offsetOf = ({ entry }: Listed): number => entry.relativeOffsetOfLocalHeader
  for (const listed of files.toSorted((a, b) => offsetOf(a) - offsetOf(b))) {
    const { name, entry } = listed
    if (entry.isEncrypted()) throw unread(file, `has an encrypted member, ${quoted(name)}`)
    if (!entry.canDecodeFileData()) {
      const method = methodNames[entry.compressionMethod] ?? `method ${entry.compressionMethod}`
      throw unread(file, `has ${quoted(name)} compressed with ${method}`)
    }
    if (names.has(name)) throw unread(file, `has two members named ${quoted(name)}`)
    if (offsetOf(listed) < end) throw damaged(file.name, `${quoted(name)} overlaps another member`)
    names.add(name)
    end = offsetOf(listed) + localHeaderBytes + entry.compressedSize
  }
}

/** The files of an archive in its own order, if all of them can be read. */
export const readDirectory = async (
  file: Seekable,
): Promise<{ readonly zip: ZipFile; readonly files: ReadonlyArray<Listed> }> => {
  const reader = new SeekableReader(file)
  try {
    // Names never reach the file system, so yauzl need not judge them.
    const options = { autoClose: false, decodeStrings: false }
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, file.size, options)
    const all: Array<Listed> = []
    for await (const entry of zip.eachEntry()) all.push({ name: nameOf(entry), entry })
    // yauzl trusts the count, which some writers let overflow at 65,536.
    if ((await file.read(reader.position, 4)).toString("latin1") === entrySignature)
      throw damaged(file.name, "it has more members than it counts")
    const files = all.filter(isFile)
    checkFiles(file, files)
    return { zip, files }
  } catch (error) {
    if (messageOf(error).startsWith("strong encryption")) throw unread(file, "has an encrypted member")
    if (messageOf(error).startsWith("multi-disk")) throw unread(file, "is one part of a split archive")
    throw asDamage(file.name, "zip", error)
  }
}
