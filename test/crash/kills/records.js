export const total = 600

/** The records after the number `after`, up to `last`. Each `n` occurs once, and an `id` comes back after 450 records. */
export const recordsAfter = (after = 0, last = total) =>
  Array.from({ length: Math.min(last, total) - after }, (_, index) => {
    const n = after + index + 1
    return { n, id: n % 450, label: `row ${n}, "é"` }
  })

export const properties = { n: { type: "integer" }, id: { type: "integer" }, label: { type: "string" } }

/** The form in which records are compared. */
export const lineOf = ({ n, id, label }) => [n, id, label].join(" | ")
