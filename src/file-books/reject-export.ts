import { appendFile, rm, writeFile } from "node:fs/promises"
import { format, parse } from "node:path"
import { messageOf } from "../../domain/errors.ts"
import { usageError } from "../../domain/load-error.ts"
import type { RejectView } from "../../domain/read/views.ts"
import { printable } from "../../domain/text.ts"
import { onOneLine } from "../../infra/formats/json/verbatim.ts"
import { codeOf } from "../../infra/storage/input/input.ts"

/** One file of an export. */
export interface Exported {
  readonly path: string
  /** `text` is CSV whose header the ledger does not have. */
  readonly format: "csv" | "jsonl" | "text"
  records: number
  /** Whether a spreadsheet would take one of its values for a formula. */
  hasFormulas: boolean
}

const formatOf = ({ header, raw, source }: RejectView): Exported["format"] => {
  if (header !== null) return "csv"
  return /^\s*\{/.test(raw ?? "") || /\.(jsonl?|ndjson)(\.\w+)?$/i.test(source ?? "") ? "jsonl" : "text"
}

/** Writes rejects as their sources wrote them, to new files. Those under another header or in another format get one of their own. */
export class RejectExport {
  /** The rejects whose text was not stored. */
  withoutText = 0
  readonly #path: string
  readonly #files = new Map<string, Exported>()

  constructor(path: string) {
    this.#path = path
  }

  get files(): ReadonlyArray<Exported> {
    return [...this.#files.values()]
  }

  async add(rejects: ReadonlyArray<RejectView>): Promise<void> {
    const texts = new Map<Exported, string>()
    for (const reject of rejects) {
      if (!reject.raw) {
        this.withoutText++
        continue
      }
      const file = await this.#fileFor(reject)
      const line = file.format === "jsonl" ? onOneLine(Buffer.from(reject.raw)).toString() : reject.raw
      file.records++
      file.hasFormulas ||= file.format !== "jsonl" && /(^|[,;\t|])\s*"?([=@]|[+-][^\d.,])/.test(line)
      texts.set(file, `${texts.get(file) ?? ""}${line}\n`)
    }
    for (const [{ path }, text] of texts) await appendFile(path, text).catch(refuse(path))
  }

  /** An export that has failed must not pass for a whole one. */
  async remove(): Promise<void> {
    for (const { path } of this.files) await rm(path, { force: true })
  }

  async #fileFor(reject: RejectView): Promise<Exported> {
    const kind = formatOf(reject)
    const key = JSON.stringify([reject.stream, kind, kind === "text" ? reject.source : reject.header])
    const known = this.#files.get(key)
    if (known) return known
    const { dir, name, ext } = parse(this.#path)
    const isAlike = this.files[0]?.format === kind
    const other = {
      dir,
      name: `${name}-${this.#files.size + 1}`,
      ext: isAlike ? ext : kind === "jsonl" ? ".jsonl" : ".csv",
    }
    const path = this.#files.size === 0 ? this.#path : format(other)
    await writeFile(path, reject.header === null ? "" : `${reject.header}\n`, { flag: "wx" }).catch(refuse(path))
    const file = { path, format: kind, records: 0, hasFormulas: false }
    this.#files.set(key, file)
    return file
  }
}

const refuse =
  (path: string) =>
  (error: unknown): never => {
    throw usageError(
      codeOf(error) === "EEXIST"
        ? `${printable(path)} exists, and may hold your corrections. Name a new file.`
        : `Cannot write ${printable(path)}: ${printable(messageOf(error))}.`,
    )
  }
