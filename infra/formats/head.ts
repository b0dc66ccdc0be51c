import type { Scan } from "./split.ts"

/** The beginning of a file's text, by which the file is judged. */
export interface Head {
  readonly data: Buffer
  /** The line that it begins on. */
  readonly line: number
  /** Whether nothing follows it. */
  readonly isWhole: boolean
}

/** The place after so many of its lines. */
export const skipLines = ({ data, line }: Head, lines: number): Scan => {
  const text = lines > 0 ? data.toString("latin1") : ""
  const lineEnd = /\r\n?|\n|$/g
  let skipped = 0
  while (skipped < lines && lineEnd.lastIndex < text.length && lineEnd.test(text)) skipped++
  return { at: lineEnd.lastIndex, line: line + skipped }
}
