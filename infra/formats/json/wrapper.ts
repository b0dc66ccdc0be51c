import { OPEN_BRACE, OPEN_BRACKET } from "../../../domain/rows/ascii.ts"
import { printable } from "../../../domain/text.ts"
import type { Splitter } from "../split.ts"
import { JsonWalker } from "./json-walker.ts"
import { flagFor } from "./records-at.ts"

/** An array of objects that keys alone lead to. */
interface Candidate {
  readonly keys: ReadonlyArray<string>
  objects: number
}

const maxDepth = 8

/** What APIs call the records of a page. */
const isPageKey = ({ keys }: Candidate): boolean =>
  /^(data|results?|records|rows|items|value|hits|features|entries|edges|nodes)$/i.test(keys.at(-1) ?? "")

/** The arrays in an object, or in the beginning of one, that may hold the real records. The longest is first. */
const inspect = (record: Buffer): { candidates: ReadonlyArray<Candidate>; hasId: boolean } => {
  const [walker, scan] = [new JsonWalker(maxDepth), { at: 0, line: 1 }]
  const arrays: Array<Candidate> = []
  let hasId = false
  for (let stop = walker.next(record, scan, true); ; stop = walker.next(record, scan, true)) {
    if (stop === "closed" && !walker.isOutside) continue
    if (stop !== "value") break
    const { place } = walker
    const [byte, array] = [record[scan.at], arrays.at(-1)]
    hasId ||= place.length === 1 && /^_?id$/i.test(place[0] ?? "")
    if (place.at(-1) === null || place.length > maxDepth) {
      if (array && place.at(-1) === null) array.objects += byte === OPEN_BRACE ? 1 : -Infinity
      if (!walker.take(record, scan)) break
    } else {
      if (byte === OPEN_BRACKET) arrays.push({ keys: place.map(String), objects: 0 })
      walker.enter(record, scan)
    }
  }
  const candidates = arrays.filter((one) => one.keys.length > 0 && one.objects >= (isPageKey(one) ? 0 : 1))
  return { candidates: candidates.toSorted((a, b) => b.objects - a.objects), hasId }
}

const ifInside = "If the records are in an array inside it, pass"

const flagsFor = (candidates: ReadonlyArray<Candidate>): string =>
  candidates
    .slice(0, 3)
    .map(({ keys }) => flagFor(keys))
    .join(" or ")

/** For an object that is too long to be a record. Only its beginning has been seen, and the records may come later. */
export const adviceOnLongObject = (record: Buffer): string | undefined => {
  if (record[0] !== OPEN_BRACE) return undefined
  const flags = flagsFor(inspect(record).candidates)
  return `${ifInside} --records-at with the keys that lead there${flags && `, as in ${flags}`}`
}

/**
 * Says so if the objects that a splitter finds seem to wrap the records: there is only one, or the first is like a page
 * of an API. An order with its items is a record, and shows that by having an id.
 */
export const noticingWrapper = (split: Splitter, name: string, say: (line: string) => void): Splitter => {
  let first: ReturnType<typeof inspect> | undefined
  let count = 0
  return (data, scan, isLast, spans) => {
    const before = spans.length
    const flaw = split(data, scan, isLast, spans)
    const span = spans[before]
    count += spans.length - before
    if (span) first ??= inspect(data.subarray(span.start, span.end))
    const { candidates = [], hasId } = first ?? {}
    const likely = count > 1 ? candidates.filter((one) => !hasId && isPageKey(one)) : candidates
    if (likely.length > 0 && (isLast || count > 1)) {
      const what =
        count > 1 ? `Each object of ${printable(name)} is` : `${printable(name)} is a single object, which is`
      say(
        `${what} loaded as one row. ${ifInside} ${flagsFor(likely)}, which loads its elements and leaves out the rest.`,
      )
      first = { candidates: [], hasId: false }
    }
    return flaw
  }
}
