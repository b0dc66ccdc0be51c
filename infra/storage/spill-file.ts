import { RowBatch } from "../../domain/rows/row-batch.ts"
import { ScratchFile } from "./scratch-file.ts"

/** A temporary file for batches that must leave memory until their cursor comes. */
export class SpillFile {
  #opened: Promise<ScratchFile> | undefined
  /** Each change waits for the one before. */
  #file: Promise<ScratchFile> | undefined
  #batches = 0

  /** Writes a batch's records and cells, and gives the way to read them back. The cells of its envelope are left out. */
  async put(batch: RowBatch): Promise<() => Promise<RowBatch>> {
    const { storage, fields, length, bytes, place } = batch
    const { schema, origin, width } = storage
    const [from, to] = [batch.cellOf(0), batch.cellOf(length)]
    const [start = 0, end = 0] = [storage.bounds[2 * from], storage.bounds[2 * (to - width) + 1]]
    const cells = to - from
    const content = Buffer.concat([
      Buffer.from(storage.bounds.buffer, storage.bounds.byteOffset + 8 * from, 8 * cells),
      storage.forms.subarray(from, to),
      storage.data.subarray(start, end),
    ])
    this.#batches++
    let position = 0
    const file = await this.#change((scratch) => {
      position = scratch.length
      return scratch.append(content)
    })

    return async () => {
      const [table, data] = [Buffer.allocUnsafeSlow(9 * cells), Buffer.allocUnsafeSlow(end)]
      const bytesRead =
        (await file.readInto(table, position)) + (await file.readInto(data.subarray(start), position + table.length))
      if (bytesRead !== table.length + end - start) throw new Error("A temporary file has been cut short.")
      const { buffer } = table
      const [bounds, numbers] = [new Int32Array(buffer, 0, 2 * cells), new Float64Array(buffer, 0, cells)]
      const forms = new Uint8Array(buffer, 8 * cells)
      const restored = { schema, origin, width, data, forms, bounds, numbers, flaws: new Map(), buffers: [] }
      return new RowBatch(restored, fields, 0, length, bytes, place)
    }
  }

  /** Says that so many batches will not be read again. Once none is left, their room is used anew. */
  forget(batches: number): void {
    this.#batches -= batches
    // If it fails, so does the next change.
    if (this.#batches === 0 && batches > 0) this.#change((scratch) => scratch.empty()).catch(() => {})
  }

  #change(change: (scratch: ScratchFile) => Promise<void>): Promise<ScratchFile> {
    this.#opened ??= ScratchFile.create()
    this.#file = (this.#file ?? this.#opened).then((scratch) => change(scratch).then(() => scratch))
    return this.#file
  }

  async close(): Promise<void> {
    await this.#opened?.then((file) => file.close()).catch(() => {})
  }
}
