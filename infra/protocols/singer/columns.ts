import { dataError } from "../../../domain/load-error.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { figure, quoted } from "../../../domain/text.ts"
import { type Column, type ColumnType, declaredColumn, widenedForBoth } from "../../tables/column.ts"
import type { Misfit } from "../../tables/copy/values.ts"
import { mergeOn } from "../../tables/merge.ts"
import type { Shape } from "../../tables/policy.ts"
import type { SingerConfig } from "./config.ts"
import type { SingerSchema } from "./messages.ts"
import { columnNameOf } from "./names.ts"
import { timestamp, widerType } from "./types.ts"

/** A property of a stream's records, and its column. */
export interface Property {
  readonly property: string
  readonly column: Column
  readonly isKey: boolean
  /** Set where the column is narrower than the property. A value that this refuses widens it. */
  readonly narrowFit?: ((form: number, text: string) => string | null | Misfit) | undefined
  /** The JSON types that it may have. Nothing means any. */
  readonly jsonTypes: ReadonlyArray<string> | undefined
}

/** The table that one SCHEMA needs. */
export interface SingerColumns {
  readonly properties: ReadonlyArray<Property>
  readonly required: ReadonlyArray<string>
  readonly shape: Shape
}

export const deletedAt = "_sdc_deleted_at"

/** The columns that are filled from a record's message. */
export const metadata = {
  receivedAt: declaredColumn("_sdc_received_at", timestamp),
  batchedAt: declaredColumn("_sdc_batched_at", timestamp),
  sequence: declaredColumn("_sdc_sequence", "bigint"),
  syncStartedAt: declaredColumn("_sdc_sync_started_at", "bigint"),
  version: declaredColumn("_sdc_table_version", "bigint"),
  extractedAt: declaredColumn("_sdc_extracted_at", timestamp),
} as const

/** A tap's own values for these give way to ours, but for `_sdc_deleted_at`, by which it reports a deletion. */
export const isMetadata = (name: string): boolean =>
  name === deletedAt || Object.values(metadata).some((column) => column.name === name)

const deletion: Property = {
  property: deletedAt,
  column: declaredColumn(deletedAt, timestamp),
  isKey: false,
  jsonTypes: undefined,
}

/** In the first release's order, which a program may rely on through `select *`. */
const metadataColumns = [deletion.column, ...Object.values(metadata)]

/** The type for a column that is wanted otherwise. One that grew with the records widens as it does for Airbyte. */
export const typeFor = (present: Column, wanted: Column): ColumnType =>
  present.inferred && wanted.inferred ? widenedForBoth(present, wanted) : widerType(present.type, wanted.type)

/** The table for some properties. With `earlier` ones, it keeps all of those columns, each wide enough for both. */
export const columnsOf = (
  stream: string,
  schema: SingerSchema,
  declared: ReadonlyArray<Property>,
  config: SingerConfig,
  earlier?: SingerColumns,
): SingerColumns => {
  const taken = schema.keyProperties.find(isMetadata)
  if (taken && config.add_record_metadata) {
    throw dataError(
      `The key ${quoted(taken)} of ${quoted(stream)} is a metadata column. Set add_record_metadata to false.`,
    )
  }
  const byName = new Map<string, Property>(
    earlier?.properties
      .filter((kept) => kept !== deletion)
      .map(({ property, column }) => [column.name, { property, column, isKey: false, jsonTypes: undefined }]),
  )
  for (const next of declared) {
    const before = byName.get(next.column.name)?.column
    const type = before ? typeFor(before, next.column) : next.column.type
    const narrowFit = type.sql === next.column.type.sql ? next.narrowFit : undefined
    byName.set(next.column.name, { ...next, column: { ...next.column, type }, narrowFit })
  }

  const own = [...byName.values()]
  const properties = config.add_record_metadata ? [...own, deletion] : own
  const columns = [...own.map(({ column }) => column), ...(config.add_record_metadata ? metadataColumns : [])]
  if (columns.length === 0 && Object.keys(schema.properties).length > 0)
    throw dataError(`${quoted(stream)} declares only metadata properties, so its table would have no columns.`)
  if (columns.length >= maxColumns) {
    throw dataError(
      `${quoted(stream)} needs ${figure(columns.length)} columns, and the limit is ${figure(maxColumns - 1)}. Select fewer properties.`,
    )
  }
  const required = config.validate_records ? schema.required.filter((name) => !isMetadata(name)) : []
  const key = schema.keyProperties.map(columnNameOf)
  return { properties, required, shape: { columns, merge: mergeOn(key), primaryKey: key } }
}
