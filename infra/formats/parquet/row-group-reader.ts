import { sum } from "../../../domain/counts.ts"
import type { Cells } from "../../../domain/rows/cells.ts"
import { quoted } from "../../../domain/text.ts"
import { ScratchFile } from "../../storage/scratch-file.ts"
import { type CellOutput, Flaw, flawReasons } from "./cells/cell-output.ts"
import { type ColumnReader, PagedColumn } from "./column-reader.ts"
import { aheadBytes, heldBytes } from "./limits.ts"
import { refusal } from "./refusals.ts"
import type { Column } from "./schema.ts"
import { spill } from "./spilled-column.ts"

interface Slot {
  readonly name: string
  reader: ColumnReader
  /** The first row that it does not have in memory. */
  ready: number
}

/** Reads the columns of a row group side by side, so that memory depends on its pages and not on its rows. */
export class RowGroupReader {
  readonly #fileName: string
  readonly #rows: number
  readonly #slots: ReadonlyArray<Slot>
  #scratch: ScratchFile | undefined
  #row = 0
  #ready = 0

  constructor(fileName: string, rows: number, columns: ReadonlyArray<readonly [Column, PagedColumn]>) {
    this.#fileName = fileName
    this.#rows = rows
    this.#slots = columns.map(([{ name }, reader]) => ({ name, reader, ready: 0 }))
    const storedBytes = sum(columns, ([, reader]) => reader.storedBytes)
    for (const [, reader] of columns) reader.sharedAmong = storedBytes
  }

  /** Whether the next row can be written without `prepare`. */
  get isReady(): boolean {
    return this.#row < this.#ready
  }

  get hasSpilled(): boolean {
    return this.#scratch !== undefined
  }

  async prepare(): Promise<void> {
    let held = sum(this.#slots, ({ reader }) => reader.heldBytes)
    for (const slot of this.#slots) {
      if (slot.ready > this.#row) continue
      held -= slot.reader.heldBytes
      try {
        slot.ready = await slot.reader.prepare(this.#row)
        if (held + slot.reader.heldBytes > heldBytes) await this.#spill(slot)
      } catch (error) {
        throw this.#refusal(error, slot)
      }
      held += slot.reader.heldBytes
    }
    this.#ready = Math.min(...this.#slots.map(({ ready }) => ready))
  }

  /** Writes the next row. Returns why it is bad, if it is. */
  write(out: CellOutput, cells: Cells): string | undefined {
    let reason: string | undefined
    let field = 0
    out.rowStart = out.length
    for (const slot of this.#slots) {
      const start = out.length
      out.flaw = Flaw.none
      try {
        cells.set(field++, slot.reader.write(out), start, out.length)
      } catch (error) {
        throw this.#refusal(error, slot)
      }
      if (out.flaw !== Flaw.none) reason ??= `column ${quoted(slot.name)} ${flawReasons[out.flaw]}`
    }
    this.#row++
    return reason
  }

  async close(): Promise<void> {
    for (const { reader } of this.#slots) reader.close()
    await this.#scratch?.close()
  }

  async #spill(slot: Slot): Promise<void> {
    const { reader } = slot
    if (!(reader instanceof PagedColumn)) return
    reader.sharedAmong = reader.storedBytes
    this.#scratch ??= await ScratchFile.create()
    const bufferBytes = Math.min(2 ** 18, Math.ceil(aheadBytes / this.#slots.length))
    slot.reader = await spill(reader, [this.#row, this.#rows], this.#scratch, bufferBytes)
    slot.ready = await slot.reader.prepare(this.#row)
  }

  #refusal(error: unknown, { name }: Slot): Error {
    return refusal(error, this.#fileName, `column ${quoted(name)}`)
  }
}
