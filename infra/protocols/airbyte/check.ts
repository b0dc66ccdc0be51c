import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import type { LoadError } from "../../load-error.ts"
import { type DatabaseService, transaction } from "../../postgres/database.ts"
import { tableNamesOf } from "./names.ts"
import { shapeTable } from "./shape.ts"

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
      yield* shapeTable(connection, tableNamesOf(schema, `check_${randomUUID()}`).plain, [], { index: [], stream: "" })
      yield* connection.query(sql`rollback to trial`)
    }),
  )
