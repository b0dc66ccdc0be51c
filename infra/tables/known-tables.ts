import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import pg from "pg"
import type { LedgerError } from "../../domain/errors.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import { encodeJson } from "../database/json.ts"
import { db, type Session } from "../database/session.ts"
import type { Column } from "./column.ts"
import type { TableName } from "./table-name.ts"

// The ledger refers to a table by an id of its own. The migration of `known_table` says how that outlasts a restore.

/** Serialises loaders' work on one quoted name, which may have no table to lock yet. */
export const lockName = (session: Session, name: string): Stored<unknown> =>
  session.query(sql`select pg_advisory_xact_lock(hashtextextended(${`loadledger table ${name}`}, 0))`)

/**
 * Forgets tables that are gone, and notes new names and marks, since a restore goes by those. Rows that another load
 * has locked are left to that load.
 */
export const refreshKnownTables = (session: Session): Stored<unknown> =>
  session.query(sql`
    delete from loadledger.known_table where id in (
      select id from loadledger.known_table where not exists (select from pg_class where oid = relation)
      for update skip locked);
    update loadledger.known_table k set (schema, name, mark) = (changed.nspname, changed.relname, changed.mark)
    from (
      select id, nspname, relname, loadledger.mark_of(c.oid) as mark
      from loadledger.known_table k join pg_class c on c.oid = relation join pg_namespace n on n.oid = relnamespace
      where (schema, name, mark) is distinct from (nspname::text, relname::text, loadledger.mark_of(c.oid))
      for no key update of k skip locked) changed
    where k.id = changed.id`)

/** An expression for the id of the table that has this quoted name. It is null until the table is noted. */
export const idInSql = (name: string): string =>
  `(select id::text from loadledger.known_table where relation = to_regclass(${pg.escapeLiteral(name)}) order by created desc, id limit 1)`

const idOf = (session: Session, name: string): Stored<string | undefined> =>
  Effect.map(
    session.query(sql.raw<{ id: string | null }>(`select ${idInSql(name)} as id`)),
    ([row]) => row?.id ?? undefined,
  )

const add = (session: Session, name: string, id: string, created: boolean, owner?: string): Stored<unknown> =>
  session.query(sql`
    insert into loadledger.known_table (id, created, owner, schema, name, mark)
    select ${id}, ${created}, ${owner ?? null}, nspname, relname, loadledger.mark_of(c.oid)
    from pg_class c join pg_namespace n on n.oid = relnamespace
    where c.oid = to_regclass(${name}) and not exists (select from loadledger.known_table where relation = c.oid)`)

/** The id of the table that has this quoted name, if one does. The table itself is not touched. */
export const noteTable = Effect.fnUntraced(function* (
  session: Session,
  name: string,
): Effect.fn.Return<string | undefined, LedgerError> {
  const known = yield* idOf(session, name)
  if (known !== undefined) return known
  yield* lockName(session, name)
  yield* add(session, name, randomUUID(), false)
  return yield* idOf(session, name)
})

/** Marks a table that the caller's transaction has just created, and gives its id. */
export const noteCreated = Effect.fnUntraced(function* (
  session: Session,
  table: TableName,
  owner: string | undefined,
): Effect.fn.Return<string, LedgerError> {
  const id = randomUUID()
  // The oids of dropped tables can come round again.
  yield* session.query(
    db.deleteFrom("loadledger.known_table").where("relation", "=", sql<number>`to_regclass(${table.sql})`),
  )
  yield* session.query(sql`comment on table ${sql.raw(table.sql)} is ${sql.lit(`loadledger:${id}`)}`)
  yield* add(session, table.sql, id, true, owner)
  return id
})

/** Remembers the field that each new column was made for, and whether its type may widen. */
export const noteColumns = (
  session: Session,
  id: string | undefined,
  columns: ReadonlyArray<Column>,
): Stored<unknown> => {
  const rows = columns.flatMap(({ name, field, inferred, isUntyped = false }) =>
    id === undefined || field === undefined
      ? []
      : { table_id: id, name, field: encodeJson(field), inferred, is_untyped: isUntyped },
  )
  if (rows.length === 0) return Effect.void
  return session.query(
    db
      .insertInto("loadledger.created_column")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["table_id", "name"]).doUpdateSet(({ ref }) => ({
          field: ref("excluded.field"),
          inferred: ref("excluded.inferred"),
          is_untyped: ref("excluded.is_untyped"),
        })),
      ),
  )
}
