import * as Effect from "effect/Effect"
import type { Written } from "../../../domain/api.ts"
import type { LoadError } from "../../../domain/load-error.ts"
import type { ObjectWriter, WriterInput } from "../../../infra/formats/object-format.ts"
import type { Part, Upload } from "../../../infra/storage/object-store.ts"
import type { Failure } from "../../kit.ts"
import { attempt } from "../../kit.ts"
import type { Sizes } from "./options.ts"
import { makePartCutter } from "./part-cutter.ts"

/** A part on its way to an uploader. */
export interface FormattedPart extends Part {
  /** The first part that asks begins the upload, and the others get the same. */
  readonly upload: Effect.Effect<Upload, Failure>
  /** With an object's last part: what the whole came to. */
  readonly whole?: Written | undefined
}

type Parts = Effect.Effect<ReadonlyArray<FormattedPart>, LoadError>

/** An object that is being formatted. */
export interface Draft<In> {
  /** How many of these items, from the first on, it takes next. With none, it is time to close it. */
  room(items: ReadonlyArray<In>): number
  write(input: WriterInput<In>): Parts
  readonly close: Parts
}

export const makeDraft = <In>(writer: ObjectWriter<In>, upload: FormattedPart["upload"], sizes: Sizes): Draft<In> => {
  const cutter = makePartCutter(sizes)
  const cut = (bytes: ReadonlyArray<Uint8Array>): ReadonlyArray<FormattedPart> =>
    cutter.add(bytes).map((part) => ({ ...part, upload }))
  let rows = 0
  let isFresh = true

  return {
    room: (items) => {
      // A writer can judge items only against one that it has seen.
      if (isFresh) return writer.accepts ? 1 : items.length
      if (cutter.isFull()) return 0
      const refused = items.findIndex((item) => writer.accepts?.(item) === false)
      return refused < 0 ? items.length : refused
    },
    write: (input) =>
      attempt(async () => {
        const output = await writer.write(input)
        isFresh = false
        rows += output.rows
        return cut(output.bytes)
      }),
    close: attempt(async () => {
      const full = cut(await writer.close())
      const last = cutter.rest()
      const isUnwanted = rows === 0 && last.number === full.length + 1
      return isUnwanted ? [] : [...full, { ...last, upload, whole: { rows, bytes: cutter.bytes() } }]
    }),
  }
}
