import { decoded, type Part, readXml } from "./xml.ts"

/** What a cell's format makes of its number. A workbook has no other way to say that something is a date. */
export type Shown = "number" | "date" | "timestamp" | "time" | "duration"

/** Formats that are known by number alone. Those from 27 to 36 and from 50 on are East Asian and Thai. */
const builtIn: ReadonlyArray<readonly [from: number, to: number, shown: Shown]> = [
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "timestamp"],
  [27, 31, "date"],
  [32, 33, "time"],
  [34, 36, "date"],
  [45, 45, "time"],
  [46, 46, "duration"],
  [47, 47, "time"],
  [50, 58, "date"],
  [71, 74, "date"],
  [75, 76, "time"],
  [77, 77, "timestamp"],
  [78, 78, "time"],
  [79, 79, "duration"],
  [80, 80, "time"],
  [81, 81, "date"],
]

/** Quoted text, an escaped or padding character, and a colour, condition or locale in brackets. */
const literal = /"[^"]*"|[\\_*].|\[(?!(?:h+|m+|s+)\])[^\]]*\]/gi

/** Excel allows 255 characters. The search for literals would take quadratic time on a far longer one. */
const maxCodeLength = 1000

const shownBy = (code: string): Shown => {
  const [symbols = ""] = code.slice(0, maxCodeLength).replace(literal, "").toLowerCase().split(";")
  if (/\[[hms]/.test(symbols)) return "duration"
  // Beside places for digits, letters are a unit that its writer did not quote, as in `0.00 USD`.
  if (/[0#?]/.test(symbols) && !/yy|dd|h:|s[.,]0/.test(symbols)) return "number"
  if (/[hs]/.test(symbols)) return /[dy]/.test(symbols) ? "timestamp" : "time"
  return /[dmy]/.test(symbols) ? "date" : "number"
}

/** By the number of a cell's style. */
export const readFormats = async (part: Part | undefined): Promise<ReadonlyArray<Shown>> => {
  if (!part) return []
  const custom = new Map<number, Shown>()
  const styles: Array<number> = []
  await readXml(part, {
    open: (name, attributes, parent) => {
      if (name === "xf" && parent === "cellXfs") styles.push(Number(attributes().numFmtId ?? 0))
      if (name === "numFmt" && parent === "numFmts")
        custom.set(Number(attributes().numFmtId), shownBy(decoded(attributes().formatCode ?? "")))
    },
  })
  return styles.map((id) => custom.get(id) ?? builtIn.find(([from, to]) => id >= from && id <= to)?.[2] ?? "number")
}
