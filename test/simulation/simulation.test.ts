import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { isBrief } from "../support/brief.ts"

const main = fileURLToPath(new URL("main.js", import.meta.url))
const simulate = async (...args) =>
  (await promisify(execFile)(process.execPath, [main, ...args]).catch((failure) => failure)).stdout

it("the first seeds break no promise", async () => {
  expect(await simulate("--from", "0", "--seeds", isBrief ? "200" : "500")).toMatch(
    /^Seeds 0 to \d99: \d{5,} events, 0 failures\.\n$/,
  )
})

it("a seed replays the same events", async () => {
  const [first, second] = [await simulate("--seed", "7"), await simulate("--seed", "7")].map((log) =>
    log.replace(/"id":"[-0-9a-f]{36}"/g, ""),
  )
  expect([first, first.includes("RunFinished")]).toEqual([second, true])
})
