import { type DataReader, parquetMetadata, type SchemaElement } from "hyparquet"
import { sum } from "../../../domain/counts.ts"
import { dataError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import type { Seekable } from "../typed-file.ts"
import {
  CompressionCodecs,
  deserializeTCompactProtocol,
  ParquetTypes,
  readerOf,
  readVarInt,
  readZigZagBigInt,
} from "./decoders.ts"
import { maxFooterBytes } from "./limits.ts"
import { mebibytes, Unsupported } from "./refusals.ts"

/** The pages of one leaf of the schema in one row group. */
export interface Chunk {
  readonly type: string | undefined
  readonly codec: string
  /** With nulls. */
  readonly values: number
  readonly start: number
  readonly end: number
}

export interface RowGroup {
  readonly rows: number
  /** Decoded on demand: as objects, those of all row groups would take twenty times the footer's size. */
  chunks(): ReadonlyArray<Chunk>
}

export interface Footer {
  readonly schema: Array<SchemaElement>
  readonly groups: ReadonlyArray<RowGroup>
}

/** A Thrift struct. Its fields have the numbers that parquet.thrift gives them. */
type Struct = Readonly<Record<`field_${number}`, unknown>>

const isStruct = (value: unknown): value is Struct => typeof value === "object" && value !== null

const countOf = (value: unknown): number => {
  const count = Number(value)
  if (Number.isSafeInteger(count) && count >= 0) return count
  throw new Error("a size or a position is missing")
}

const encrypted = "says that it is encrypted. Write it again without encryption"

/** Old versions of parquet-mr left the dictionary's header out of a chunk's size. */
const headerSlack = 100

const chunkOf = (column: unknown, fileSize: number): Chunk => {
  if (!isStruct(column)) throw new Error("a column is missing")
  const { field_1: path, field_3: about, field_8: crypto } = column
  if (crypto !== undefined) throw new Unsupported(encrypted)
  if (path instanceof Uint8Array && path.length > 0) throw new Unsupported("points to other files. Load those instead")
  if (!isStruct(about)) throw new Error("a column is missing")
  const [data, dictionary] = [countOf(about.field_9), countOf(about.field_11 ?? 0)]
  const start = dictionary > 0 && dictionary < data ? dictionary : data
  return {
    type: ParquetTypes[countOf(about.field_1)],
    codec: CompressionCodecs[countOf(about.field_4)] ?? `codec ${countOf(about.field_4)}`,
    values: countOf(about.field_5),
    start,
    end: Math.min(fileSize, start + countOf(about.field_7) + headerSlack),
  }
}

const groupAt = (reader: DataReader, fileSize: number): RowGroup => {
  const { view, offset } = reader
  const { field_3: rows }: Struct = deserializeTCompactProtocol(reader)
  return {
    rows: countOf(rows),
    chunks: () => {
      const { field_1: columns }: Struct = deserializeTCompactProtocol({ view, offset })
      if (!Array.isArray(columns)) throw new Error("a row group has no columns")
      return columns.map((column) => chunkOf(column, fileSize))
    },
  }
}

const listAt = <Item>(reader: DataReader, item: () => Item): ReadonlyArray<Item> => {
  const short = reader.view.getUint8(reader.offset++) >> 4
  const items: Array<Item> = []
  for (let left = short === 15 ? readVarInt(reader) : short; left > 0; left--) items.push(item())
  return items
}

const [listType, emptyList, stop] = [9, 0x0c, 0]
const rowGroupsField = 4
const tailBytes = 8

/** Up to the row groups, a footer has only numbers and lists of structs. hyparquet is given that part alone. */
const decode = (footer: Buffer, fileSize: number): Footer => {
  const reader = readerOf(footer)
  for (let field = 0; ; ) {
    const header = footer.readUInt8(reader.offset++)
    field = header >> 4 === 0 ? Number(readZigZagBigInt(reader)) : field + (header >> 4)
    if (field === rowGroupsField) break
    if ((header & 15) === listType) listAt(reader, () => void deserializeTCompactProtocol(reader))
    else readZigZagBigInt(reader)
  }
  const head = Buffer.concat([footer.subarray(0, reader.offset), Buffer.of(emptyList, stop), Buffer.from("sizePAR1")])
  head.writeUInt32LE(head.length - tailBytes, head.length - tailBytes)
  const { schema, num_rows: declared } = parquetMetadata(head, { geoparquet: false })
  const groups = listAt(reader, () => groupAt(reader, fileSize))
  // Some writers leave the total at 0.
  if (declared !== 0n && countOf(declared) !== sum(groups, ({ rows }) => rows))
    throw new Error("its counts of rows disagree")
  return { schema, groups }
}

/** Enough for most footers, so that one read finds both their length and their content. */
const firstReadBytes = 2 ** 18

export const readFooter = async (file: Seekable): Promise<Footer> => {
  const last = (bytes: number): Promise<Buffer> => file.read(file.size - bytes, bytes)
  const tail = await last(Math.min(file.size, firstReadBytes))
  const magic = tail.subarray(-4).toString("latin1")
  if (magic === "PARE") throw new Unsupported(encrypted)
  if (magic !== "PAR1" || file.size < 4 + tailBytes) {
    throw dataError(
      `${printable(file.name)} is cut off: it does not end as a Parquet file does. If it is still being written or copied, wait for that.`,
    )
  }
  const length = tail.readUInt32LE(tail.length - tailBytes) + tailBytes
  if (length > file.size) throw new Error("it is longer than the file")
  if (length > maxFooterBytes) {
    throw new Unsupported(
      `has ${mebibytes(length)}, and the limit is ${mebibytes(maxFooterBytes)}. Write it again with larger row groups`,
    )
  }
  return decode((length > tail.length ? await last(length) : tail).subarray(-length, -tailBytes), file.size)
}
