import fc from "fast-check"
import { expect, it } from "vitest"
import { asSentence, storedReason, withoutPasswords } from "../../domain/text.ts"

const mark = "… [cut at 16 KiB]"
const limit = 16 * 1024

it("a URL's password is masked as the plain but quadratic pattern masks it", () => {
  const pieces = fc.constantFrom("://", ":", "/", "@", " ", "\n", "80", "a", '"')
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30, size: "max" }), (text) => {
      expect(withoutPasswords(text)).toBe(text.replace(/(:\/\/[^\s:/@]*):(?!\d+\/)\S*@/g, "$1:***@"))
    }),
    { numRuns: 20_000 },
  )
})

// At this size, a pattern that takes quadratic time would not end.
it.for(['"http://h:80",', "://", "://a:1", "@", "1", " ", "password='", 'token"  ', 'secret":"', "bearer ", "."])(
  "4 MB of %j are masked and cut",
  (piece) => {
    const reason = `postgres://ann:s3cret@db ${piece.repeat(4e6 / piece.length)}`
    expect(storedReason(reason)).toMatch(/^postgres:\/\/ann:\*\*\*@db /)
    expect(Buffer.byteLength(storedReason(reason))).toBeLessThanOrEqual(limit)
    expect(asSentence(reason).at(-1)).toBe(".")
  },
)

it("a reason of exactly 16 KiB is kept whole, and one byte more is cut", () => {
  expect(storedReason("x".repeat(limit))).toBe("x".repeat(limit))
  expect(storedReason("x".repeat(limit + 1))).toBe("x".repeat(limit - Buffer.byteLength(mark)) + mark)
})

it("wherever the cut falls, it leaves no part of a secret and no half of a character", () => {
  for (let before = limit - 80; before < limit; before++) {
    const stored = storedReason(`${"x".repeat(before)}😀😀 postgres://ann:ZZZZZZZZ@db ${"😀".repeat(40)}`)
    expect([stored.includes("Z"), stored.isWellFormed(), stored.endsWith(mark)]).toEqual([false, true, true])
  }
})
