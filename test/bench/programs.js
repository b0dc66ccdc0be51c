import { spawn } from "node:child_process"
import { once } from "node:events"
import { text } from "node:stream/consumers"
import { fileURLToPath } from "node:url"

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url))

/** Runs a program, and times it from its start to its exit. `aside` is what it wrote to descriptor 3. */
export const runProgram = async (program, args, options = {}) => {
  const startedAtMs = performance.now()
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe", "pipe"] })
  const [[code], stdout, stderr, aside] = await Promise.all([once(child, "close"), ...child.stdio.slice(1).map(text)])
  if (code !== 0) throw new Error(`${program} ended with ${code}:\n${stderr}`)
  return { seconds: (performance.now() - startedAtMs) / 1000, stdout, aside }
}

/** Runs the built command, and also returns the most memory that it had resident. */
export const loadledger = async (...args) => {
  const probe = new URL("peak-memory.js", import.meta.url).href
  const { seconds, aside } = await runProgram(process.execPath, [
    "--import",
    probe,
    pathOf("../../dist/src/bin.js"),
    ...args,
  ])
  return { seconds, peakMegabytes: Number(aside) / 1e6 }
}
