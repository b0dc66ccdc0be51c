import { LoadError, usageError } from "../../../domain/load-error.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { OpenFile } from "../../storage/input/open-file.ts"
import { isInside, type ShapingOptions } from "./field-rules.ts"
import { withoutQuotations } from "./redact.ts"
import { leavesOut, Shaper } from "./shaper.ts"

export type { ShapingOptions }

/** Selects, renames and flattens the fields of a load's files. */
export class Shaping {
  readonly #options: ShapingOptions
  readonly #used = new Set<string>()
  /** Errors of our own, which quote names and no values. */
  readonly #own = new WeakSet<LoadError>()
  /** The fields of the files so far, as long as all have named theirs beforehand, and whether each may have members. */
  #declared: Map<string, boolean> | undefined = new Map()
  #hasRecords = false
  #first: string | undefined

  constructor(options: ShapingOptions) {
    this.#options = options
  }

  applyTo(file: OpenFile): OpenFile {
    const { rename = {}, flatten } = this.#options
    if (!leavesOut(this.#options) && !flatten && Object.keys(rename).length === 0) return file
    let shaper: Shaper | undefined
    const shape = (batches: ReadonlyArray<RowBatch>): ReadonlyArray<RowBatch> => {
      try {
        for (const batch of batches) this.#note(batch)
        shaper ??= batches[0] && new Shaper(batches[0], this.#options, this.#used, file.reader)
        return shaper?.shape(batches) ?? []
      } catch (error) {
        if (error instanceof LoadError) this.#own.add(error)
        throw error
      }
    }
    return {
      ...file,
      findsFields: file.findsFields || (flatten === true && !file.reader),
      async *parts(peek, limits) {
        for await (const part of file.parts(peek, limits)) yield { ...part, batches: shape(part.batches) }
      },
    }
  }

  /** The names in the options that have matched a field. */
  get usedNames(): ReadonlyArray<string> {
    return [...this.#used]
  }

  /** Throws if an option names a field that no header has, and that no earlier input of the pipeline has had. */
  refuseUnusedNames(hasMatched: (name: string) => boolean): void {
    const { select } = this.#options
    const isUnknown = (name: string): boolean => !this.#used.has(name) && !hasMatched(name)
    if (this.#hasRecords && select?.every(isUnknown))
      throw usageError(`--select names no field of the first records. Their first is ${quoted(this.#first ?? "")}.`)
    const declared = [...(this.#declared ?? [])]
    const mayBeMember = (name: string): boolean => declared.some(([field, nests]) => nests && isInside(name, field))
    const [flag, name] = this.#unused().find(([, one]) => isUnknown(one) && !mayBeMember(one)) ?? []
    if (name === undefined || declared.length === 0) return
    throw usageError(
      `${flag} names ${quoted(name)}, but the fields are: ${declared.map(([field]) => printable(field)).join(", ")}.`,
    )
  }

  unusedNames(): ReadonlyArray<string> {
    const unused = this.#hasRecords ? this.#unused() : []
    return unused.map(
      ([flag, name]) => `${flag} names ${quoted(name)}, and no record of this run has had such a field.`,
    )
  }

  /** A run's error is stored, and one about a file's layout may quote any of its values. */
  withoutValues(error: unknown): unknown {
    return error instanceof LoadError && leavesOut(this.#options) && !this.#own.has(error)
      ? new LoadError(error.kind, withoutQuotations(error.message))
      : error
  }

  #note({ schema, fields, length }: RowBatch): void {
    this.#hasRecords ||= length > 0
    this.#first ??= fields[0]
    if (!(schema.hasHeader || schema.kinds)) this.#declared = undefined
    for (const field of fields) this.#declared?.set(field, schema.kinds?.get(field) === Kind.json)
  }

  #unused(): ReadonlyArray<readonly [flag: string, name: string]> {
    const { select = [], exclude = [], rename = {} } = this.#options
    return Object.entries({ "--select": select, "--exclude": exclude, "--rename": Object.keys(rename) }).flatMap(
      ([flag, names]) => names.flatMap((name) => (this.#used.has(name) ? [] : [[flag, name] as const])),
    )
  }
}
