import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { LedgerError } from "../../domain/errors.ts"
import { migrations } from "../../migrations/index.ts"
import { type DatabaseService, pooled, transaction } from "../database/database.ts"
import { sqlState } from "../database/errors.ts"
import { db, type Session } from "../database/session.ts"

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

const relations = sql`select oid from pg_class where relnamespace = 'loadledger'::regnamespace and relkind in ('r', 'v')`

/** Roles that could use the ledger must go on doing so. They get on each new table and view what they have on the runs. */
const extendGrants = Effect.fnUntraced(function* (session: Session, oldOids: string) {
  const grants = yield* session.query(sql<{ statement: string }>`
    select format('grant %s on %s to %s', string_agg(privilege_type, ', '), new.oid::regclass,
      case when grantee = 0 then 'public' else grantee::regrole::text end) as statement
    from pg_class new join pg_class old
        on old.oid = case new.relkind when 'v' then 'loadledger.runs' else 'loadledger.run' end::regclass,
      aclexplode(coalesce(old.relacl, acldefault('r', old.relowner)))
    where new.oid in (${relations}) and new.oid <> all (${oldOids}::oid[]) and grantee <> new.relowner
      and pg_has_role(new.relowner, 'usage')
    group by new.oid, grantee`)
  for (const { statement } of grants) yield* session.query(sql.raw(statement))
})

/** Postgres names only the table, and the command that met the old ledger may not have meant to change anything. */
const forOwner = (error: LedgerError, from: number): LedgerError =>
  sqlState(error) === "42501"
    ? new LedgerError(
        error.code,
        `The ledger has version ${from}, and only the owner of its tables can upgrade it. Run \`loadledger migrate\` as that role. ${error.message}`,
        {},
        { cause: error.cause },
      )
    : error

const deadlock = "40P01"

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
      if (from === 0)
        yield* session.query(sql`
          create table if not exists loadledger.migration (version integer primary key, at timestamptz not null default now())`)
      const [before] = yield* session.query(sql<{ oids: string }>`select array(${relations})::text as oids`)
      for (const [index, step] of migrations.entries()) {
        if (index < from) continue
        yield* Effect.mapError(session.query(step), (error) => (from > 0 ? forOwner(error, from) : error))
        yield* session.query(db.insertInto("loadledger.migration").values({ version: index + 1 }))
      }
      if (from > 0) yield* extendGrants(session, before?.oids ?? "{}")
      return { from, to }
    }),
    // An older process that is still running takes its locks in another order, and Postgres may pick this side to fail.
  ).pipe(Effect.retry({ while: (error) => sqlState(error) === deadlock, times: 5 }))
})
