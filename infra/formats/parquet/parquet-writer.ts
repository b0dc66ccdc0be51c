import { ByteWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer"
import type { Layout } from "../../tables/policy.ts"
import type { Encoder, OutputFormat } from "../output-format.ts"
import { textRowsOf } from "../text-rows.ts"
import { type Extent, extended, type ParquetType, parquetTypeOf } from "./parquet-types.ts"

interface Vector {
  readonly name: string
  readonly type: ParquetType
  readonly values: ReadonlyArray<string | null>
}

type RowGroup = ReadonlyArray<Vector>

const schemaOf = (group: RowGroup): Array<SchemaElement> => [
  { name: "root", num_children: group.length },
  ...group.map(({ name, type }): SchemaElement => ({ ...type.element, name, repetition_type: "OPTIONAL" })),
]

/** Readers know JSON by its converted type. The writer learns of it last, since it would serialise the text again. */
const forFooter = (element: SchemaElement): SchemaElement =>
  element.logical_type?.type === "JSON" ? { ...element, converted_type: "JSON" } : element

const openFile = (): Encoder<RowGroup> => {
  const writer = new ByteWriter()
  let file: ParquetWriter | undefined
  // The writer's `offset` goes on counting, so the footer's positions are those in the whole file.
  const drain = (): ReadonlyArray<Uint8Array> => {
    const bytes = new Uint8Array(writer.getBuffer())
    writer.index = 0
    return [bytes]
  }
  return {
    write: async (group) => {
      file ??= new ParquetWriter({ writer, schema: schemaOf(group) })
      const columnData = group.map(({ name, type, values }) => ({
        name,
        data: values.map((value) => (value === null ? null : type.convert(value))),
      }))
      await file.write({ columnData, rowGroupSize: Infinity })
      return drain()
    },
    close: () => {
      if (!file) return []
      file.schema = file.schema.map(forFooter)
      void file.finish()
      return drain()
    },
  }
}

/** A row group for each batch, compressed with Snappy. A decimal that needs more places widens its column. */
export const parquet = (): OutputFormat<RowGroup> => {
  const extentsOf = new WeakMap<Layout, Map<string, Extent>>()
  return {
    extension: "parquet",
    contentType: "application/vnd.apache.parquet",
    prepare: (layout, batches) => {
      const extents = extentsOf.get(layout) ?? new Map<string, Extent>()
      extentsOf.set(layout, extents)
      const { columns, rows, bad } = textRowsOf(layout, batches)
      const all = rows.flat()
      const body = columns.map(({ name, type }, at): Vector => {
        const values = all.map((row) => row[at] ?? null)
        const extent = extended(extents.get(name) ?? { whole: 0, scale: 0 }, type, values)
        extents.set(name, extent)
        return { name, values, type: parquetTypeOf(type, extent) }
      })
      return { signature: JSON.stringify(schemaOf(body)), body, rows: all.length, bad }
    },
    open: openFile,
  }
}
