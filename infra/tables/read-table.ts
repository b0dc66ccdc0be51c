import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../domain/errors.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { sqlState } from "../database/errors.ts"
import { decodeJson } from "../database/json.ts"
import type { Session } from "../database/session.ts"
import { type Column, type ColumnType, columnType, typeOfKind } from "./column.ts"
import type { TableName } from "./table-name.ts"

/** A table as it is now. */
export interface Table {
  readonly oid: number
  /** Whether loadledger created it. */
  readonly created: boolean
  /** The stream that it was made for. */
  readonly owner: string | null
  readonly columns: ReadonlyArray<Column>
  /** Whether one row can wait for, refuse or number another: a unique, exclusion or foreign key, a trigger, a sequence. */
  readonly rowsInteract: boolean
  /** Whether a row that goes in may end up elsewhere. */
  readonly diverts: boolean
  /** Whether row-level security applies to this role. */
  readonly hasPolicies: boolean
  readonly hasRules: boolean
  readonly isForeign: boolean
  /** Whether it or one of its partitions is on another server, which commits by itself. */
  readonly isRemote: boolean
  /** Whether a crash of the server empties it, or one of its partitions. */
  readonly isUnlogged: boolean
  /** A table that inherits from it, and is no partition. */
  readonly heir: string | null
  /** The columns of each unique index that ON CONFLICT can use. */
  readonly uniqueKeys: ReadonlyArray<ReadonlyArray<string>>
  /** A table whose rows would change if this one's were deleted. */
  readonly cascadesTo: string | null
  /** A trigger that is enabled, or a foreign key from or to it, as Postgres describes it. */
  readonly watcher: string | null
}

interface ColumnRow {
  readonly name: string
  readonly type: string
  readonly base: string
  readonly default: string | null
  readonly generated: Column["generated"] | null
  readonly not_null: boolean
  readonly field: string | null
  readonly inferred: boolean | null
  readonly is_untyped: boolean | null
}

const readColumns = (session: Session, oid: number): Effect.Effect<ReadonlyArray<Column>, LedgerError> =>
  session
    .query(sql<ColumnRow>`
      select a.attname as name, format_type(a.atttypid, a.atttypmod) as type, a.attnotnull as not_null, c.field, c.inferred,
        case when c.is_untyped then a.atttypid = 'text'::regtype
          and (select pg_has_role(relowner, 'usage') from pg_class where oid = a.attrelid)
          and not exists (select from pg_trigger where tgrelid = a.attrelid and not tgisinternal)
          and not exists (
            select from pg_depend p left join pg_constraint k on (p.classid, p.objid) = ('pg_constraint'::regclass, k.oid)
            where (p.refclassid, p.refobjid, p.refobjsubid) = ('pg_class'::regclass, a.attrelid, a.attnum)
              and coalesce(k.contype::text, '') not in ('p', 'n')) end as is_untyped,
        (with recursive under (type, size, depth) as (
            select a.atttypid, a.atttypmod, 0
            union all select typbasetype, typtypmod, depth + 1 from under join pg_type d on d.oid = type and d.typtype = 'd')
          select format_type(type, size) from under order by depth desc limit 1) as base,
        case when a.attidentity <> '' then format('nextval(%L)', pg_get_serial_sequence(a.attrelid::regclass::text, a.attname))
          else coalesce(pg_get_expr(d.adbin, d.adrelid), pg_get_expr(t.typdefaultbin, 0)) end as default,
        case when a.attgenerated <> '' then 'stored' when a.attidentity = 'a' then 'identity always'
          when a.attidentity = 'd' then 'identity' end as generated
      from pg_attribute a join pg_type t on t.oid = a.atttypid
        left join pg_attrdef d on (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
        left join (
          select distinct on (c.name) c.* from loadledger.created_column c join loadledger.known_table k on k.id = c.table_id
          where k.relation = ${oid} order by c.name, k.created desc, k.id) c on c.name = a.attname
      where a.attrelid = ${oid} and a.attnum > 0 and not a.attisdropped order by a.attnum`)
    .pipe(
      Effect.map((rows) =>
        rows.map((row): Column => {
          const type = columnType(row.type, row.base)
          return {
            name: row.name,
            type,
            field: row.field === null ? undefined : decodeJson<string>(row.field),
            // A column that the user has given another type since is theirs.
            inferred: row.inferred === true && typeOfKind(type.kind).sql === type.sql,
            // One that a view, an index, a constraint or a trigger of theirs may take for text stays text.
            isUntyped: row.is_untyped === true,
            default: row.default ?? undefined,
            generated: row.generated ?? undefined,
            notNull: row.not_null,
          }
        }),
      ),
    )

interface TableRow extends Omit<Table, "columns" | "uniqueKeys"> {
  readonly isTable: boolean
  readonly uniqueKeys: string
}

/** Describes a table, if there is one. */
export const readTable = Effect.fnUntraced(function* (
  session: Session,
  { schema, name, label }: TableName,
): Effect.fn.Return<Table | undefined, LedgerError | LoadError> {
  const named = sql`pg_class c join pg_namespace n on n.oid = c.relnamespace and n.nspname = ${schema} and c.relname = ${name}`
  // The description takes far longer to plan than this, and a load may look for thousands of tables that it is yet to make.
  if ((yield* session.query(sql`select 1 from ${named}`)).length === 0) return undefined
  const [row] = yield* session.query(sql<TableRow>`
    select c.oid::bigint, c.relkind in ('r', 'p', 'f') as "isTable",
      exists (select from loadledger.known_table where relation = c.oid and created) as created,
      (select min(owner) from loadledger.known_table where relation = c.oid) as owner,
      exists (select from pg_index where indrelid = any (family) and (indisunique or indisexclusion))
        or exists (select from pg_trigger where tgrelid = any (family)) as "rowsInteract",
      c.relkind = 'f' or has_rules
        or exists (select from pg_trigger where tgrelid = any (family) and not tgisinternal) as diverts,
      c.relrowsecurity and row_security_active(c.oid) as "hasPolicies",
      has_rules as "hasRules", c.relkind = 'f' as "isForeign",
      exists (select from pg_class where oid = any (family) and relkind = 'f') as "isRemote",
      exists (select from pg_class where oid = any (family) and relpersistence = 'u') as "isUnlogged",
      (select min(inhrelid::regclass::text) from pg_inherits where inhparent = c.oid and c.relkind <> 'p') as heir,
      (select coalesce(json_agg((select json_agg(attname) from pg_attribute
          where attrelid = c.oid and attnum = any (i.indkey[0:i.indnkeyatts - 1]))), '[]')
        from pg_index i where indrelid = c.oid and indisunique and indisvalid and indimmediate
          and indpred is null and indexprs is null) as "uniqueKeys",
      (select min(conrelid::regclass::text) from pg_constraint
        where confrelid = any (family) and conrelid <> all (family) and confdeltype in ('c', 'n', 'd')) as "cascadesTo",
      (select min(case when tgisinternal then pg_describe_object('pg_constraint'::regclass, k.oid, 0)
          else pg_describe_object('pg_trigger'::regclass, t.oid, 0) end)
        from pg_trigger t left join pg_constraint k on k.oid = tgconstraint
        where tgrelid = any (family) and tgenabled in ('O', 'A') and (not tgisinternal or contype = 'f')) as watcher
    from ${named},
      lateral (select c.oid || array(select relid::oid from pg_partition_tree(c.oid)) as family) f,
      lateral (select exists (select from pg_rewrite where ev_class = c.oid and ev_enabled in ('O', 'A')) as has_rules) r`)
  if (!row) return undefined
  if (!row.isTable)
    return yield* Effect.fail(usageError(`${label} is not a table, but a view or some other relation. Name a table.`))
  const columns = yield* readColumns(session, row.oid)
  const rowsInteract =
    row.rowsInteract || row.hasRules || row.isRemote || columns.some((column) => column.default?.includes("nextval("))
  return { ...row, columns, rowsInteract, uniqueKeys: decodeJson(row.uniqueKeys) }
})

/** A type that the user named. It goes into DDL only as Postgres spells it back, with its digits. */
export const readType = Effect.fnUntraced(function* (
  session: Session,
  written: string,
): Effect.fn.Return<ColumnType, LedgerError | LoadError> {
  const [row] = yield* session
    .query(sql<{ name: string | null }>`select format_type(to_regtype(${written}), null) as name`)
    .pipe(
      Effect.catchIf(
        (error) => /^(42|22|3F|0A)/.test(sqlState(error) ?? ""),
        () => Effect.succeed([]),
      ),
    )
  if (!row?.name)
    return yield* Effect.fail(usageError(`--type names ${quoted(written)}, which is no type in this database.`))
  const size = /^float/i.test(written) ? undefined : /\(\s*\d+\s*(,\s*\d+\s*)?\)/.exec(written)?.[0].replace(/\s/g, "")
  const modifier = size && row.name.startsWith("numeric") && !size.includes(",") ? size.replace(")", ",0)") : size
  return columnType(modifier ? row.name.replace(/(?= with|\[\]|$)/, modifier) : row.name)
})

/**
 * A table as the target of SELECT, UPDATE or DELETE. Tables that inherit from it are other people's, unless a trigger
 * or a rule sends its rows there.
 */
export const ownRows = (name: TableName, { heir, diverts }: Pick<Table, "heir" | "diverts">): string =>
  heir !== null && !diverts ? `only ${name.sql}` : name.sql
