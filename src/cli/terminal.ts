import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import { printable, withoutPasswords } from "../../domain/text.ts"
import { exitCodes } from "./exit-codes.ts"

const eraseLine = "\r\u001b[2K"
const clearScreen = "\u001b[H\u001b[J"
let statusLine = ""
const readerLeft = Latch.makeUnsafe()
let hungUp = false
let heldBack: Array<string> | undefined

const maxHeldBack = 50

/** Only our own line ends get through. Whatever else could steer the terminal is spelt out. */
const plain = (text: string): string => text.split("\n").map(printable).join("\n")

/** Keeps one line at the bottom of the terminal, below whatever is said. An empty one removes it. */
export const showStatus = (line: string): void => {
  if (line === "" && statusLine === "") return
  statusLine = line.slice(0, (process.stderr.columns || 80) - 1)
  process.stderr.write(eraseLine + statusLine)
}

/** Progress, notices and errors go to stderr. */
export const say = (text: string): void => {
  if (heldBack) heldBack = [...heldBack.slice(1 - maxHeldBack), text]
  else process.stderr.write(`${statusLine && eraseLine}${plain(withoutPasswords(text))}\n${statusLine}`)
}

/** Says nothing from now on, until `speakUp`. */
export const keepQuiet = (): void => void (heldBack = [])

/** Says the last of what was held back, which may explain a failure, and whatever follows. */
export const speakUp = (): void => {
  const lines = heldBack ?? []
  heldBack = undefined
  lines.forEach(say)
}

/** After SIGHUP a write may well fail, and that must not cut the clean stop short. */
export const noteHangUp = (): void => void (hungUp = true)

export const hasHungUp = (): boolean => hungUp

/** A reader that leaves early, as `head` does, neither stops a command nor changes its exit code. */
export const outliveReaders = (): void => {
  process.stderr.on("error", () => {})
  process.stdout.on("error", (error) => {
    readerLeft.openUnsafe()
    if (hungUp || ("code" in error && error.code === "EPIPE")) return
    speakUp()
    say(`Cannot write the result: ${error.message}.`)
    process.exit(exitCodes.failed)
  })
}

export const hasReader = (): boolean => !readerLeft.isOpen()

export const readerLeaves: Effect.Effect<void> = readerLeft.await

/** Writes to stdout as it is, and waits for a slow reader. */
export const write = (text: string): Effect.Effect<void> =>
  Effect.callback((resume) => {
    process.stdout.write(text, () => resume(Effect.void))
  })

/** Results go to stdout. */
export const print = (text: string): Effect.Effect<void> => write(`${plain(text)}\n`)

/** JSON escapes only some of the characters that steer a terminal. `printable` escapes the rest in JSON's own way. */
export const printJson = (value: unknown): Effect.Effect<void> => print(JSON.stringify(value))

/** On a terminal the text replaces the screen. Elsewhere it follows what came before. */
export const redraw = (text: string): Effect.Effect<void> =>
  write(`${process.stdout.isTTY ? clearScreen : ""}${plain(text)}\n`)
