import { spawn } from "node:child_process"
import { once } from "node:events"
import { createInterface } from "node:readline"
import { onTestFinished } from "vitest"

const entry = new URL("../../dist/src/index.js", import.meta.url).href

/**
 * Runs the body of an async function in another process, with `openLedger`, `input`, `say(value)` and `heard()` in
 * scope. `next()` gives what it says next, and `tell()` resolves its `heard()`.
 */
export const ledgerProcess = (input, body) => {
  const script = `
    import { openLedger } from ${JSON.stringify(entry)}
    const input = JSON.parse(process.argv[1])
    const say = (value) => console.log(JSON.stringify(value))
    const heard = () => new Promise((resolve) => process.stdin.once("data", resolve))
    ${body}
    process.stdin.destroy()`
  const child = spawn(process.execPath, ["--input-type=module", "-e", script, JSON.stringify(input)], {
    stdio: ["pipe", "pipe", "inherit"],
  })
  const exited = once(child, "exit").then(([code]) => code)
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const kill = () => {
    child.kill("SIGKILL")
    return exited
  }
  onTestFinished(kill)
  return {
    exited,
    kill,
    signal: (name) => child.kill(name),
    tell: () => child.stdin.write("\n"),
    next: async () => {
      const { done, value } = await lines.next()
      if (done) throw new Error(`The process exited with ${await exited} and said no more.`)
      return JSON.parse(value)
    },
  }
}
