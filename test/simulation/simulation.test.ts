import { execFile } from "node:child_process"
import { fileURLToPath } from "node:url"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { isBrief } from "../support/brief.ts"
import { kinds } from "./simulate.js"

const main = fileURLToPath(new URL("main.js", import.meta.url))
const simulate = async (...args) =>
  (await promisify(execFile)(process.execPath, [main, ...args]).catch((failure) => failure)).stdout

it("the first seeds break no promise", async () => {
  const report = await simulate("--from", "0", "--seeds", isBrief ? "1000" : "5000")
  expect(report).toMatch(/\nSeeds 0 to \d+: \d000 played, 0 failures\.\n$/)
  expect(report.match(/^[-a-z]+(?=: .* seeds)/gm)).toEqual(kinds)
})

it("a projection that is made anew reads a run that a failover has brought back from a prune", async () => {
  expect(await simulate("--from", "118135", "--seeds", "1")).toContain("1 played, 0 failures")
})

it("a handle whose read a failover has lost does not mark its cursor in the next run of its series", async () => {
  for (const seed of ["226126", "307927"])
    expect(await simulate("--from", seed, "--seeds", "1")).toContain("1 played, 0 failures")
})

it("a load in slices outlasts a failover that takes the table which it has made", async () => {
  expect(await simulate("--from", "30001", "--seeds", "1")).toContain("1 played, 0 failures")
})

it("a seed replays the same events", async () => {
  const [first, second] = [await simulate("--seed", "20"), await simulate("--seed", "20")].map((log) =>
    log.replace(/"id":"[-0-9a-f]{36}"/g, ""),
  )
  expect([first, first.includes("RunFinished")]).toEqual([second, true])
})
