import type { ScratchFile } from "../../storage/scratch-file.ts"
import { CellOutput, Flaw } from "./cells/cell-output.ts"
import type { ColumnReader } from "./column-reader.ts"

/** Before its bytes, a cell has its length in four bytes, its form and its flaw. */
const headBytes = 6
const writtenAtOnce = 2 ** 19

/** A column's cells, read back from a temporary file a few at a time. */
class SpilledColumn implements ColumnReader {
  /** What it holds is planned for, and spilling it again would free nothing. */
  readonly heldBytes = 0
  readonly #file: ScratchFile
  readonly #rows: number
  readonly #usual: Buffer
  #data: Buffer
  #offset: number
  #at = 0

  constructor(file: ScratchFile, offset: number, rows: number, bufferBytes: number) {
    this.#file = file
    this.#offset = offset
    this.#rows = rows
    this.#data = this.#usual = Buffer.allocUnsafeSlow(bufferBytes)
  }

  async prepare(row: number): Promise<number> {
    this.#offset += this.#at
    this.#at = 0
    let length = await this.#file.readInto((this.#data = this.#usual), this.#offset)
    if (this.#endOfCell(0) > length)
      length = await this.#file.readInto((this.#data = Buffer.allocUnsafeSlow(this.#endOfCell(0))), this.#offset)
    let ready = row
    for (let at = 0; ready < this.#rows && at + headBytes <= length && (at = this.#endOfCell(at)) <= length; ) ready++
    if (ready === row) throw new Error("its temporary file has been cut short")
    return ready
  }

  write(out: CellOutput): number {
    const [data, at] = [this.#data, this.#at]
    out.bytes(data, at + headBytes, (this.#at = this.#endOfCell(at)))
    out.flaw = data[at + 5] ?? Flaw.none
    return data[at + 4] ?? 0
  }

  close(): void {}

  #endOfCell(at: number): number {
    return at + headBytes + this.#data.readUInt32LE(at)
  }
}

/** Decodes the rest of a column into a temporary file, so that its pages need not stay in memory beside the others'. */
export const spill = async (
  column: ColumnReader,
  [from, rows]: readonly [from: number, rows: number],
  file: ScratchFile,
  bufferBytes: number,
): Promise<ColumnReader> => {
  const [out, offset] = [new CellOutput(), file.length]
  for (let row = from, ready = from; row < rows; ) {
    if (row === ready) ready = await column.prepare(row)
    for (; row < ready && out.length < writtenAtOnce; row++) {
      const start = (out.rowStart = out.length)
      out.reserve(headBytes)
      out.length += headBytes
      out.flaw = Flaw.none
      const form = column.write(out)
      out.data.writeUInt32LE(out.length - start - headBytes, start)
      out.data[start + 4] = form
      out.data[start + 5] = out.flaw
    }
    await file.append(out.data.subarray(0, out.length))
    out.length = 0
  }
  column.close()
  return new SpilledColumn(file, offset, rows, bufferBytes)
}
