import { posix } from "node:path"
import { dataError, usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { damaged } from "../archives/damage.ts"
import { zipMembers } from "../archives/zip.ts"
import type { Seekable } from "../typed-file.ts"
import { unescaped } from "./rich-text.ts"
import { decoded, type Part, readXml } from "./xml.ts"

export interface Sheet {
  readonly name: string
  readonly isHidden: boolean
  readonly part: Part
}

/** Where a workbook keeps what. */
export interface Workbook {
  /** Those that have cells, which a chart on a tab of its own does not. */
  readonly sheets: ReadonlyArray<Sheet>
  readonly strings: Part | undefined
  readonly styles: Part | undefined
  /** Whether its dates count from 1904, and not from 1900. */
  readonly is1904: boolean
  /** Whether its writer left it to Excel to calculate the formulas. */
  readonly awaitsCalculation: boolean
}

interface Link {
  readonly id: string | undefined
  /** The last word of its URL, which is all that the two editions of the standard have in common. */
  readonly type: string
  readonly path: string
}

/** By their paths in lower case. */
type Parts = ReadonlyMap<string, Part>

/** Of the parts whose elements are kept as objects. */
const maxListBytes = 32 * 2 ** 20

const bounded = (part: Part): Part => {
  if (part.member.size <= maxListBytes) return part
  throw dataError(
    `${printable(part.source)} has more than ${maxListBytes / 2 ** 20} MiB in ${quoted(part.member.name)}, which is the limit. Save the sheet as CSV.`,
  )
}

const keyOf = (path: string): string => posix.join("/", path).toLowerCase()

const isTrue = (flag: string | undefined): boolean => flag === "1" || flag === "true"

const linksOf = async (parts: Parts, from: string): Promise<ReadonlyArray<Link>> => {
  const { dir, base } = posix.parse(from)
  const part = parts.get(keyOf(`${dir}/_rels/${base}.rels`))
  const links: Array<Link> = []
  if (!part) return links
  await readXml(bounded(part), {
    open: (name, attributes) => {
      if (name !== "Relationship") return
      const { Id: id, Type = "", Target = "" } = attributes()
      const target = decoded(Target).replaceAll("\\", "/")
      links.push({ id, type: posix.basename(Type), path: keyOf(target.startsWith("/") ? target : `${dir}/${target}`) })
    },
  })
  return links
}

const notWorkbook = (name: string, parts: Parts): never => {
  const other = parts.has("/xl/workbook.bin")
    ? "an xlsb workbook"
    : parts.has("/mimetype") && parts.has("/content.xml") && "an OpenDocument file, such as an ods workbook"
  throw usageError(
    other
      ? `${printable(name)} is ${other}, which loadledger does not read. Save it as xlsx or CSV.`
      : `${printable(name)} is no workbook. It is a zip archive, and is read as one if its name ends in .zip.`,
  )
}

export const readWorkbook = async (file: Seekable, maxExpansion: number | undefined): Promise<Workbook> => {
  const members = await zipMembers(file, maxExpansion)
  const parts: Parts = new Map(members.map((member) => [keyOf(member.name), { source: file.name, member }]))
  const path = (await linksOf(parts, "/")).find(({ type }) => type === "officeDocument")?.path ?? "/xl/workbook.xml"
  const main = parts.get(path)
  if (!main || path.endsWith(".bin")) return notWorkbook(file.name, parts)
  const links = await linksOf(parts, path)
  const linksById = new Map(links.map((link) => [link.id, link]))

  const sheets: Array<Sheet> = []
  let [is1904, awaitsCalculation] = [false, false]
  await readXml(bounded(main), {
    open: (element, attributes, parent) => {
      if (parent === undefined && element !== "workbook") notWorkbook(file.name, parts)
      // An extension has an element of the same name, deeper down.
      if (element === "workbookPr" && parent === "workbook") is1904 = isTrue(attributes().date1904)
      if (element === "calcPr") awaitsCalculation = isTrue(attributes().fullCalcOnLoad)
      if (element !== "sheet" || parent !== "sheets") return
      const name = unescaped(decoded(attributes().name ?? ""))
      const link = linksById.get(Object.entries(attributes()).find(([key]) => key.endsWith(":id"))?.[1])
      if (link && link.type !== "worksheet") return
      const part = link && parts.get(link.path)
      if (!part) throw damaged(file.name, `its sheet ${quoted(name)} is missing`)
      sheets.push({ name, part, isHidden: (attributes().state ?? "visible") !== "visible" })
    },
  })

  const linked = (type: string): Part | undefined =>
    parts.get(links.find((link) => link.type === type)?.path ?? keyOf(`xl/${type}.xml`))
  const styles = linked("styles")
  return { sheets, strings: linked("sharedStrings"), styles: styles && bounded(styles), is1904, awaitsCalculation }
}
