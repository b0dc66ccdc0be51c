import { usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Seekable, TypedFile, TypedOptions } from "../typed-file.ts"
import { isFilled } from "./cell.ts"
import { type Legend, sheetRow } from "./cell-values.ts"
import { readFormats } from "./number-formats.ts"
import { readSharedStrings } from "./shared-strings.ts"
import { SheetBatches, schemaOf } from "./sheet-batches.ts"
import { storedRows } from "./sheet-xml.ts"
import { surveySheet } from "./survey.ts"
import { readWorkbook, type Sheet, type Workbook } from "./workbook.ts"

const firstVisible = ({ sheets }: Workbook): Sheet | undefined => sheets.find(({ isHidden }) => !isHidden)

const listed = (sheets: ReadonlyArray<Sheet>): string =>
  sheets.map(({ name, isHidden }) => `${quoted(name)}${isHidden ? " (hidden)" : ""}`).join(", ")

const chooseSheet = (source: string, workbook: Workbook, wanted: string | undefined): Sheet => {
  const { sheets } = workbook
  const sheet = wanted === undefined ? firstVisible(workbook) : sheets.find(({ name }) => name === wanted)
  if (sheet) return sheet
  if (sheets.length === 0) throw usageError(`${printable(source)} has no sheet with cells.`)
  const lacking = wanted === undefined ? "visible sheet" : `sheet ${quoted(wanted)}`
  throw usageError(`${printable(source)} has no ${lacking}. Pass --sheet with one of: ${listed(sheets)}.`)
}

/** One sheet of a workbook. It holds the workbook's texts in memory for as long as it is kept. */
export const openXlsx = async (file: Seekable, options: TypedOptions): Promise<TypedFile> => {
  const workbook = await readWorkbook(file, options.maxExpansion)
  const sheet = chooseSheet(file.name, workbook, options.sheet)
  const legend: Legend = {
    source: file.name,
    is1904: workbook.is1904,
    awaitsCalculation: workbook.awaitsCalculation,
    formats: await readFormats(workbook.styles),
    strings: await readSharedStrings(workbook.strings),
  }
  const table = await surveySheet(file, sheet, legend, options)
  const schema = schemaOf(table, options)
  const others = options.sheet === undefined ? workbook.sheets.filter((other) => other !== sheet) : []
  const heading = table.headerRow === undefined ? "" : `, header in row ${table.headerRow} (--skip-rows)`

  return {
    description: `an xlsx workbook, sheet ${quoted(sheet.name)} (--sheet)${heading}`,
    async *batches(origin, after, say) {
      if (others.length > 0)
        say(`Leaving out the other sheets of ${printable(file.name)}: ${listed(others)}. --sheet names one to load.`)
      for (const remark of table.remarks) say(remark)
      const batches = new SheetBatches(table, schema, origin)
      let next = Math.max(after, table.above) + 1
      for await (const rows of storedRows(sheet.part)) {
        for (const stored of rows) {
          if (stored.number < next || stored.number > table.last) continue
          const row = sheetRow(stored, legend)
          if (!row.cells.some(isFilled)) continue
          for (; options.keepBlankRows && next < row.number; next++)
            if (batches.add({ number: next, cells: [], characters: 0 })) yield* batches.take()
          if (!table.repeats.has(row.number) && batches.add(row)) yield* batches.take()
          next = row.number + 1
        }
      }
      yield* batches.end()
    },
  }
}

/** Whether this is the sheet that is read when none is named. */
export const isFirstSheet = async (file: Seekable, sheet: string): Promise<boolean> =>
  // Only the list of sheets is unpacked, and that has a limit of its own.
  firstVisible(await readWorkbook(file, Infinity))?.name === sheet
