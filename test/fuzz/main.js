import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { parseArgs } from "node:util"
import { LoadError } from "../../dist/domain/load-error.js"
import { makeDice } from "../simulation/dice.js"
import { samples, spoil } from "./inputs.js"
import { targets } from "./targets.js"

const maxCpuSeconds = 5
const maxMegabytes = 600

const { values } = parseArgs({ options: { from: { type: "string" }, seeds: { type: "string", default: "20000" } } })
const from = Number(values.from ?? Math.floor(Math.random() * 2 ** 30))
const folder = mkdtempSync(join(tmpdir(), "loadledger-fuzz-"))
const counts = { read: 0, refused: 0, failed: 0 }

for (let seed = from; seed < from + Number(values.seeds); seed++) {
  const dice = makeDice(seed)
  const name = dice.oneOf("files", ...Object.keys(targets))
  const before = process.cpuUsage()
  try {
    const outcome = await targets[name](spoil(dice.oneOf(...samples[name]), dice), dice, join(folder, "input")).then(
      () => "read",
      (error) => (error instanceof LoadError ? "refused" : Promise.reject(error)),
    )
    if (process.cpuUsage(before).user > maxCpuSeconds * 1e6) throw new Error(`It took over ${maxCpuSeconds} s of CPU.`)
    if (process.memoryUsage.rss() > maxMegabytes * 1e6) throw new Error(`It took over ${maxMegabytes} MB.`)
    counts[outcome]++
  } catch (error) {
    counts.failed++
    console.log(`npm run fuzz -- --from ${seed} --seeds 1 (${name}): ${error.stack.split("\n", 3).join(" ")}`)
  }
}
rmSync(folder, { recursive: true })
console.log(`From seed ${from}: ${counts.read} read, ${counts.refused} refused, ${counts.failed} failed.`)
process.exitCode = Number(counts.failed > 0)
