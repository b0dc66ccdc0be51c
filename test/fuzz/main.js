// Spoils inputs and reads them: main.js [--seeds N] [--from N] [--only PATTERN]
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { parseArgs } from "node:util"
import { Worker } from "node:worker_threads"

const maxCpuSeconds = 5
const maxMegabytes = 600

const text = { type: "string" }
const { values } = parseArgs({ options: { from: text, seeds: text, only: text } })
const first = Number(values.from ?? Math.floor(Math.random() * 2 ** 30))
const to = first + Number(values.seeds ?? 20_000)
const folder = mkdtempSync(join(tmpdir(), "loadledger-fuzz-"))
// The readers of settings must not find those of this machine.
process.env.HOME = folder
const env = { PGSYSCONFDIR: folder }

const counts = {}
let [next, playing] = [first, undefined]

const count = (outcome) => {
  counts[playing.name] ??= { read: 0, refused: 0, failed: 0 }
  counts[playing.name][outcome]++
  playing = undefined
}

const fail = (why) => {
  const lines = why.split("\n", 3).map((line) => line.slice(0, 200))
  console.log(`npm run fuzz -- --from ${playing.seed} --seeds 1 (${playing.name}): ${lines.join(" ")}`)
  count("failed")
}

const excess = () => {
  if (process.memoryUsage.rss() > maxMegabytes * 1e6) return `It took over ${maxMegabytes} MB.`
  return process.cpuUsage(playing.before).user > maxCpuSeconds * 1e6 && `It took over ${maxCpuSeconds} s of CPU.`
}

/** Plays the seeds that are left. Resolves with whether one of them has ended the thread. */
const play = () =>
  new Promise((resolve, reject) => {
    const workerData = { from: next, to, only: values.only ?? "", folder }
    const worker = new Worker(new URL("play.js", import.meta.url), { workerData, env })
    let why = "It waited for something that never came."
    const watch = setInterval(() => {
      const found = playing && excess()
      if (!found) return
      why = found
      worker.removeAllListeners("message")
      void worker.terminate()
    }, 50)
    worker.on("message", ({ seed, name, outcome, failure }) => {
      if (name) [next, playing] = [seed + 1, { seed, name, before: process.cpuUsage() }]
      else if (outcome) count(outcome)
      else fail(failure)
    })
    worker.on("error", (error) => (why = error.stack))
    worker.on("exit", (code) => {
      clearInterval(watch)
      if (code !== 0 && !playing) return reject(new Error(why))
      resolve(Boolean(playing))
      if (playing) fail(why)
    })
  })

while (await play());
rmSync(folder, { recursive: true })
const total = (outcome) => Object.values(counts).reduce((sum, one) => sum + one[outcome], 0)
console.table(counts)
console.log(`From seed ${first}: ${total("read")} read, ${total("refused")} refused, ${total("failed")} failed.`)
process.exitCode = Number(total("failed") > 0)
