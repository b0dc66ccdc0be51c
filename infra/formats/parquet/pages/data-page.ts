import { Unsupported } from "../refusals.ts"
import type { Leaf } from "../schema.ts"
import { DeltaLengths, DeltaPrefixes, deltaIntegers } from "./delta-values.ts"
import { type Dictionary, DictionaryValues } from "./dictionary.ts"
import type { StoredPage } from "./page-reader.ts"
import { Runs, splitAtLength } from "./runs.ts"
import { BooleanRuns, PlainBooleans, PlainValues, unsplit, type Values } from "./values.ts"

/** Entries of a leaf, each with its two levels and, unless those say that it is null or empty, a value. */
export interface DataPage {
  readonly entries: number
  /** The entries that begin a row. */
  readonly rows: number
  readonly repetitions: Runs | undefined
  readonly definitions: Runs | undefined
  /** Not to be called for a page of nulls, which may lack even its encoding's header. */
  values(): Values
}

const unknownEncoding = (encoding: string | undefined): Unsupported =>
  new Unsupported(
    `has ${encoding ? `the encoding ${encoding}` : "an unknown encoding"}, which is not supported. Write it again with the default encodings`,
  )

const valuesOf = (data: Buffer, page: StoredPage, { physical, width }: Leaf, dictionary?: Dictionary): Values => {
  const { encoding, entries } = page
  const isBoolean = physical === "BOOLEAN"
  if (encoding === "PLAIN") return isBoolean ? new PlainBooleans(data) : new PlainValues(data, width)
  if (encoding?.endsWith("DICTIONARY") && !isBoolean) {
    if (!dictionary) throw new Error("its dictionary is missing")
    return new DictionaryValues(data, dictionary)
  }
  if (encoding === "RLE" && isBoolean) return new BooleanRuns(data)
  if (encoding === "BYTE_STREAM_SPLIT" && width && !isBoolean) return unsplit(data, width)
  if (encoding === "DELTA_BINARY_PACKED" && physical === "INT32") return deltaIntegers(data, entries, 4)
  if (encoding === "DELTA_BINARY_PACKED" && physical === "INT64") return deltaIntegers(data, entries, 8)
  if (encoding === "DELTA_LENGTH_BYTE_ARRAY" && physical === "BYTE_ARRAY") return new DeltaLengths(data, entries)
  if (encoding === "DELTA_BYTE_ARRAY" && physical.endsWith("BYTE_ARRAY")) return new DeltaPrefixes(data, entries, width)
  throw unknownEncoding(encoding)
}

/** In the first version of pages, levels say their own length. In the second, the header does. */
const splitLevels = (data: Buffer, most: number, told: string | number | undefined): readonly [Buffer, Buffer] => {
  if (typeof told === "number") return [data.subarray(0, told), data.subarray(told)]
  if (most === 0) return [data.subarray(0, 0), data]
  if (told !== "RLE") throw unknownEncoding(told)
  return splitAtLength(data)
}

const levelsOf = (data: Buffer, most: number): Runs | undefined =>
  most === 0 ? undefined : new Runs(data, 32 - Math.clz32(most))

const rowsIn = (repetitions: Runs | undefined, entries: number): number => {
  if (!repetitions) return entries
  let rows = 0
  for (let entry = 0; entry < entries; entry++) if (repetitions.next() === 0) rows++
  return rows
}

export const dataPage = (data: Buffer, page: StoredPage, leaf: Leaf, dictionary?: Dictionary): DataPage => {
  const [repetitions, rest] = splitLevels(data, leaf.repetition, page.repetitions)
  const [definitions, values] = splitLevels(rest, leaf.definition, page.definitions)
  return {
    entries: page.entries,
    rows: rowsIn(levelsOf(repetitions, leaf.repetition), page.entries),
    repetitions: levelsOf(repetitions, leaf.repetition),
    definitions: levelsOf(definitions, leaf.definition),
    values: () => valuesOf(values, page, leaf, dictionary),
  }
}
