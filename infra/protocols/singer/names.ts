import { createHash } from "node:crypto"
import { usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import { maxNameBytes } from "../../tables/names.ts"
import { type TableName, tableName } from "../../tables/table-name.ts"

/** Where target-postgres puts a table when nothing names a schema. */
const fallbackSchema = "melty"

const reservedColumns = new Set(["ctid", "xmin", "xmax", "cmin", "cmax", "tableoid", "#row", "#nulls"])

const unstorable = /[\0\p{Cs}]/gu

/** The suffix depends on the name alone, so it is the same in every run and order. */
const withSuffix = (name: string): string => {
  const stem = Buffer.from(name.replace(unstorable, ""))
    .toString("utf8", 0, maxNameBytes - 9)
    .replace(/\ufffd$/, "")
  return `${stem}_${createHash("sha256").update(JSON.stringify(name)).digest("hex").slice(0, 8)}`
}

/** A name stays as it is, unless Postgres would refuse it or cut it. */
const storedName = (name: string): string =>
  name === "" || name.search(unstorable) >= 0 || Buffer.byteLength(name) > maxNameBytes ? withSuffix(name) : name

export const columnNameOf = (property: string): string =>
  reservedColumns.has(property) ? withSuffix(property) : storedName(property)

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
