import fc from "fast-check"

export const seed = 20_240_131

const awkward = [...Array.from('",;|\t\r\n\\ .{}[]:N0é€😀\u2028\ufeff'), "\r\n", '""', "\\.", "\\u0000"]

/** Text full of what means something to CSV, JSON or COPY. */
export const text = fc.string({ unit: fc.constantFrom(...awkward, "a", "b"), maxLength: 8 })

export const lineEnd = fc.constantFrom("\n", "\r\n", "\r")

/** Rows of three texts or nulls after their number, which also keeps a row from being blank. */
export const rows = fc
  .array(fc.tuple(fc.option(text), fc.option(text), fc.option(text)), { minLength: 1, maxLength: 12 })
  .map((all) => all.map((row, index) => [String(index), ...row]))

const names = ["n", "a", "b", "c"]
const objectOf = (row) => Object.fromEntries(names.map((name, index) => [name, row[index]]))
const csvField = (value) =>
  value === null || /^[\w\\.é€]+$/.test(value) ? (value ?? "") : `"${value.replaceAll('"', '""')}"`

/** For each format, the text of a file with the given rows. */
export const writers = {
  csv: (all, end, delimiter) => [names, ...all].map((row) => row.map(csvField).join(delimiter)).join(end),
  jsonl: (all, end) => all.map((row) => JSON.stringify(objectOf(row))).join(end),
  json: (all, end) => JSON.stringify(all.map(objectOf), null, end === "\n" ? 0 : 1).replaceAll("\n", end),
}

export const fileOf = (format) =>
  fc.tuple(rows, lineEnd, fc.constantFrom(",", ";", "\t", "|"), fc.boolean()).map(([all, end, delimiter, isEnded]) => ({
    rows: all,
    content: writers[format](all, end, delimiter) + (isEnded ? end : ""),
  }))

/** A text with a few characters inserted, replaced or removed. */
export const mutated = (original, alphabet) =>
  fc
    .tuple(original, fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ...alphabet)), { maxLength: 2 }))
    .map(([start, edits]) =>
      edits
        .reduce(
          (characters, [at, removed, added]) => characters.toSpliced(at % (characters.length + 1), removed, added),
          [...start],
        )
        .join(""),
    )

const number = fc.stringMatching(/^-?(0|[1-9]\d{0,20})(\.\d{1,8})?([eE][+-]?\d{1,2})?$/)

const time = fc
  .tuple(
    fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-30"), noInvalidDate: true }),
    fc.constantFrom(10, 16, 19, 23),
    fc.constantFrom("", "", "Z", "456", "4567Z", "+05:30", "-0800", " -0500", "+15", " UTC"),
  )
  .map(([date, length, tail]) => date.toISOString().slice(0, length) + tail)

/** Numbers, dates and booleans, and near misses. */
export const scalar = mutated(
  fc.oneof(
    number,
    time,
    fc.integer().map(String),
    fc.constantFrom("true", "FALSE", "9223372036854775807", "32767", "2024-02-29", "1900-02-28"),
  ),
  "0123569-+.:eT ",
)
