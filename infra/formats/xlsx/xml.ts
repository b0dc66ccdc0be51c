import { Parser } from "saxen"
import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { asDamage, damaged } from "../archives/damage.ts"
import type { ZipMember } from "../archives/zip.ts"

/** One XML file of a workbook. */
export interface Part {
  /** The workbook's name. */
  readonly source: string
  readonly member: ZipMember
}

/** As they are written. `decoded` gives the text of one. */
export type Attributes = Readonly<Record<string, string>>

/** Names come without their namespace prefixes. */
export interface XmlHandlers {
  open(name: string, attributes: () => Attributes, parent: string | undefined): void
  close?(name: string): void
  text?(text: string): void
}

/** Of a tag, a text or a row. Excel allows a cell 32,767. */
export const maxCharacters = 4_000_000
const maxDepth = 100

export const tooLong = (source: string, what: string): LoadError =>
  dataError(
    `${printable(source)} has ${what} of more than ${maxCharacters / 1e6} million characters, which is the limit.`,
  )

export const malformed = ({ source, member }: Part, what: string): LoadError =>
  damaged(source, `${quoted(member.name)} has ${what}`)

const entities = new Map(Object.entries({ "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'" }))

const withLineFeeds = (text: string): string => (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text)

/** saxen's own decoder cuts characters above U+FFFF to 16 bits, and lets unknown entities pass as text. */
export const decoded = (written: string): string =>
  written.includes("&")
    ? written.replace(/&(?:#(\d+|x[\da-fA-F]+);|\w*;?)/g, (entity, code?: string) => {
        const character = code ? String.fromCodePoint(Number(`0${code}`)) : entities.get(entity)
        if (character === undefined) throw new Error(`unknown entity ${entity.slice(0, 20)}`)
        return character
      })
    : written

const encodingOf = (head: Buffer): string => (head[0] === 0xff ? "utf-16le" : head[0] === 0xfe ? "utf-16be" : "utf-8")

/** Reads a part as a stream, and yields its handlers after each block, so that the caller can pass on what they found. */
export async function* xmlSteps<H extends XmlHandlers>(part: Part, handlers: H): AsyncGenerator<H, void, undefined> {
  const path: Array<string> = []
  let sinceLastTag = 0
  const fail = (error: Error): never => {
    throw error
  }
  const parser = new Parser()
    .on("openTag", (written, attributes) => {
      const name = written.slice(written.indexOf(":") + 1)
      handlers.open(name, attributes, path.at(-1))
      if (path.push(name) > maxDepth) throw malformed(part, `elements nested more than ${maxDepth} deep`)
      sinceLastTag = 0
    })
    .on("closeTag", () => {
      const name = path.pop() ?? ""
      handlers.close?.(name)
    })
    .on("text", (text) => handlers.text?.(decoded(withLineFeeds(text))))
    .on("cdata", (text) => handlers.text?.(withLineFeeds(text)))
    .on("attention", () => fail(malformed(part, "a document type, which could define entities")))
    .on("warn", fail)
    .on("error", fail)

  let decoder: InstanceType<typeof TextDecoder> | undefined
  let rest = ""
  try {
    for await (const block of part.member.blocks()) {
      decoder ??= new TextDecoder(encodingOf(block), { fatal: true })
      const text = decoder.decode(block, { stream: true })
      if ((sinceLastTag += text.length) > maxCharacters) throw tooLong(part.source, "a text")
      // Given half a tag, saxen would take a ">" inside an attribute for the tag's end.
      const cut = text.lastIndexOf("<")
      if (cut >= 0) parser.write(rest + text.slice(0, cut))
      rest = cut >= 0 ? text.slice(cut) : rest + text
      yield handlers
    }
    parser.write(rest + (decoder?.decode() ?? "")).end()
    yield handlers
  } catch (error) {
    throw asDamage(part.source, `of ${quoted(part.member.name)}, the XML parser`, error)
  }
}

export const readXml = async (part: Part, handlers: XmlHandlers): Promise<void> => {
  const steps = xmlSteps(part, handlers)
  while (!(await steps.next()).done);
}
