import * as Effect from "effect/Effect"
import { sum } from "../../../domain/counts.ts"
import { encodeEntry } from "../../../infra/storage/input/file-entry.ts"
import { isWorkbook } from "../../../infra/storage/input/file-names.ts"
import type { FileReader } from "../../../infra/storage/input/file-reader.ts"
import type { Cursor, Reading, Run, SourceItem } from "../../kit.ts"
import type { FileOptions, Progress } from "./options.ts"
import type { Job } from "./work.ts"

/** The rows and their cursors. Progress is shown as cursors are released or, where they are few or none, as records are read. */
export const readingOf = (
  reader: FileReader<Job>,
  jobs: ReadonlyArray<Job>,
  stream: string,
  { onProgress }: FileOptions,
  { isByRelease, run }: { readonly isByRelease: boolean; readonly run: Pick<Run, "number" | "rolling"> },
): Pick<Reading, "items" | "acknowledge" | "extent" | "manifestOf"> => {
  const totalBytes = jobs.some(({ file }) => file.path === undefined || isWorkbook(file.name))
    ? undefined
    : sum(jobs, ({ file }) => file.sizeBytes ?? 0)
  const progressAt = new WeakMap<object, Progress>()
  /** Where runs roll over, a file's rejects and its undo go by the runs that marked its cursors. */
  const [asMarked, firstRuns] = [new WeakMap<object, () => Cursor["manifest"]>(), new WeakMap<Job, number>()]
  let shown: Progress | undefined
  const show = (progress: Progress): void => {
    shown = progress
    onProgress?.(progress)
  }

  async function* items(): AsyncGenerator<ReadonlyArray<SourceItem>> {
    let [records, beforeFile] = [0, 0]
    for await (const { work, batches, bookmark, readBytes } of reader.stretches()) {
      const { file, entry, origin } = work
      records += sum(batches, ({ length }) => length)
      const progress = { records, readBytes, totalBytes }
      if (bookmark && !isByRelease) show(progress)
      // A file that replaces its earlier rows is one checkpoint, and so one transaction.
      const isMidway = origin?.replaces !== undefined && bookmark?.whole === undefined
      if (!bookmark || file.path === undefined || isMidway) yield batches
      else {
        const read = entry.records === undefined ? undefined : entry.records + records - beforeFile
        const [key, whole] = [file.path, { ...bookmark, ...entry, records: read }]
        const manifest: Cursor["manifest"] = [[key, encodeEntry(whole)]]
        if (run.rolling)
          asMarked.set(manifest, () => {
            const first = firstRuns.get(work) ?? run.number
            firstRuns.set(work, first)
            return [[key, encodeEntry({ ...whole, reads: work.readsIn(first, run.number) })]]
          })
        const cursor = JSON.stringify({ file: file.path, line: bookmark.line, offset: bookmark.offset })
        progressAt.set(manifest, progress)
        yield [...batches, { stream, manifest, cursor }]
      }
      if (bookmark?.whole !== undefined) beforeFile = records
    }
  }

  return {
    items: items(),
    manifestOf: ({ manifest }) => asMarked.get(manifest ?? [])?.() ?? manifest,
    extent: () => (shown && totalBytes !== undefined ? { done: shown.readBytes, total: totalBytes } : undefined),
    acknowledge: (cursors) =>
      Effect.sync(() => {
        const progress = progressAt.get(cursors.at(-1)?.manifest ?? [])
        if (progress && isByRelease) show(progress)
      }),
  }
}
