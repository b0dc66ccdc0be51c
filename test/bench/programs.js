import { spawn } from "node:child_process"
import { once } from "node:events"
import { cpus } from "node:os"
import { text } from "node:stream/consumers"
import { fileURLToPath } from "node:url"

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url))

const busyMs = () => cpus().reduce((all, { times }) => all + times.user + times.nice + times.sys + times.irq, 0)

/** Runs a program, and times it from its start to its exit. `aside` is what it wrote to descriptor 3. */
export const runProgram = async (program, args, options = {}) => {
  const [startedAtMs, busyBeforeMs] = [performance.now(), busyMs()]
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe", "pipe"] })
  const [[code], stdout, stderr, aside] = await Promise.all([once(child, "close"), ...child.stdio.slice(1).map(text)])
  if (code !== 0) throw new Error(`${program} ended with ${code}:\n${stderr}`)
  return { seconds: (performance.now() - startedAtMs) / 1000, machineCpuMs: busyMs() - busyBeforeMs, stdout, aside }
}

/** Runs a script, and also returns the most memory that it had resident. */
export const runNode = async (...args) => {
  const probe = new URL("peak-memory.js", import.meta.url).href
  const { aside, ...measured } = await runProgram(process.execPath, ["--import", probe, ...args])
  return { ...measured, peakMegabytes: Number(aside) / 1e6 }
}

export const loadledger = (...args) => runNode(pathOf("../../dist/src/bin.js"), ...args)
