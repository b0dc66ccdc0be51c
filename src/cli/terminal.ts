import * as Effect from "effect/Effect"
import { printable, withoutPasswords } from "../../domain/text.ts"
import { exitCodes } from "./exit-codes.ts"

const eraseLine = "\r\u001b[2K"
const clearScreen = "\u001b[H\u001b[J"
let statusLine = ""
let readerLeft = false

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
  process.stderr.write(`${statusLine && eraseLine}${plain(withoutPasswords(text))}\n${statusLine}`)
}

/** A reader that leaves early, as `head` does, neither stops a command nor changes its exit code. */
export const outliveReaders = (): void => {
  process.stderr.on("error", () => {})
  process.stdout.on("error", (error) => {
    readerLeft = true
    if ("code" in error && error.code === "EPIPE") return
    say(`Cannot write the result: ${error.message}.`)
    process.exit(exitCodes.failed)
  })
}

export const hasReader = (): boolean => !readerLeft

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
