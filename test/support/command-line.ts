import { spawn } from "node:child_process"
import { once } from "node:events"
import { fileURLToPath } from "node:url"
import { onTestFinished } from "vitest"
import { scratchFolder } from "./databases.ts"

export const bin = fileURLToPath(new URL("../../dist/src/bin.js", import.meta.url))

/**
 * Starts a program in an empty folder, with none of the variables that could name a database. Its stdin stays open.
 * `said(pattern)` resolves once stderr matches or the program has ended.
 */
export const startProgram = (program, args, { cwd = scratchFolder(), env = {} } = {}) => {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env } })
  const output = { stdout: "", stderr: "" }
  child.stdin.on("error", () => {})
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text))
  const ended = once(child, "close").then(([code, signal]) => ({ code: code ?? signal, ...output }))
  const signal = (name) => {
    child.kill(name)
    return ended
  }
  onTestFinished(() => signal("SIGKILL"))
  const said = (pattern) =>
    new Promise((resolve) => {
      const check = () => pattern.test(output.stderr) && resolve()
      child.stderr.on("data", check)
      ended.then(resolve, resolve)
      check()
    })
  return { child, ended, signal, said }
}

export const start = (args, options) => startProgram(process.execPath, [bin, ...args], options)

/** Runs `loadledger` to its end, and gives its `code`, `stdout` and `stderr`. */
export const loadledger = (args, { input, ...options } = {}) => {
  const { child, ended } = start(args, options)
  child.stdin.end(input)
  return ended
}
