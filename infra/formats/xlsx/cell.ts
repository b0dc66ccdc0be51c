import { Kind, times } from "../../../domain/rows/kinds.ts"

/** What a cell holds. */
export interface Cell {
  /** None for empty text, and for a cell with a flaw. */
  readonly kind: number
  /** Of a date or a timestamp, the milliseconds since 1970. */
  readonly value: string | number | bigint | boolean
  /** Why its value cannot be had. It completes "the cell A1". */
  readonly flaw?: string
  /** Why its value may not be what the user expects. */
  readonly doubt?: "error" | "leapDay" | "uncalculated"
}

export const textCell = (value: string): Cell => ({ kind: value === "" ? 0 : Kind.text, value })

export const flawedCell = (flaw: string): Cell => ({ kind: 0, value: "", flaw })

/** Empty text looks like no value, and so a row of it is blank. */
export const isFilled = (cell: Cell | undefined): boolean =>
  cell !== undefined && (cell.kind !== 0 || cell.flaw !== undefined)

/** In standard notation. A date is written as a timestamp if `as` asks for that. */
export const spelled = ({ kind, value }: Cell, as: number = kind): string => {
  if ((kind & times) === 0) return String(value)
  const iso = new Date(Number(value)).toISOString()
  if ((as & Kind.timestamp) === 0) return iso.slice(0, 10)
  return `${iso.slice(0, 10)} ${iso.slice(11, iso.endsWith(".000Z") ? 19 : 23)}`
}
