import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { messageOf } from "../../../domain/errors.ts"
import { printable } from "../../../domain/text.ts"
import { merged, valuesOf } from "./merge-config.ts"
import { overwriteFile, replaceFile } from "./replace-file.ts"
import { Secrets } from "./secrets.ts"

/** The parser's own complaint is left out, since it quotes the text. */
const parsed = (json: Buffer): unknown =>
  Result.getOrUndefined(Result.try((): unknown => JSON.parse(json.toString().replace(/^\ufeff/, ""))))

const pathIn = (command: ReadonlyArray<string>): string | undefined =>
  command
    .flatMap((word, at) => (command[at - 1] === "--config" ? [word] : (/^--config=(.*)/s.exec(word)?.slice(1) ?? [])))
    .at(-1)

/** The file behind a source's own `--config`, which the source may ask us to change, as when its token is replaced. */
export class SourceConfig {
  readonly secrets = new Secrets()
  /** What to tell the user, for as long as the file lacks a change. */
  unsaved: string | undefined
  readonly #path: string | undefined
  readonly #changes = new Map<string, Buffer>()
  #lastRead: Buffer = Buffer.from("{}")
  #copy: string | undefined

  constructor(command: ReadonlyArray<string>) {
    this.#path = pathIn(command)
    // Whether it can do without a config that we cannot read is for the source to say.
    Result.try(() => this.#read())
    this.secrets.learn(parsed(this.#lastRead), { isUpdate: false })
  }

  /** Merges the keys of a JSON object into the file. It never throws: see `unsaved`. */
  update(json: Buffer): void {
    this.secrets.learn(parsed(json), { isUpdate: true })
    for (const [key, value] of valuesOf(json)) this.#changes.set(key, Buffer.from(value))
    try {
      this.#save()
      this.#changes.clear()
      this.unsaved = undefined
    } catch (error) {
      const file = this.#path === undefined ? "a file" : printable(this.#path)
      this.unsaved = `The source has changed its config, perhaps to a new token, and that cannot be saved to ${file}: ${printable(messageOf(error))}. ${this.#rescue()}`
    }
  }

  /** Anew for each change, since someone may have edited the file meanwhile. */
  #read(): string {
    if (this.#path === undefined) throw new Error("its command has no --config")
    // Reading a pipe would take the config away from the source.
    if (!statSync(this.#path).isFile()) throw new Error("it is not a regular file")
    const json = readFileSync(this.#path)
    if (!Predicate.isObject(parsed(json))) throw new Error("it does not hold a JSON object")
    this.#lastRead = json
    return this.#path
  }

  #save(): void {
    const path = this.#read()
    const contents = merged(this.#lastRead, this.#changes)
    try {
      if (!contents.equals(this.#lastRead)) replaceFile(path, contents)
    } catch {
      // A file that is mounted into a container, or whose folder is closed to us, can be written but not replaced.
      // Where no copy can be kept either, a moment's risk is better than the certain loss of a token.
      Result.try(() => this.#writeCopy())
      overwriteFile(path, contents)
    }
    if (this.#copy !== undefined) rmSync(dirname(this.#copy), { recursive: true, force: true })
    this.#copy = undefined
  }

  #writeCopy(): string {
    this.#copy ??= join(mkdtempSync(join(tmpdir(), "loadledger-config-")), "config.json")
    replaceFile(this.#copy, merged(this.#lastRead, this.#changes))
    return this.#copy
  }

  #rescue(): string {
    try {
      return `The new settings are in ${printable(this.#writeCopy())}. Put them into the source's config before the next run, and delete that copy.`
    } catch (error) {
      return `Nor can a copy be kept: ${printable(messageOf(error))}. If the next run cannot log in, authorise the source again.`
    }
  }
}
