import { once } from "node:events"
import * as Effect from "effect/Effect"
import { printable, withoutPasswords } from "../../domain/text.ts"

const eraseLine = "\r\u001b[2K"
let statusLine = ""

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

/** Writes to stdout as it is, and waits for a slow reader. */
export const write = (text: string): Effect.Effect<void> =>
  Effect.suspend(() =>
    process.stdout.write(text) ? Effect.void : Effect.asVoid(Effect.promise(() => once(process.stdout, "drain"))),
  )

/** Results go to stdout. */
export const print = (text: string): Effect.Effect<void> => write(`${plain(text)}\n`)

/** JSON escapes only some of the characters that steer a terminal. `printable` escapes the rest in JSON's own way. */
export const printJson = (value: unknown): Effect.Effect<void> => print(JSON.stringify(value))
