import { type Cells, envelopeCell, Form, isNumeric } from "./cells.ts"
import { PooledBuffer } from "./pooled-buffer.ts"
import { headCells, Operation, type Origin, RowBatch, type RowStorage } from "./row-batch.ts"
import type { RowSchema } from "./row-schema.ts"

/** Bytes that rows may point into, in place of a copy, and how many records they hold. */
export interface Lent {
  readonly data: Buffer
  readonly buffer: PooledBuffer | undefined
  readonly records: number
}

const leastBytes = 2 ** 12

/** A line end. */
const maxGap = 2

/** Copies so many cells into a storage, whose bytes are `shift` further on. */
const putCells = (cells: Cells, from: number, count: number, storage: RowStorage, to: number, shift: number): void => {
  const { forms: given, starts, ends } = cells
  const { forms, bounds } = storage
  for (let field = from, cell = to; field < from + count; field++, cell++) {
    const form = given[field] ?? Form.absent
    forms[cell] = form
    if (isNumeric(form)) storage.numbers[cell] = cells.numbers[field] ?? 0
    else {
      bounds[2 * cell] = (starts[field] ?? 0) + shift
      bounds[2 * cell + 1] = (ends[field] ?? 0) + shift
    }
  }
}

/** Gathers records into batches. It never moves a row: when one storage is full or too narrow, it begins another. */
export class RowBuilder {
  readonly schema: RowSchema
  readonly origin: Origin
  /** The size that each new storage doubles towards. */
  maxBytes: number = 2 ** 19
  readonly #lent: Lent | undefined
  readonly #envelope: number
  #storage: RowStorage | undefined
  #fields: ReadonlyArray<string> = []
  #ended: Array<readonly [storage: RowStorage, offset: number, length: number, bytes: number]> = []
  #capacity = 0
  #rows = 0
  #used = 0
  #lastEnd = 0
  /** The bytes that belong at the end of the storage, and have not been copied there yet. */
  #uncopied: Buffer | undefined
  #uncopiedFrom = 0
  /** What no batch has yet: the first row, and the bytes from there on. */
  #first = 0
  #bytes = 0

  constructor(schema: RowSchema, origin: Origin, lent?: Lent) {
    this.schema = schema
    this.origin = origin
    this.#lent = lent
    this.#envelope = schema.envelope?.length ?? 0
  }

  /**
   * Adds a row whose cells point into `data`, between `from` and `to`. Its record may be only part of that. Those bytes
   * must stay as they are until the next `take` or `copyAll`.
   */
  add(
    data: Buffer,
    from: number,
    to: number,
    cells: Cells,
    position: number,
    operation: number = Operation.put,
    recordStart: number = from,
    recordEnd: number = to,
  ): void {
    const known = this.schema.fields.length
    const head = headCells + this.#envelope
    const storage = this.#roomFor(to - from, head + known)
    const { forms, bounds, numbers, width } = storage
    const shift = this.#lent ? 0 : this.#borrow(data, from, to)
    const first = this.#rows++ * width
    // Whatever lies between lent records is held with them.
    this.#bytes += this.#lent && this.#lastEnd > 0 ? to - this.#lastEnd : to - from + 1
    this.#lastEnd = to
    forms[first] = operation
    bounds[2 * first] = recordStart + shift
    bounds[2 * first + 1] = recordEnd + shift
    forms[first + 1] = Form.absent
    numbers[first + 1] = position

    const filled = operation > Operation.delete ? head : head + known
    if (head > headCells) putCells(cells, envelopeCell(0), head - headCells, storage, first + headCells, shift)
    putCells(cells, 0, filled - head, storage, first + head, shift)
    for (let offset = filled; offset < width; offset++) forms[first + offset] = Form.absent
  }

  /** Says why the row that was added last is bad. */
  blame(flaw: string): void {
    this.#storage?.flaws.set(this.#rows - 1, flaw)
  }

  /** The rows that were added since the last call. */
  take(): ReadonlyArray<RowBatch> {
    this.#endBatch()
    if (this.#fields.length !== this.schema.fields.length) this.#fields = [...this.schema.fields]
    return this.#ended.splice(0).map(([storage, ...window]) => new RowBatch(storage, this.#fields, ...window))
  }

  /** A batch without rows, which says that its stream is there. */
  none(): RowBatch {
    const width = headCells + this.#envelope
    return new RowBatch(this.#storageOf(Buffer.alloc(0), 0, width, []), [...this.schema.fields], 0, 0, 0)
  }

  /** Lets go of its memory. The batches that it gave keep theirs. */
  close(): void {
    this.#endBatch()
    for (const buffer of this.#storage?.buffers ?? []) buffer.letGo()
    this.#storage = undefined
  }

  /** Neighbours are copied together, which costs far less. Returns how far the bytes will have moved. */
  #borrow(data: Buffer, from: number, to: number): number {
    const gap = from - this.#lastEnd
    if (data === this.#uncopied && gap >= 0 && gap <= maxGap) this.#used += gap
    else {
      this.copyAll()
      this.#uncopied = data
      this.#uncopiedFrom = from
    }
    return (this.#used += to - from) - to
  }

  /** Takes the bytes of the rows so far, which may change from then on. */
  copyAll(): void {
    const [from, to] = [this.#uncopiedFrom, this.#lastEnd]
    if (this.#storage) this.#uncopied?.copy(this.#storage.data, this.#used - (to - from), from, to)
    this.#uncopied = undefined
  }

  #endBatch(): void {
    this.copyAll()
    const storage = this.#storage
    if (!storage || this.#rows === this.#first) return
    for (const buffer of storage.buffers) buffer.hold()
    this.#ended.push([storage, this.#first, this.#rows - this.#first, this.#bytes])
    this.#first = this.#rows
    this.#bytes = 0
  }

  #roomFor(bytes: number, width: number): RowStorage {
    const storage = this.#storage
    const fits = storage && this.#rows < this.#capacity && width <= storage.width
    return fits && (this.#lent || this.#used + maxGap + bytes <= storage.data.length)
      ? storage
      : this.#begin(bytes, width)
  }

  #begin(bytes: number, needed: number): RowStorage {
    const [before, lent] = [this.#storage, this.#lent]
    const isWider = before !== undefined && needed > before.width
    // Fields that keep appearing must not cost a storage each.
    const width = isWider ? Math.ceil(needed * 1.25) : needed
    const rowBytes = this.#rows > 0 ? this.#used / this.#rows : bytes
    const size = Math.min(this.maxBytes, before && !isWider ? 4 * before.data.length : leastBytes)
    const rows = lent ? lent.records : Math.ceil((1.1 * size) / Math.max(1, rowBytes))
    this.close()
    const own = lent ? lent.buffer?.hold() : new PooledBuffer(Math.max(size, bytes))
    this.#capacity = Math.max(1, Math.min(rows, Math.floor(this.maxBytes / 4 / width)))
    this.#rows = this.#first = this.#used = 0
    this.#storage = this.#storageOf(lent?.data ?? own?.data ?? Buffer.alloc(0), this.#capacity, width, own ? [own] : [])
    return this.#storage
  }

  #storageOf(data: Buffer, rows: number, width: number, buffers: ReadonlyArray<PooledBuffer>): RowStorage {
    const count = rows * width
    const cells = new PooledBuffer(9 * count)
    const { buffer } = cells.data
    return {
      schema: this.schema,
      origin: this.origin,
      data,
      forms: new Uint8Array(buffer, 8 * count, count),
      bounds: new Int32Array(buffer, 0, 2 * count),
      numbers: new Float64Array(buffer, 0, count),
      width,
      flaws: new Map(),
      buffers: [...buffers, cells],
    }
  }
}
