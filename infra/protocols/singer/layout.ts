import { figure, quoted } from "../../../domain/text.ts"
import { type Column, columnType } from "../../destinations/postgres/column.ts"
import { dataError } from "../../load-error.ts"
import { maxColumns } from "../../records/limits.ts"
import type { SingerConfig } from "./config.ts"
import type { SingerSchema } from "./messages.ts"
import { columnNameOf } from "./names.ts"
import { jsonTypesOf, sqlTypeOf, timestamp, widerType } from "./types.ts"

/** A property of a stream's records, and its column. */
export interface Property extends Column {
  readonly property: string
  readonly isKey: boolean
  /** The JSON types that it may have. Nothing means any. */
  readonly jsonTypes: ReadonlyArray<string> | undefined
}

/** How the records of one schema become rows. */
export interface Layout {
  /** The columns that are filled from the record. */
  readonly properties: ReadonlyArray<Property>
  /** Those, and then the ones that are filled from its message, if the config asks for them. */
  readonly columns: ReadonlyArray<Column>
  readonly required: ReadonlyArray<string>
  readonly key: ReadonlyArray<string>
}

export const deletedAt = "_sdc_deleted_at"
export const tableVersion = "_sdc_table_version"

const column = (name: string, sql: string): Column => ({ name, type: columnType(sql), inferred: false })

/** In the order in which rows have them. */
const messageColumns = [
  ...["_sdc_received_at", "_sdc_batched_at"].map((name) => column(name, timestamp)),
  ...["_sdc_sequence", "_sdc_sync_started_at", tableVersion].map((name) => column(name, "bigint")),
  column("_sdc_extracted_at", timestamp),
]

/** A tap's own values for these give way to ours, but for `_sdc_deleted_at`, by which it reports a deletion. */
export const isMetadata = (name: string): boolean =>
  name === deletedAt || messageColumns.some((metadata) => metadata.name === name)

/** With an `earlier` layout, this one keeps all of its columns, each wide enough for both. */
export const layoutOf = (stream: string, schema: SingerSchema, config: SingerConfig, earlier?: Layout): Layout => {
  const declared = Object.entries(schema.properties)
    .filter(([property]) => !isMetadata(property) || schema.keyProperties.includes(property))
    .map(([property, definition]) => ({
      ...column(columnNameOf(property), sqlTypeOf(definition, config.interpret_content_encoding)),
      property,
      isKey: schema.keyProperties.includes(property),
      jsonTypes: config.validate_records ? jsonTypesOf(definition) : undefined,
    }))
  const taken = declared.find(({ property }) => isMetadata(property))
  if (taken && config.add_record_metadata) {
    throw dataError(
      `The key ${quoted(taken.property)} of ${quoted(stream)} is a metadata column. Set add_record_metadata to false.`,
    )
  }
  const byName = new Map<string, Property>()
  for (const kept of earlier?.properties ?? []) byName.set(kept.name, { ...kept, isKey: false, jsonTypes: undefined })
  for (const next of declared) {
    const before = byName.get(next.name)
    byName.set(next.name, before ? { ...next, type: widerType(before.type, next.type) } : next)
  }
  if (config.add_record_metadata)
    byName.set(deletedAt, { ...column(deletedAt, timestamp), property: deletedAt, isKey: false, jsonTypes: undefined })

  const properties = [...byName.values()]
  const columns = [...properties, ...(config.add_record_metadata ? messageColumns : [])]
  if (columns.length === 0)
    throw dataError(`${quoted(stream)} declares no properties, so its table would have no columns.`)
  if (columns.length >= maxColumns) {
    throw dataError(
      `${quoted(stream)} needs ${figure(columns.length)} columns, and the limit is ${figure(maxColumns - 1)}. Select fewer properties.`,
    )
  }
  const required = config.validate_records ? schema.required.filter((name) => !isMetadata(name)) : []
  return { properties, columns, required, key: schema.keyProperties.map(columnNameOf) }
}
