import { createReadStream, existsSync } from "node:fs"
import { unescape } from "node:querystring"
import * as Predicate from "effect/Predicate"
import { dataError, LoadError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { type Line, LineSplitter } from "../../formats/json/lines.ts"
import { blockBytes } from "../../storage/input/input.ts"
import { textFile } from "../../storage/input/text-file.ts"

/** Taps put a path after `file://` as it is, relative or not, and only some percent-encode it. */
const pathOf = (url: string): string => {
  const path = url.replace(/^file:\/\/(localhost(?=\/))?/i, "")
  return existsSync(path) ? path : unescape(path)
}

/** The paths of the files that a BATCH message points at. */
export const batchFiles = (
  encoding: unknown,
  manifest: unknown,
  flaw: (what: string) => LoadError,
): ReadonlyArray<string> => {
  const { format, compression } = Predicate.isObject(encoding) ? encoding : {}
  const unread = (what: string, value: unknown, cure: string): LoadError =>
    flaw(`is a BATCH with the ${what} ${quoted(Predicate.isString(value) ? value : "")}, which is not read. ${cure}`)
  if (format !== "jsonl") throw unread("format", format, "Set the tap's batch format to jsonl")
  if (compression && compression !== "gzip" && compression !== "none")
    throw unread("compression", compression, "Set the tap's to gzip or none")
  if (!Array.isArray(manifest) || !manifest.every(Predicate.isString))
    throw flaw('is a BATCH whose "manifest" is not a list of files')
  return manifest.map((url) => {
    const scheme = /^(\w+):\/\//.exec(url)?.[1]?.toLowerCase() ?? "file"
    if (scheme !== "file") throw unread("storage", `${scheme}://`, "Set the tap's batch storage to a file:// folder")
    return pathOf(url)
  })
}

/** The lines of a file that may be compressed with gzip, a block at a time. */
export async function* linesOfFile(path: string): AsyncGenerator<Iterable<Line>> {
  const splitter = new LineSplitter(printable(path))
  const file = {
    name: path,
    path,
    sizeBytes: undefined,
    bytes: () => createReadStream(path, { highWaterMark: blockBytes }),
  }
  try {
    for await (const block of textFile(file, { encoding: "utf-8" }, new AbortController().signal).last().blocks)
      yield splitter.lines(block)
  } catch (error) {
    // The tap named the file, so this is bad input and not bad usage.
    throw error instanceof LoadError ? dataError(error.message) : error
  }
  yield splitter.lines(undefined)
}
