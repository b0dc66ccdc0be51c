import { usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { fitness, isEven, type Row } from "./csv-shape.ts"

/** Of two that fit equally well the earlier wins, being the less likely to be part of every row's text. */
const delimiters = new Map([
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
  ["|", "pipes"],
])

export const nameOf = (delimiter: string): string => delimiters.get(delimiter) ?? quoted(delimiter)

/** A file's first rows, as one delimiter splits them. */
interface Reading {
  readonly delimiter: string
  readonly rows: ReadonlyArray<Row>
}

/** The reading that fits best. Throws if two fit perfectly, and the likelier delimiter gives the fewer columns. */
export const chooseDelimiter = <R extends Reading>(
  file: string,
  named: string | undefined,
  readBy: (delimiter: string) => R,
): R | undefined => {
  if (named) return readBy(named)
  const preferred = /\.tsv(\.gz|\.zst)?$/i.test(file) ? "\t" : ","
  const scoreOf = ({ delimiter, rows }: R): number => fitness(rows) || (delimiter === preferred ? 0.01 : 0)
  const readings = [...delimiters.keys()].map(readBy)
  const [best] = readings.toSorted((a, b) => scoreOf(b) - scoreOf(a))
  const likeliest = readings.find(({ rows }) => isEven(rows))
  if (!best || !likeliest || likeliest === best) return best
  if (likeliest.delimiter === "\t" && preferred === "\t") return likeliest
  throw usageError(
    `Both ${nameOf(likeliest.delimiter)} and ${nameOf(best.delimiter)} split every row of ${printable(file)} alike. Say which is the --delimiter.`,
  )
}
