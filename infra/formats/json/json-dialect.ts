import type { Dialect, DialectOptions } from "../dialect.ts"
import { type Scan, splitLines } from "../split.ts"
import { JsonReader } from "./json-reader.ts"
import { flagFor, keysOf, splitRecordsAt } from "./records-at.ts"
import { splitJson } from "./split-json.ts"
import { adviceOnLongObject, noticingWrapper } from "./wrapper.ts"

/** How a file's JSON values are arranged. */
export type Arrangement = "lines" | "array" | "objects"

const descriptions = { lines: "JSON Lines", array: "a JSON array", objects: "JSON objects" }

export const jsonDialect = (name: string, arrangement: Arrangement, body: Scan, options: DialectOptions): Dialect => {
  const common = { reader: new JsonReader(), body, footerRows: options.skipFooter ?? 0 }
  if (options.recordsAt !== undefined) {
    const path = keysOf(options.recordsAt)
    const description = `JSON (--format) with its records in an array (${flagFor(path)})`
    return { ...common, description, splitter: (resumed) => splitRecordsAt(path, resumed) }
  }
  const description = `${descriptions[arrangement]} (--format)`
  if (arrangement === "array") return { ...common, description, splitter: (resumed) => splitJson(true, resumed) }
  return {
    ...common,
    description,
    splitter: (resumed, say) => {
      const split = arrangement === "lines" ? splitLines : splitJson(false, resumed)
      return resumed ? split : noticingWrapper(split, name, say)
    },
    adviceOnLong: adviceOnLongObject,
  }
}
