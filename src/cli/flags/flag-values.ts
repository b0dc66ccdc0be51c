import { InvalidArgumentError } from "commander"
import type { LoadOptions } from "../../pipeline/load-files.ts"

export const wholeNumber = (text: string): number => {
  if (/^\d{1,15}$/.test(text)) return Number(text)
  throw new InvalidArgumentError("It takes a whole number.")
}

/** A flag that is given again adds to its list. */
export const commaSeparated = (text: string, earlier: ReadonlyArray<string> = []): ReadonlyArray<string> => [
  ...earlier,
  ...text.split(",").map((item) => item.trim()),
]

export const repeatable = (text: string, earlier: ReadonlyArray<string> = []): ReadonlyArray<string> => [
  ...earlier,
  text,
]

/** For a flag that picks what to change, where the last of several would do only part of what was meant. */
export const once =
  <A>(parse: (text: string) => A) =>
  (text: string, earlier: A | undefined): A => {
    if (earlier === undefined) return parse(text)
    throw new InvalidArgumentError("It can be given only once. Run the command for each.")
  }

const unitsMs: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

export const milliseconds = (text: string): number => {
  const [, amount, unit = ""] = /^(\d{1,7}(?:\.\d+)?) ?(ms|[smhd])$/.exec(text) ?? []
  if (text === "0") return 0
  if (amount === undefined) throw new InvalidArgumentError("It takes a time such as 500ms, 30s, 5m, 2h or 7d.")
  return Math.round(Number(amount) * (unitsMs[unit] ?? 1))
}

const unitPowers: Readonly<Record<string, number>> = { "": 0, k: 1, m: 2, g: 3, t: 4 }

/** 8MiB and 8M are powers of 1,024, and 8MB of 1,000. */
export const byteSize = (text: string): number => {
  const [, amount, unit = "", suffix] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(ib|b)?|b)?$/.exec(text.toLowerCase()) ?? []
  if (amount === undefined) throw new InvalidArgumentError("It takes a size such as 8MiB, 500KiB or 1GiB.")
  return Math.round(Number(amount) * (suffix === "b" ? 1000 : 1024) ** (unitPowers[unit] ?? 0))
}

export const typeAssignment = (text: string, earlier: LoadOptions["types"]): LoadOptions["types"] => {
  const [, column, type] = /^(.+)=(.+)$/.exec(text) ?? []
  if (column === undefined || type === undefined)
    throw new InvalidArgumentError("It takes column=type, as in zip=text.")
  return { ...earlier, [column]: type }
}
