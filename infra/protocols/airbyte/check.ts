import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { LoadError } from "../../../domain/load-error.ts"
import { type DatabaseService, transaction } from "../../database/database.ts"
import { shapeTable } from "../../tables/shape-table.ts"
import { metadataColumns } from "./metadata.ts"
import { tableNamesOf } from "./names.ts"
import { retype } from "./policy.ts"

/** Makes a table in the schema, as a sync would, and takes it back. */
export const checkWritable = (
  database: DatabaseService,
  schema: string,
): Effect.Effect<void, LedgerError | LoadError> =>
  transaction(
    database,
    { purpose: "data" },
    Effect.fnUntraced(function* (connection) {
      yield* connection.query(sql`savepoint trial`)
      yield* shapeTable(connection, {
        name: tableNamesOf(schema, `check_${randomUUID()}`).plain,
        columns: metadataColumns,
        retype,
      })
      yield* connection.query(sql`rollback to trial`)
    }),
  )
