import { usageError } from "../../../domain/load-error.ts"
import { Form } from "../../../domain/rows/cells.ts"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { type Column, declaredColumn } from "../../tables/column.ts"
import { existingColumns, GrowingColumns } from "../../tables/growing-columns.ts"
import type { Binding, Changed, Found, Layout, Misfits, Shape, Slot } from "../../tables/policy.ts"
import { runsOf } from "../../tables/write-blocks.ts"
import { columnsOf, deletedAt, isMetadata, metadata, type Property, type SingerColumns, typeFor } from "./columns.ts"
import type { SingerConfig } from "./config.ts"
import { type PrimaryKey, refusalOfLaterKey } from "./key-change.ts"
import { envelope, type SingerSchema, singerSchemaOf } from "./messages.ts"
import { columnNameOf } from "./names.ts"
import { NarrowColumns } from "./narrow-columns.ts"
import { jsonTypesOf, sqlTypeOf } from "./types.ts"
import { validator } from "./validate.ts"
import { valueFor } from "./values.ts"

const mostNamed = 20

const metadataSlots = ({ storage }: RowBatch, startedAtMs: number): ReadonlyArray<Slot> => {
  const now = new Date()
  return [
    { column: metadata.receivedAt, constant: now.toISOString() },
    { column: metadata.batchedAt, constant: now.toISOString() },
    { column: metadata.sequence, constant: String(now.getTime()) },
    { column: metadata.syncStartedAt, constant: String(startedAtMs) },
    { column: metadata.version, field: envelope.version, constant: storage.origin.constants?.version },
    { column: metadata.extractedAt, field: envelope.timeExtracted },
  ]
}

const isOpen = ({ properties }: SingerSchema): boolean => Object.keys(properties).length === 0

/** The properties that rows are merged by. What the user has asked for outranks the SCHEMA. */
export const keyOf = (schema: SingerSchema, { stream, mode, key }: Found): ReadonlyArray<string> => {
  const unknown = key?.find((name) => !isOpen(schema) && !Object.hasOwn(schema.properties, name))
  if (unknown !== undefined)
    throw usageError(`--key names ${quoted(unknown)}, which the SCHEMA of ${quoted(stream)} lacks.`)
  return key ?? (mode === "append" ? [] : schema.keyProperties)
}

const noColumns: SingerColumns = { properties: [], required: [], shape: { columns: [] } }

/** A stream's columns, under one SCHEMA after another. They are added and widened, and never dropped or narrowed. */
export class SingerLayout implements Layout {
  readonly #config: SingerConfig
  readonly #found: Found
  readonly #primaryKey: PrimaryKey | undefined
  readonly #startedAtMs: number
  readonly #narrow: NarrowColumns
  /** By name: the table's columns, with what this run has added to them and widened. */
  readonly #known: Map<string, Column>
  readonly #dropped = new Set<string>()
  #hasUnmarked = false
  #firstKey: ReadonlyArray<string> | undefined
  #schema: SingerSchema | undefined
  /** For a schema that declares no properties. */
  #growing: GrowingColumns | undefined
  #columns = noColumns

  constructor(config: SingerConfig, found: Found, primaryKey: PrimaryKey | undefined, startedAtMs: number) {
    this.#config = config
    this.#found = found
    this.#primaryKey = primaryKey
    this.#startedAtMs = startedAtMs
    const existing = existingColumns(found)
    this.#known = new Map(existing.map((column) => [column.name, column]))
    this.#narrow = new NarrowColumns(existing, config.interpret_content_encoding)
  }

  get shape(): Shape {
    return this.#columns.shape
  }

  bind(batches: ReadonlyArray<RowBatch>): ReadonlyArray<Binding> {
    return runsOf(batches, (last, next) => singerSchemaOf(last) === singerSchemaOf(next)).flatMap((alike) => {
      this.#adopt(alike)
      return alike.map((batch) => this.#bind(batch, this.#columns))
    })
  }

  widen(misfits: Misfits): void {
    for (const name of misfits.keys()) this.#narrow.giveUp(name)
    this.#schema = undefined
  }

  remarks({ cleaned }: Changed): ReadonlyArray<string> {
    const [stream, dropped] = [quoted(this.#found.stream), [...this.#dropped].map(quoted)]
    return [
      cleaned > 0 &&
        `In ${counted(cleaned, "value")} of ${stream}, NUL was removed or half a surrogate pair became U+FFFD. Postgres can store neither.`,
      dropped.length > 0 && `Left out of ${stream}, whose schema lacks them: ${dropped.join(", ")}.`,
      this.#hasUnmarked &&
        `Records of ${stream} report deletions, but their rows are not marked, since add_record_metadata is false.`,
    ].filter((line) => line !== false)
  }

  #bind(batch: RowBatch, columns: SingerColumns): Binding {
    const { add_record_metadata: addsMetadata } = this.#config
    const fields = new Map(batch.fields.map((name, field) => [name, field]))
    const fieldOf = (property: string): number => fields.get(property) ?? Infinity
    const slots = columns.properties.map(
      ({ column, property, narrowFit }): Slot => ({ column, field: fieldOf(property), onMisfit: narrowFit && "widen" }),
    )
    const narrowFits = new Map(
      columns.properties.flatMap(({ column, narrowFit }) => (narrowFit ? [[column.name, narrowFit] as const] : [])),
    )
    const deletion = fields.get(deletedAt)
    const isDelete = deletion === undefined ? undefined : (row: number) => batch.form(row, deletion) > Form.null
    if (isDelete && !addsMetadata) this.#hasUnmarked ||= batch.count(isDelete) > 0
    if (!this.#growing) this.#noteDropped(batch, new Set(slots.map(({ field }) => field)))
    return {
      shape: columns.shape,
      slots: addsMetadata && columns !== noColumns ? [...slots, ...metadataSlots(batch, this.#startedAtMs)] : slots,
      check: validator(columns, batch, fieldOf),
      // A tap that reads a database's log often knows only the key of a deleted row.
      isPartial: isDelete,
      fit: (form, text, { name, type }) => {
        const narrowFit = narrowFits.get(name)
        return narrowFit ? narrowFit(form, text) : valueFor(form, text, type)
      },
      explain: ({ field = 0 }, written, { why }) =>
        field === envelope.timeExtracted
          ? `its time_extracted, ${quoted(written)}, is not a valid time in ISO 8601 form`
          : `${quoted(batch.fields[field] ?? "")} is ${quoted(written)}, which ${why}`,
    }
  }

  /** Takes the columns that some batches of one SCHEMA need. */
  #adopt(batches: ReadonlyArray<RowBatch>): void {
    const [first] = batches
    if (!first) return
    const schema = singerSchemaOf(first)
    const { stream, mode } = this.#found
    const key = keyOf(schema, this.#found)
    const isNew = schema !== this.#schema
    if (isNew) this.#begin(schema, key.map(columnNameOf))
    const hasGrown = this.#growing?.grow(batches, key)
    if (!isNew && !hasGrown) return
    // A table is replaced under its last schema, which must therefore hold the rows of all.
    const earlier = (mode ?? this.#config.load_method) === "overwrite" ? this.#columns : undefined
    const properties = this.#propertiesOf(schema, key)
    const columns = columnsOf(stream, { ...schema, keyProperties: key }, properties, this.#config, earlier)
    // The primary key cannot be made before a record has shown its type.
    const isReady = key.every((name) => columns.properties.some(({ property }) => property === name))
    this.#columns = isReady ? columns : (earlier ?? noColumns)
    for (const { column } of properties) {
      const before = this.#known.get(column.name)
      const type = before ? typeFor(before, column) : column.type
      if (type.sql !== before?.type.sql) this.#narrow.giveUp(column.name)
      this.#known.set(column.name, { ...(before ?? column), type })
    }
  }

  #begin(schema: SingerSchema, key: ReadonlyArray<string>): void {
    this.#firstKey ??= key
    const refusal = refusalOfLaterKey(this.#found, this.#primaryKey, this.#firstKey, key)
    if (refusal) throw refusal
    this.#schema = schema
    this.#growing = isOpen(schema)
      ? new GrowingColumns([...this.#known.values()], (field) =>
          isMetadata(field) && !key.includes(field) ? undefined : columnNameOf(field),
        )
      : undefined
  }

  #propertiesOf({ properties }: SingerSchema, key: ReadonlyArray<string>): ReadonlyArray<Property> {
    const { interpret_content_encoding: readsEncoding, validate_records: validates } = this.#config
    if (this.#growing)
      return Array.from(this.#growing.byField, ([property, column]) => ({
        property,
        column,
        isKey: key.includes(property),
        jsonTypes: undefined,
      }))
    return Object.entries(properties)
      .filter(([property]) => !isMetadata(property) || key.includes(property))
      .map(([property, definition]) => ({
        property,
        ...this.#narrow.keep(declaredColumn(columnNameOf(property), sqlTypeOf(definition, readsEncoding)), definition),
        isKey: key.includes(property),
        jsonTypes: validates ? jsonTypesOf(definition) : undefined,
      }))
  }

  #noteDropped(batch: RowBatch, used: ReadonlySet<number | undefined>): void {
    for (const [field, name] of batch.fields.entries()) {
      if (used.has(field) || this.#dropped.size >= mostNamed || this.#dropped.has(name) || isMetadata(name)) continue
      if (batch.count((row) => batch.form(row, field) !== Form.absent) > 0) this.#dropped.add(name)
    }
  }
}
