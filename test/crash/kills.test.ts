import { expect } from "vitest"
import { execute } from "../package/consumer.ts"
import { checkout } from "../support/checkout.js"
import { itOnServer } from "../support/databases.ts"

itOnServer("the script of many kills plays a few", async () => {
  const args = ["test/crash/kills/main.js", "--kills", "2", "--seed", "1", "--only", "^CSV into append$"]
  expect((await execute(checkout, process.execPath, args)).stdout).toMatch(
    / 2 kills in \d+ rounds, 0 pairs failed\.\n$/,
  )
})
