import { parquetSchema } from "hyparquet"
import { sum } from "../../../domain/counts.ts"
import { dataError } from "../../../domain/load-error.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import type { RowSchema } from "../../../domain/rows/row-schema.ts"
import { figure, printable, quoted } from "../../../domain/text.ts"
import { checkExpansion } from "../archives/expansion.ts"
import type { Seekable, TypedFile, TypedOptions } from "../typed-file.ts"
import { PagedColumn, type Part } from "./column-reader.ts"
import { type Footer, type RowGroup, readFooter } from "./footer.ts"
import { aheadBytes } from "./limits.ts"
import { codecNamed } from "./pages/decompress.ts"
import { PageMemory } from "./pages/page-memory.ts"
import { batchesOf, type Unread } from "./parquet-batches.ts"
import { ReadAhead } from "./read-ahead.ts"
import { refusal } from "./refusals.ts"
import { RowGroupReader } from "./row-group-reader.ts"
import { type Column, columnOf, declaredKinds, type Leaf, repeatedName } from "./schema.ts"

const inColumn = <Result>(file: Seekable, name: string, work: () => Result): Result => {
  try {
    return work()
  } catch (error) {
    throw refusal(error, file.name, `column ${quoted(name)}`)
  }
}

const columnsOf = (file: Seekable, footer: Footer): ReadonlyArray<Column> => {
  const [name, fields] = [printable(file.name), parquetSchema(footer).children]
  if (fields.length === 0) throw dataError(`${name} has no columns.`)
  if (fields.length > maxColumns)
    throw dataError(`${name} has ${figure(fields.length)} columns, and the limit is ${figure(maxColumns)}.`)
  const twice = repeatedName(fields)
  if (twice !== undefined) throw dataError(`${name} has two columns named ${quoted(twice)}. Rename one of them.`)
  return fields.map((field) => inColumn(file, field.element.name, () => columnOf(field)))
}

type Stored = readonly [Column, ReadonlyArray<Part>]

/** Gives each leaf its chunk, and throws unless that can be read. */
const matched = (file: Seekable, columns: ReadonlyArray<Column>, group: RowGroup): ReadonlyArray<Stored> => {
  const chunks = group.chunks().values()
  const partOf = (leaf: Leaf): Part => {
    const chunk = chunks.next().value
    if (chunk?.type !== leaf.physical) throw new Error("it is not stored as the schema says")
    codecNamed(chunk.codec)
    return { leaf, chunk }
  }
  const stored = columns.map((column): Stored => [column, inColumn(file, column.name, () => column.leaves.map(partOf))])
  if (!chunks.next().done) throw new Error("a row group has more columns than the schema")
  return stored
}

/** Small row groups are read whole, many at once. In a large one, each chunk is read by itself. */
const unreadGroups = (
  file: Seekable,
  columns: ReadonlyArray<Column>,
  groups: ReadonlyArray<RowGroup>,
  { maxExpansion }: TypedOptions,
): ReadonlyArray<Unread> => {
  const shared = new ReadAhead(file, file.size)
  const open = async (group: RowGroup): Promise<RowGroupReader> => {
    const stored = matched(file, columns, group)
    const chunks = stored.flatMap(([, parts]) => parts.map(({ chunk }) => chunk))
    const start = chunks.reduce((least, chunk) => Math.min(least, chunk.start), file.size)
    const end = chunks.reduce((most, chunk) => Math.max(most, chunk.end), start)
    const whole = end - start <= aheadBytes ? await shared.read(start, end - start, aheadBytes) : undefined
    const read = async (offset: number, length: number): Promise<Buffer> =>
      whole?.subarray(offset - start, offset - start + length) ?? file.read(offset, length)
    const readers = stored.map(([column, parts]) => {
      const name = `A page of column ${quoted(column.name)} in ${file.name}`
      const memory = new PageMemory((packed, bytes) => checkExpansion(name, packed, bytes, maxExpansion))
      return [column, new PagedColumn(column, parts, group.rows, { read }, memory)] as const
    })
    return new RowGroupReader(file.name, group.rows, readers)
  }
  return groups.map((group) => ({
    rows: group.rows,
    open: () => open(group).catch((error: unknown) => Promise.reject(refusal(error, file.name, "a row group"))),
  }))
}

/** Reads the footer, and refuses what that shows to be unreadable before any row is loaded. */
export const openParquet = async (file: Seekable, options: TypedOptions): Promise<TypedFile> => {
  try {
    const footer = await readFooter(file)
    const columns = columnsOf(file, footer)
    for (const group of footer.groups) if (group.rows > 0) matched(file, columns, group)
    const schema: RowSchema = {
      stream: options.stream,
      notation: options.notation,
      fields: columns.map(({ name }) => name),
      kinds: declaredKinds(columns),
      syntax: "values",
      hasHeader: true,
    }
    return {
      description: "Parquet",
      rows: sum(footer.groups, ({ rows }) => rows),
      batches: (origin, after, say) =>
        batchesOf(unreadGroups(file, columns, footer.groups, options), schema, origin, after, say),
    }
  } catch (error) {
    throw refusal(error, file.name, "its footer")
  }
}
