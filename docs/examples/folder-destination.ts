import { mkdir, rename, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Effect } from "effect"
import { type Row, toJson } from "loadledger"
import { attempt, type Batch, type Destination, dataError, mapStage, type RowBatch, rowsIn } from "loadledger/effect"

/** The rename is atomic, so a kill never leaves half a file under a row's name. */
const save = async (folder: string, stream: string, row: Row): Promise<void> => {
  if (typeof row.id !== "string" && typeof row.id !== "number") throw dataError("Each row needs an id.")
  const path = join(folder, `${encodeURIComponent(`${stream} ${row.id}`)}.json`)
  await writeFile(`${path}.part`, toJson(row), { flush: true })
  await rename(`${path}.part`, path)
}

/** A JSON file for each row, named by its stream and its `id`. A row that comes again after a kill replaces itself. */
export const jsonFolder = (folder: string): Destination => ({
  open: (load) =>
    Effect.succeed({
      into: folder,
      appendsRereads: true,
      start: () => Effect.asVoid(attempt(() => mkdir(folder, { recursive: true }))),
      stages: mapStage({
        name: load.taskName("save"),
        reaches: "complete",
        map: (batch: Batch<RowBatch>) =>
          attempt(async () => {
            for (const row of rowsIn(load, batch)) await save(folder, batch.stream, row)
          }),
      }),
    }),
})
