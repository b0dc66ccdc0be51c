import { usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import { maxNameBytes, systemColumns, withSuffix } from "../../tables/names.ts"
import { type TableName, tableName } from "../../tables/table-name.ts"

/** Where target-postgres puts a table when nothing names a schema. */
const fallbackSchema = "melty"

const reservedColumns = new Set([...systemColumns, "#row", "#nulls"])

const unstorable = /[\0\p{Cs}]/gu

const suffixed = (name: string): string => withSuffix(name, name.replace(unstorable, ""))

/** A name stays as it is, unless Postgres would refuse it or cut it. */
const storedName = (name: string): string =>
  name === "" || name.search(unstorable) >= 0 || Buffer.byteLength(name) > maxNameBytes ? suffixed(name) : name

export const columnNameOf = (property: string): string =>
  reservedColumns.has(property) ? suffixed(property) : storedName(property)

/** `table`, `schema-table` or `database-schema-table`. Of more parts than that, only the last counts. */
export const tableOfStream = (stream: string, defaultSchema: string | undefined): TableName => {
  const parts = stream.split("-")
  const schema = defaultSchema || (parts.length <= 3 && parts.at(-2)) || fallbackSchema
  if (schema === "loadledger") {
    throw usageError(
      `${quoted(stream)} would go into the schema loadledger, which belongs to the ledger. Name another in default_target_schema.`,
    )
  }
  return tableName(storedName(schema), storedName(parts.at(-1) ?? stream))
}
