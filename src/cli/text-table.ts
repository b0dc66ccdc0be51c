import { figure, printable } from "../../domain/text.ts"

export type Cell = string | number | null | undefined

const textOf = (cell: Cell): string => (typeof cell === "number" ? figure(cell) : printable(cell ?? ""))

/** Aligned columns under their headings. Numbers go to the right. */
export const formatTable = (headings: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<Cell>>): string => {
  const lines = [headings, ...rows].map((row) => row.map(textOf))
  const widths = headings.map((_, column) =>
    lines.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0),
  )
  const isNumeric = headings.map((_, column) => rows.some((row) => typeof row[column] === "number"))
  const pad = (text: string, column: number): string =>
    isNumeric[column] ? text.padStart(widths[column] ?? 0) : text.padEnd(widths[column] ?? 0)
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n")
}

/** To the second, in UTC. */
export const formatInstant = (instant: Date): string => instant.toISOString().replace(/\.\d+Z$/, "Z")
