import { dataError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { RichText } from "./rich-text.ts"
import { type Part, readXml } from "./xml.ts"

/** The text that cells refer to by this number. */
export type SharedStrings = (index: number) => string | undefined

const maxBytes = 64 * 2 ** 20
const boundBytes = 4

/** Keeps the texts as UTF-8, from the start of one buffer, and where each ends, from its other end. */
export const readSharedStrings = async (part: Part | undefined): Promise<SharedStrings> => {
  if (!part) return () => undefined
  // Memory that is never written to is never taken. Twice the part's size is enough even if that is UTF-16.
  const data = Buffer.allocUnsafeSlow(Math.min(maxBytes, 2 * part.member.size))
  const boundAt = (index: number): number => data.length - boundBytes * (index + 1)
  const endOf = (index: number): number => (index < 0 ? 0 : data.readUInt32LE(boundAt(index)))
  let count = 0

  const add = (text: string): void => {
    const start = endOf(count - 1)
    if (start + Buffer.byteLength(text) > boundAt(count)) {
      throw dataError(
        `${printable(part.source)} has more than ${maxBytes / 2 ** 20} MiB of different texts, which is the limit for a workbook. Save the sheet as CSV.`,
      )
    }
    data.writeUInt32LE(start + data.write(text, start), boundAt(count++))
  }

  const rich = new RichText(part.source)
  await readXml(part, {
    open: (name, _, parent) => rich.open(name, parent),
    text: (text) => rich.text(text),
    close: (name) => (name === "si" ? add(rich.take()) : rich.close()),
  })
  return (index) => (index < count ? data.toString("utf8", endOf(index - 1), endOf(index)) : undefined)
}
