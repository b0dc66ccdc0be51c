import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from "../../../../domain/rows/ascii.ts"
import { Form } from "../../../../domain/rows/cells.ts"
import type { LeafCursor } from "../pages/leaf-cursor.ts"
import { type Leaf, type Levels, leavesOf, onlyLeafOf, type Shape } from "../schema.ts"
import { type CellOutput, Flaw } from "./cell-output.ts"

type CursorOf = (leaf: Leaf) => LeafCursor
type Cursors = ReadonlyArray<LeafCursor>
type JsonWriter = (out: CellOutput) => void

/** Writes a column's value in the next row, and returns its form. */
export type CellWriter = (out: CellOutput) => number

const disagreement = (): Error => new Error("its fields disagree")

/** Something that is null or empty has one entry in each of its leaves. Passes them if it is. */
const passMissing = (cursors: Cursors, { definition }: Levels): boolean => {
  if ((cursors[0]?.definition ?? 0) >= definition) return false
  for (const cursor of cursors) {
    if (cursor.definition >= definition || cursor.definition < 0) throw disagreement()
    cursor.advance()
  }
  return true
}

const nextRepetition = (cursors: Cursors): number => {
  const repetition = cursors[0]?.repetition ?? 0
  for (const cursor of cursors) if (cursor.repetition !== repetition) throw disagreement()
  return repetition
}

const writeItems = (out: CellOutput, cursors: Cursors, levels: Levels, item: JsonWriter): void => {
  if (passMissing(cursors, levels)) return
  for (item(out); nextRepetition(cursors) === levels.repetition; item(out)) out.byte(COMMA)
}

const valueWriter = ({ type }: Leaf, cursor: LeafCursor): JsonWriter => {
  const write = type.inJson ?? type.write
  return (out) => {
    const value = cursor.value()
    const isQuoted = type.isQuoted?.(value)
    if (isQuoted) out.byte(QUOTE)
    write(value, out)
    if (isQuoted) out.byte(QUOTE)
    cursor.advance()
  }
}

const structWriter = (fields: ReadonlyArray<readonly [string, Shape]>, cursorOf: CursorOf): JsonWriter => {
  const members = fields.map(([name, shape], index) => ({
    label: Buffer.from(`${index === 0 ? "{" : ","}${JSON.stringify(name)}:`),
    write: jsonWriter(shape, cursorOf),
  }))
  return (out) => {
    for (const { label, write } of members) {
      out.bytes(label, 0, label.length)
      write(out)
    }
    out.byte(CLOSE_BRACE)
  }
}

/** JSON's keys are strings, so a key of another type becomes its own JSON as a string. */
const mapWriter = (cursors: Cursors, levels: Levels, key: JsonWriter, value: JsonWriter): JsonWriter => {
  const keys = new Set<string>()
  const entry: JsonWriter = (out) => {
    const start = out.length
    key(out)
    const json = out.data.toString("utf8", start, out.length)
    const name = json.startsWith('"') ? json : JSON.stringify(json)
    if (json === "null") out.flaw = Flaw.nullKey
    else if (keys.size === keys.add(name).size) out.flaw = Flaw.repeatedKey
    if (name !== json) {
      out.length = start
      out.text(name)
    }
    out.byte(COLON)
    value(out)
  }
  return (out) => {
    keys.clear()
    out.byte(OPEN_BRACE)
    writeItems(out, cursors, levels, entry)
    out.byte(CLOSE_BRACE)
  }
}

const jsonWriter = (shape: Shape, cursorOf: CursorOf): JsonWriter => {
  if (shape.is === "value") return valueWriter(shape.leaf, cursorOf(shape.leaf))
  if (shape.is === "struct") return structWriter(shape.fields, cursorOf)
  const [cursors, { levels }] = [leavesOf(shape).map(cursorOf), shape]
  if (shape.is === "map")
    return mapWriter(cursors, levels, jsonWriter(shape.key, cursorOf), jsonWriter(shape.value, cursorOf))
  const inner = jsonWriter(shape.is === "list" ? shape.item : shape.inner, cursorOf)
  if (shape.is === "optional") return (out) => (passMissing(cursors, levels) ? out.ascii("null") : inner(out))
  return (out) => {
    out.byte(OPEN_BRACKET)
    writeItems(out, cursors, levels, inner)
    out.byte(CLOSE_BRACKET)
  }
}

const flatWriter = ({ definition, type: { write } }: Leaf, cursor: LeafCursor): CellWriter => {
  return (out) => {
    const form = cursor.definition < definition ? Form.null : write(cursor.value(), out)
    cursor.advance()
    return form
  }
}

/** Puts a column's values together from the entries of its leaves. A nested one becomes JSON. */
export const cellWriter = (shape: Shape, cursorOf: CursorOf): CellWriter => {
  const leaf = onlyLeafOf(shape)
  if (leaf) return flatWriter(leaf, cursorOf(leaf))
  const cursors = leavesOf(shape).map(cursorOf)
  const write = jsonWriter(shape.is === "optional" ? shape.inner : shape, cursorOf)
  return (out) => {
    if (nextRepetition(cursors) !== 0) throw disagreement()
    if (shape.is === "optional" && passMissing(cursors, shape.levels)) return Form.null
    write(out)
    return Form.nested
  }
}
