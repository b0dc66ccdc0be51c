import { maxCharacters, tooLong } from "./xml.ts"

/** Excel writes a character that XML cannot hold as `_x000D_`, and the start of text that looks so as `_x005F_`. */
export const unescaped = (text: string): string =>
  text.includes("_x")
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text

/** Joins the runs of a shared or inline string. Phonetic runs say how to pronounce it, and are no part of it. */
export class RichText {
  readonly #source: string
  #runs = ""
  #run: string | undefined

  constructor(source: string) {
    this.#source = source
  }

  open(name: string, parent: string | undefined): void {
    if (name === "t" && parent !== "rPh") this.#run = ""
  }

  text(text: string): void {
    if (this.#run === undefined) return
    this.#run += text
    if (this.#runs.length + this.#run.length > maxCharacters) throw tooLong(this.#source, "a text")
  }

  close(): void {
    if (this.#run !== undefined) this.#runs += unescaped(this.#run)
    this.#run = undefined
  }

  take(): string {
    const runs = this.#runs
    this.#runs = ""
    return runs
  }
}
