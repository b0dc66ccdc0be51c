import * as Effect from "effect/Effect"
import { Database } from "../../../infra/database/database.ts"
import { type RawResult, runRawSql } from "../../../infra/database/raw-sql.ts"
import { ledgerLayer } from "../../layer.ts"
import { execute } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print } from "../terminal.ts"
import { formatTable } from "../text-table.ts"

/** Numbers keep every digit, which they would not by way of a JavaScript number. */
const jsonOf = (value: string | null | undefined, form: RawResult["columns"][number]["form"]): string => {
  if (value === null || value === undefined) return "null"
  if (form === "boolean") return String(value === "t")
  if (form === "json") return value.replace(/[\t\r\n]/g, " ")
  return form === "number" && /\d$/.test(value) ? value : JSON.stringify(value)
}

const asJson = ({ columns, rows }: RawResult): string => {
  const objects = rows.map((row) =>
    columns.map(({ name, form }, index) => `${JSON.stringify(name)}:${jsonOf(row[index], form)}`),
  )
  return `[${objects.map((members) => `{${members.join(",")}}`).join(",")}]`
}

const asText = ({ tag, columns, rows }: RawResult): string =>
  columns.length === 0
    ? tag
    : formatTable(
        columns.map(({ name }) => name),
        rows,
      )

export const sql = (text: string, flags: CommonFlags): Promise<void> =>
  execute(
    flags,
    Database.use((database) => runRawSql(database, text)).pipe(
      Effect.flatMap((result) => print(flags.json ? asJson(result) : asText(result))),
      Effect.provide(ledgerLayer({ db: flags.db })),
    ),
  )
