import { spawn } from "node:child_process"
import { createInterface } from "node:readline"
import { dataError, usageError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"
import type { SourceOutput } from "./source-output.ts"

/** A source that runs as a process of its own. */
export interface Child {
  /** Its stdout. It ends only once the process has exited with 0, and throws on any other exit. */
  readonly output: SourceOutput
  /** Whether all that has arrived on its stdout has been read. */
  isCaughtUp(): boolean
  /** Ends the process, and whatever it started, and waits for that. */
  stop(): Promise<void>
}

const graceMs = 3000

/**
 * Starts a program without a shell, in a process group of its own. Its stderr goes to `log`, line by line, and so do its
 * prints on stdout. `watch` sees each block of stdout before the reader does, then those that the reader has left when
 * the program is stopped, and then nothing for the end.
 */
export const startChild = (
  [program = "", ...args]: ReadonlyArray<string>,
  log: (line: string) => void,
  watch?: (block?: Buffer) => void,
): Child => {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], detached: true })
  // When a process exits, Node throws away the output that nobody listens to yet.
  child.stdout.on("readable", () => {})
  if (watch) child.stdout.on("data", watch).on("end", watch)
  const closed = new Promise((resolve) => child.stdout.on("close", resolve))
  let isStopping = false
  const logged = new Promise((resolve) => {
    createInterface({ input: child.stderr, crlfDelay: Infinity }).on("line", log).on("close", resolve)
    child.stderr.on("close", resolve)
  })
  const exit = new Promise<Error | undefined>((resolve) => {
    child.on("error", (error) =>
      resolve(usageError(`Cannot start ${printable(program)}: ${printable(error.message)}.`)),
    )
    child.on("exit", (code, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with ${code}`
      // What a failed source started may hold its stdout open, which would then never end.
      if (code !== 0) send("SIGKILL")
      else setTimeout(sayIfHeldOpen, graceMs).unref()
      resolve(
        code === 0
          ? undefined
          : dataError(`The source ${printable(program)} ${how}. Its own messages above should say why.`),
      )
    })
  })
  const sayIfHeldOpen = (): void => {
    if (child.stdout.readable && child.stdout.readableLength === 0)
      log("The source has exited, but something that it started still has its stdout open. Waiting for that.")
  }
  const send = (signal: NodeJS.Signals): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, signal)
    } catch {
      // The group has gone already.
    }
  }

  const abandon = (): void => send("SIGKILL")
  process.on("exit", abandon)

  async function* output(): AsyncGenerator<Buffer> {
    for await (const block of child.stdout) if (Buffer.isBuffer(block) && !isStopping) yield block
    const failure = isStopping ? dataError(`The source ${printable(program)} was stopped.`) : await exit
    if (failure) throw failure
  }

  const drain = (): void => {
    while (child.stdout.read() !== null);
  }

  return {
    output: { [Symbol.asyncIterator]: output, onPrint: log },
    isCaughtUp: () => child.stdout.readableLength === 0,
    stop: async () => {
      isStopping = true
      send("SIGTERM")
      if (watch) {
        child.stdout.on("readable", drain)
        drain()
      } else child.stdout.destroy()
      const timer = setTimeout(() => {
        send("SIGKILL")
        child.stdout.destroy()
        child.stderr.destroy()
      }, graceMs)
      await exit
      send("SIGKILL")
      await Promise.all([logged, closed])
      clearTimeout(timer)
      process.off("exit", abandon)
    },
  }
}
