import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { LedgerError, messageOf } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { asSentence } from "../../domain/text.ts"
import { fieldOf, sqlState } from "../database/errors.ts"
import type { Session } from "../database/session.ts"
import type { TableName } from "./table-name.ts"

// Postgres refuses to update or delete rows of a published table unless it can tell subscribers which rows they were:
// by the primary key, or by whatever the table names as its replica identity.

/** Has the whole row stand in for the key that a table lacks. */
export const identifyByRow = (session: Session, table: TableName): Stored<unknown> =>
  session.query(sql.raw(`alter table ${table.sql} replica identity full`))

/**
 * Does so for a table that loadledger created and that has no identity, as when an earlier version made it. ALTER TABLE
 * locks readers out until the commit, so it waits until a publication makes it necessary.
 */
export const ensureReplicaIdentity = (session: Session, table: TableName): Stored<unknown> =>
  Effect.flatMap(
    session.query(sql`
      select 1 from loadledger.known_table join pg_class c on c.oid = relation
      where relation = to_regclass(${table.sql}) and created and relreplident = 'd' and pg_has_role(relowner, 'usage')
        and not exists (select from pg_index where indrelid = c.oid and indisprimary)
        and exists (
          select from pg_publication join pg_publication_tables using (pubname)
          where (pubupdate or pubdelete) and schemaname = ${table.schema} and tablename = ${table.name})`),
    (lacking) => (lacking.length > 0 ? identifyByRow(session, table) : Effect.void),
  )

/** The routine's name is the same in every language that the server may speak. */
const lacksIdentity = (error: LedgerError): boolean =>
  sqlState(error) === "55000" && fieldOf(error, "routine") === "CheckCmdReplicaIdentity"

/** Runs statements that update or delete rows of a table. A table that the user made is never altered for them. */
export const changingRows = <A>(session: Session, table: TableName, change: Stored<A>): Stored<A> =>
  ensureReplicaIdentity(session, table).pipe(
    Effect.andThen(change),
    Effect.catchIf(lacksIdentity, ({ cause }) => {
      const message = `The load has to update or delete rows of ${table.label}, which is in a publication. Postgres says: ${asSentence(messageOf(cause))} Give the table that it names a primary key, or have its owner run ALTER TABLE on it with REPLICA IDENTITY FULL, and then run the load again.`
      return Effect.fail(new LedgerError("DATABASE_ERROR", message, {}, { cause }))
    }),
  )
