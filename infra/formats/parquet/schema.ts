import type { ParquetType, SchemaElement, SchemaTree } from "hyparquet"
import { Kind } from "../../../domain/rows/kinds.ts"
import { maxNesting } from "../../../domain/rows/limits.ts"
import { quoted } from "../../../domain/text.ts"
import type { ValueType } from "./cells/cell-output.ts"
import { valueTypeOf } from "./cells/value-types.ts"
import { Unsupported } from "./refusals.ts"

/** How many of the fields down to one may be missing, and how many of them repeat. */
export interface Levels {
  readonly definition: number
  readonly repetition: number
}

/** A field that holds values and no other fields. Each is stored apart from the others. */
export interface Leaf extends Levels {
  readonly physical: ParquetType
  /** Of a value in bytes, if they are all alike. */
  readonly width: number | undefined
  readonly type: ValueType
}

/** What a field's values are, once the wrappers of lists and maps are taken off. */
export type Shape =
  | { readonly is: "value"; readonly leaf: Leaf }
  | { readonly is: "optional"; readonly levels: Levels; readonly inner: Shape }
  | { readonly is: "struct"; readonly fields: ReadonlyArray<readonly [name: string, shape: Shape]> }
  | { readonly is: "list"; readonly levels: Levels; readonly item: Shape }
  | { readonly is: "map"; readonly levels: Levels; readonly key: Shape; readonly value: Shape }

export interface Column {
  readonly name: string
  /** 0 for the null type. */
  readonly kind: number
  readonly shape: Shape
  /** In the order of their chunks. */
  readonly leaves: ReadonlyArray<Leaf>
}

/** In the order of their chunks. */
export const leavesOf = (shape: Shape): ReadonlyArray<Leaf> => {
  if (shape.is === "value") return [shape.leaf]
  if (shape.is === "struct") return shape.fields.flatMap(([, field]) => leavesOf(field))
  if (shape.is === "map") return [...leavesOf(shape.key), ...leavesOf(shape.value)]
  return leavesOf(shape.is === "list" ? shape.item : shape.inner)
}

/** The leaf of a column that is not nested. */
export const onlyLeafOf = (shape: Shape): Leaf | undefined => {
  const inner = shape.is === "optional" ? shape.inner : shape
  return inner.is === "value" ? inner.leaf : undefined
}

export const repeatedName = (fields: ReadonlyArray<SchemaTree>): string | undefined => {
  const names = new Set<string>()
  return fields.map(({ element }) => element.name).find((name) => names.size === names.add(name).size)
}

const widths: Partial<Record<ParquetType, number>> = { BOOLEAN: 1, INT32: 4, INT64: 8, INT96: 12, FLOAT: 4, DOUBLE: 8 }

const leafOf = (element: SchemaElement, levels: Levels): Leaf => {
  const { type: physical, type_length: length = 0 } = element
  if (!physical) throw new Unsupported("has a field without a type, or a struct without fields")
  const width = physical === "FIXED_LEN_BYTE_ARRAY" ? length : widths[physical]
  if (width !== undefined && width < 1) throw new Error("its values have no length")
  return { ...levels, physical, width, type: valueTypeOf(element, width) }
}

const isRepeated = ({ element }: SchemaTree): boolean => element.repetition_type === "REPEATED"

const repeated = ({ definition, repetition }: Levels): Levels => ({
  definition: definition + 1,
  repetition: repetition + 1,
})

/** Older writers left out the group around a list's item. These are the format's rules for telling. */
const itemOf = (list: SchemaTree, entry: SchemaTree, levels: Levels): Shape => {
  const [only, second] = entry.children
  const isNamedAsItem = ["array", `${list.element.name}_tuple`].includes(entry.element.name)
  return !only || second || isRepeated(only) || isNamedAsItem ? contentOf(entry, levels) : shapeOf(only, levels)
}

const collectionOf = (field: SchemaTree, outer: Levels): Shape | undefined => {
  const annotation = field.element.logical_type?.type ?? field.element.converted_type
  const [entry, other] = field.children
  if (annotation === "VARIANT") throw new Unsupported("has the type VARIANT, which is not supported. Write it as JSON")
  if (!entry || other || !isRepeated(entry)) return undefined
  const levels = repeated(outer)
  if (annotation === "LIST") return { is: "list", levels, item: itemOf(field, entry, levels) }
  const [key, value, third] = entry.children
  if ((annotation !== "MAP" && annotation !== "MAP_KEY_VALUE") || !key || third) return undefined
  return value
    ? { is: "map", levels, key: shapeOf(key, levels), value: shapeOf(value, levels) }
    : { is: "list", levels, item: shapeOf(key, levels) }
}

const structOf = ({ children }: SchemaTree, levels: Levels): Shape => {
  const twice = repeatedName(children)
  if (twice !== undefined) throw new Unsupported(`has two fields named ${quoted(twice)}. Rename one of them`)
  return { is: "struct", fields: children.map((child) => [child.element.name, shapeOf(child, levels)]) }
}

const contentOf = (field: SchemaTree, levels: Levels): Shape => {
  if (field.path.length > maxNesting)
    throw new Unsupported(`is nested more than ${maxNesting} deep, which is the limit`)
  if (field.children.length === 0) return { is: "value", leaf: leafOf(field.element, levels) }
  return collectionOf(field, levels) ?? structOf(field, levels)
}

const shapeOf = (field: SchemaTree, outer: Levels): Shape => {
  if (isRepeated(field)) return { is: "list", levels: repeated(outer), item: contentOf(field, repeated(outer)) }
  if (field.element.repetition_type === "REQUIRED") return contentOf(field, outer)
  if (field.element.repetition_type !== "OPTIONAL") throw new Error("a field does not say whether it may be null")
  const levels = { ...outer, definition: outer.definition + 1 }
  return { is: "optional", levels, inner: contentOf(field, levels) }
}

const kindOf = (shape: Shape): number => onlyLeafOf(shape)?.type.kind ?? Kind.json

export const columnOf = (field: SchemaTree): Column => {
  const shape = shapeOf(field, { definition: 0, repetition: 0 })
  return { name: field.element.name, kind: kindOf(shape), shape, leaves: leavesOf(shape) }
}

/** The kinds of the columns, and of the members of structs under paths such as `a__b`. The null type has none. */
export const declaredKinds = (columns: ReadonlyArray<Column>): ReadonlyMap<string, number> => {
  const kinds = new Map<string, number>()
  const addMembers = (parent: string, shape: Shape): void => {
    const inner = shape.is === "optional" ? shape.inner : shape
    for (const [name, member] of inner.is === "struct" ? inner.fields : []) {
      const [path, kind] = [`${parent}__${name}`, kindOf(member)]
      // Two members may have one path, and then neither speaks for the other.
      kinds.set(path, (kinds.get(path) ?? kind) === kind ? kind : 0)
      addMembers(path, member)
    }
  }
  for (const { name, shape } of columns) addMembers(name, shape)
  for (const { name, kind } of columns) kinds.set(name, kind)
  return new Map([...kinds].filter(([, kind]) => kind !== 0))
}
