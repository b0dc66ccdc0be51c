import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { LedgerError } from "../../domain/errors.ts"
import { migrations } from "../../migrations/index.ts"
import { type DatabaseService, pooled, transaction } from "./database.ts"
import { db, type Session } from "./session.ts"

export interface Migrated {
  readonly from: number
  readonly to: number
}

/** Asks the catalog by query: its caches can lag behind a migration that another process has just committed. */
const inventory = sql<{ schema: boolean; versions: boolean }>`
  select exists (select from pg_namespace where nspname = 'loadledger') as schema,
    exists (select from pg_tables where schemaname = 'loadledger' and tablename = 'migration') as versions`

const versionOf = Effect.fnUntraced(function* (session: Session, where: string) {
  const [has] = yield* session.query(inventory)
  const [row] = has?.versions
    ? yield* session.query(db.selectFrom("loadledger.migration").select(({ fn }) => fn.max("version").as("version")))
    : []
  const version = row?.version ?? 0
  if (version <= migrations.length) return { version, hasSchema: has?.schema === true }
  const message = `The ledger in ${where} has version ${version}, and this loadledger knows only ${migrations.length}. Upgrade loadledger.`
  return yield* Effect.fail(new LedgerError("DATABASE_TOO_NEW", message))
})

/** Brings the schema up to date in one transaction. When it already is, this only reads. */
export const migrate = Effect.fnUntraced(function* (
  database: DatabaseService,
): Effect.fn.Return<Migrated, LedgerError> {
  const to = migrations.length
  if ((yield* versionOf(pooled(database, "ledger"), database.description)).version === to) return { from: to, to }
  return yield* transaction(
    database,
    { purpose: "ledger" },
    Effect.fnUntraced(function* (session) {
      yield* session.query(sql`select pg_advisory_xact_lock(hashtextextended('loadledger migrate', 0))`)
      const { version: from, hasSchema } = yield* versionOf(session, database.description)
      // IF NOT EXISTS would need the right to create schemas even where an administrator has made this one.
      if (!hasSchema) yield* session.query(sql`create schema loadledger`)
      yield* session.query(sql`
        create table if not exists loadledger.migration (version integer primary key, at timestamptz not null default now())`)
      for (const [index, step] of migrations.entries()) {
        if (index < from) continue
        yield* session.query(step)
        yield* session.query(db.insertInto("loadledger.migration").values({ version: index + 1 }))
      }
      return { from, to }
    }),
  )
})
