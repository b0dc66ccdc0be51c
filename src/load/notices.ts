import { sum } from "../../domain/counts.ts"
import { counted } from "../../domain/text.ts"
import type { Chunk, Work } from "../../infra/sources/file-source.ts"
import type { Job } from "./job.ts"

/** Tells the caller how far the load is, given each chunk that is done, in any order. */
export const progressOf = ({ isPipe, options }: Job, work: ReadonlyArray<Work>): ((chunk: Chunk) => void) => {
  const totalBytes = isPipe ? undefined : sum(work, ({ file }) => file.sizeBytes ?? 0)
  let [records, readBytes] = [0, 0]
  return (chunk) => {
    records += chunk.records
    readBytes = Math.max(readBytes, chunk.readBytes)
    options.onProgress?.({ records, readBytes, totalBytes })
  }
}

export const sayCleaned = ({ say }: Job, values: number): void => {
  if (values === 0) return
  say(
    `${counted(values, "value")} held what Postgres cannot store: NUL was removed, and half a surrogate pair became U+FFFD.`,
  )
}
