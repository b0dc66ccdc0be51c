import { usageError } from "../../../domain/load-error.ts"
import { type Origin, placeOf } from "../../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { headerFurtherDown, type Row } from "./csv-shape.ts"
import { valueInHeader } from "./missing-header.ts"
import { withoutRepeats } from "./repeated-header.ts"
import { secondHeader } from "./second-header.ts"

/** The options by which the user overrules a doubt about the header. */
export interface HeaderOptions {
  readonly skipRows?: number | undefined
  readonly skipAfterHeader?: number | undefined
  /** Whether the first row's values are known to be names, as those of a table's columns are. */
  readonly isHeader?: ((names: ReadonlyArray<string>) => boolean) | undefined
}

/** Whether the options leave no doubt that this first row is the header. */
export const isKnownHeader = (first: Row | undefined, { skipRows, isHeader }: HeaderOptions): boolean =>
  skipRows !== undefined ||
  (first !== undefined && first.flaw === undefined && isHeader?.(first.values.map((value) => value.trim())) === true)

const checkFirstRow = (name: string, rows: ReadonlyArray<Row>, unit: Origin["unit"]): void => {
  const header = headerFurtherDown(withoutRepeats(rows))
  if (header) {
    const oneColumn =
      unit === "line" && rows[0]?.values.length === 1 ? " If it has one column, pass a --delimiter that it lacks." : ""
    throw usageError(
      `${printable(name)} seems to have a title or notes above its header, which is on ${unit} ${header.line}. Pass --skip-rows ${header.line - 1}, or --skip-rows 0 if the first ${unit} is the header, or --columns if there is no header.${oneColumn}`,
    )
  }
  const value = valueInHeader(rows)
  if (value === undefined) return
  const width = rows[0]?.values.length ?? 0
  const names = width > 6 ? `a,b,… (${width} names)` : "a,b,c,d,e,f".slice(0, 2 * width - 1)
  throw usageError(
    `${printable(name)} seems to have no header: its first row holds ${quoted(value)}, which is like the values below it. Name the columns with --columns ${names}, or pass --skip-rows 0 if that row is the header.`,
  )
}

/** Throws if the first of a file's top rows may not be its one header, and names the flags that settle it. */
export const checkHeader = (
  name: string,
  all: ReadonlyArray<Row>,
  options: HeaderOptions,
  unit: Origin["unit"] = "line",
): void => {
  const rows = withoutRepeats(all)
  if (!isKnownHeader(all[0], options)) checkFirstRow(name, all, unit)
  const labels = options.skipAfterHeader === undefined ? secondHeader(rows) : undefined
  if (!labels || !rows[1]) return
  const { count, label } = labels
  const cure =
    count === 1
      ? `Pass --skip-after-header 1 to leave it out, --skip-rows ${rows[1].line - 1} if it is the header, or --skip-after-header 0 to load it.`
      : `Pass --skip-after-header ${count} to leave out the ${count} such rows from there on, or --skip-after-header 0 to load them.`
  throw usageError(
    `${placeOf(name, rows[1].line, unit)} seems to be a second header or a row of units: ${quoted(label)} is unlike the values below it. ${cure}`,
  )
}
