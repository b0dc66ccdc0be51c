import type { Labels } from "../api.ts"
import { figure, quoted } from "../text.ts"

// The command's help loads this file, which therefore does without `effect`.

const maxLabels = 32

/** A key has no `=`, so that `key=value` can always be taken apart. */
const validKey = /^[A-Za-z0-9][\w./-]{0,62}$/

/** What Postgres cannot store is stored escaped, and SQL would not find such a value by its text. */
const validValue = /^[^\0\p{Cs}\ufdd0]{1,255}$/u

const flawOfLabel = ([key, value]: readonly [string, unknown]): string | undefined => {
  if (!validKey.test(key))
    return `${quoted(key)} cannot be the key of a label. Use 1 to 63 ASCII letters, digits and _ . / -, and begin with a letter or a digit.`
  if (typeof value !== "string")
    return `The label ${quoted(key)} is not a string. Give its value as one, or leave it out.`
  if (value === "") return `The label ${quoted(key)} is empty. Give it a value, or leave it out.`
  return validValue.test(value)
    ? undefined
    : `The value of the label ${quoted(key)} cannot be stored. Use at most 255 characters of valid Unicode, without NUL.`
}

/** A Map or an array would pass for no labels at all, or for labels with the keys 0, 1 and so on. */
const isRecord = (value: unknown): value is object => Object.prototype.toString.call(value) === "[object Object]"

/** Why something that a caller gave cannot be a run's labels, if it cannot. */
export const flawOfLabels = (labels: unknown = {}): string | undefined => {
  if (!isRecord(labels)) return 'Labels are an object of strings, such as { tenant: "a" }.'
  const entries = Object.entries(labels)
  return entries.length > maxLabels
    ? `A run can have at most ${maxLabels} labels, and these are ${figure(entries.length)}. Leave some out.`
    : entries.map(flawOfLabel).find((flaw) => flaw !== undefined)
}

/** The labels with one more that is written `key=value`, or else what is wrong with it. */
export const withLabel = (text: string, earlier: Labels = {}): Labels | string => {
  const [, key, value] = /^([^=]*)=(.*)$/s.exec(text) ?? []
  if (key === undefined || value === undefined) return "A label is written key=value, as in tenant=a."
  if (Object.hasOwn(earlier, key) && earlier[key] !== value)
    return `The label ${quoted(key)} is given twice, and a run has one value for it. Choose one.`
  const labels = { ...earlier, [key]: value }
  return flawOfLabels(labels) ?? labels
}
