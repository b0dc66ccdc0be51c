import { expect, it } from "vitest"
import { breakages, fileWith } from "./rules.js"

it.for(Object.entries(breakages))("one file has the piece that breaks rule %s", ([, [piece]]) => {
  expect(fileWith(piece)).toMatch(/^(domain|migrations)/)
})
