import { execFileSync, spawn } from "node:child_process"
import { randomBytes } from "node:crypto"
import { constants, openSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { expect, it } from "vitest"
import { pipeBlocks } from "../../../infra/protocols/pipe-blocks.ts"
import { scratchFolder } from "../../support/databases.ts"

/** A pipe that another process fills with these bytes, and then closes. */
const pipeOf = (bytes) => {
  const [file, fifo] = ["file", "fifo"].map((name) => join(scratchFolder(), name))
  writeFileSync(file, bytes)
  execFileSync("mkfifo", [fifo])
  const fd = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK)
  spawn("sh", ["-c", 'exec cat "$0" > "$1"', file, fifo])
  return pipeBlocks(fd)
}

it.for([0, 1, 3_000_000])("gives %i bytes unchanged to a reader that lingers over each block", async (length) => {
  const [sent, received] = [randomBytes(length), []]
  for await (const block of pipeOf(sent)) {
    await sleep(received.length % 20 === 0 ? 50 : 0)
    received.push(Buffer.from(block))
  }
  expect(Buffer.concat(received).equals(sent)).toBe(true)
})

it("does not take a pipe that it was told to close for one that has ended", async () => {
  const pipe = pipeOf(randomBytes(3_000_000))
  const reading = async () => {
    for await (const block of pipe) if (block.length > 0) pipe.destroy()
  }
  await expect(reading()).rejects.toThrow("closed before its end")
})
