import { expect, it } from "vitest"
import { execute } from "../package/consumer.ts"
import { checkout } from "../support/checkout.js"

it("spoilt files and messages are read or refused, within the caps on time and memory", async () => {
  const args = ["--max-old-space-size=256", "test/fuzz/main.js", "--from", "0", "--seeds", "3000"]
  expect((await execute(checkout, process.execPath, args)).stdout).toMatch(
    /\nFrom seed 0: \d{3,} read, \d{3,} refused, 0 failed\.\n$/,
  )
})
