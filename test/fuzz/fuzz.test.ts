import { expect, it } from "vitest"
import { execute } from "../package/consumer.ts"
import { checkout } from "../support/checkout.js"

it("spoilt files and messages are read or refused, within the caps on time and memory", async () => {
  const args = ["--max-old-space-size=256", "test/fuzz/main.js", "--from", "0", "--seeds", "3000"]
  expect((await execute(checkout, process.execPath, args)).stdout).toMatch(
    /\nFrom seed 0: \d{3,} read, \d{3,} refused, 0 failed\.\n$/,
  )
})

it("a position beyond 2^53 and a NUL in a replicated document are refused", async () => {
  for (const seed of ["9321", "9997"]) {
    const { stdout } = await execute(checkout, process.execPath, ["test/fuzz/main.js", "--from", seed, "--seeds", "1"])
    expect(stdout).toContain("0 read, 1 refused, 0 failed")
  }
})
