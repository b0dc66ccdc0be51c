import { columns, order } from "./orders.js"

/** The same numbers for the same seed. */
const dice = (seed) => {
  let state = Math.imul(seed, 0x9e3779b1) | 1
  return (sides) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return (state >>> 0) % sides
  }
}

const words =
  "the of parcel was left at a neighbour's door and nobody rang before noon so we ask for its price back".split(" ")
const rarer = ['"fragile"', "café", "again,", "today.\n", "€12", "twice."]

const textOf = (roll, length) =>
  Array.from({ length }, () => (roll(12) === 0 ? rarer[roll(rarer.length)] : words[roll(words.length)]))
    .join(" ")
    .trim()

/** Texts of 0.5 to 4 KB, with quotes, line ends and letters beyond ASCII. */
export const longTexts = {
  name: "texts",
  columns: { id: "bigint", subject: "text", body: "text" },
  record: (id) => {
    const roll = dice(id)
    return { id, subject: textOf(roll, 8), body: textOf(roll, 100 + roll(700)) }
  },
}

/** Twenty objects as one, in which the later ones' keys are numbered. */
const sideBySide = (objectOf) =>
  Object.fromEntries(
    Array.from({ length: 20 }, (_, copy) =>
      Object.entries(objectOf(copy)).map(([name, value]) => [copy === 0 ? name : `${name}_${copy}`, value]),
    ).flat(),
  )

/** Twenty orders to a row. */
export const manyColumns = {
  name: "wide",
  columns: sideBySide(() => columns),
  record: (id) => sideBySide((copy) => order(id + 50_000 * copy)),
}
