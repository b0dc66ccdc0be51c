import { promisify } from "node:util"
import { gzip } from "node:zlib"
import { messageOf } from "../../../domain/errors.ts"
import type { ObjectFormat, WriterInput } from "../object-format.ts"

const compress = promisify(gzip)

const linesOf = ({ items, reject }: WriterInput<unknown>): ReadonlyArray<string> => {
  const lines: Array<string> = []
  for (const item of items) {
    try {
      const json: string | undefined = JSON.stringify(item)
      if (json === undefined) reject({ reason: `A value of type ${typeof item} has no JSON.` })
      else lines.push(`${json}\n`)
    } catch (error) {
      reject({ reason: messageOf(error) })
    }
  }
  return lines
}

/** One line of JSON for each item. An item that `JSON.stringify` cannot write is rejected. */
export const jsonLines = (options: { readonly gzip?: boolean | undefined } = {}): ObjectFormat<unknown> => ({
  extension: options.gzip ? "jsonl.gz" : "jsonl",
  contentType: options.gzip ? "application/gzip" : "application/x-ndjson",
  open: () => ({
    write: async (input) => {
      const lines = linesOf(input)
      const text = Buffer.from(lines.join(""))
      // A gzip file is a series of members, so each batch is one, and nothing stays open between them.
      return { bytes: [options.gzip ? await compress(text) : text], rows: lines.length }
    },
    close: () => Promise.resolve([]),
  }),
})
