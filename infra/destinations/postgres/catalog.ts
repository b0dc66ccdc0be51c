import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { LedgerError } from "../../../domain/errors.ts"
import { quoted } from "../../../domain/text.ts"
import { type LoadError, usageError } from "../../load-error.ts"
import { sqlState } from "../../postgres/errors.ts"
import { decodeJson } from "../../postgres/json.ts"
import type { Session } from "../../postgres/session.ts"
import { type Column, type ColumnType, columnType, typeOfKind } from "./column.ts"
import type { TableName } from "./table-name.ts"

/** A table as it is now. */
export interface Table {
  readonly oid: number
  /** Whether loadledger created it. */
  readonly created: boolean
  /** As `noteOwner` was told last. */
  readonly owner: string | null
  readonly columns: ReadonlyArray<Column>
  /** Whether one row can wait for, refuse or number another: a unique, exclusion or foreign key, a trigger, a sequence. */
  readonly rowsInteract: boolean
  /** Whether a row that goes in may end up elsewhere. */
  readonly diverts: boolean
  /** The columns of each unique index that ON CONFLICT can use. */
  readonly uniqueKeys: ReadonlyArray<ReadonlyArray<string>>
  /** A table whose rows would change if this one's were deleted. */
  readonly cascadesTo: string | null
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
}

const readColumns = (session: Session, oid: number): Effect.Effect<ReadonlyArray<Column>, LedgerError> =>
  session
    .query(sql<ColumnRow>`
      select a.attname as name, format_type(a.atttypid, a.atttypmod) as type, a.attnotnull as not_null, c.field, c.inferred,
        case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod) else format_type(a.atttypid, a.atttypmod) end as base,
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
  const [row] = yield* session.query(sql<TableRow>`
    select c.oid::bigint, c.relkind in ('r', 'p', 'f') as "isTable",
      exists (select from loadledger.known_table where relation = c.oid and created) as created,
      (select min(owner) from loadledger.known_table where relation = c.oid) as owner,
      exists (select from pg_index where indrelid = any (family) and (indisunique or indisexclusion))
        or exists (select from pg_trigger where tgrelid = any (family)) as "rowsInteract",
      c.relkind = 'f' or exists (select from pg_trigger where tgrelid = any (family) and not tgisinternal) as diverts,
      (select coalesce(json_agg((select json_agg(attname) from pg_attribute
          where attrelid = c.oid and attnum = any (i.indkey[0:i.indnkeyatts - 1]))), '[]')
        from pg_index i where indrelid = c.oid and indisunique and indisvalid and indimmediate
          and indpred is null and indexprs is null) as "uniqueKeys",
      (select min(conrelid::regclass::text) from pg_constraint
        where confrelid = any (family) and conrelid <> all (family) and confdeltype in ('c', 'n', 'd')) as "cascadesTo"
    from pg_class c join pg_namespace n on n.oid = c.relnamespace,
      lateral (select c.oid || array(select relid::oid from pg_partition_tree(c.oid)) as family) f
    where n.nspname = ${schema} and c.relname = ${name}`)
  if (!row) return undefined
  if (!row.isTable)
    return yield* Effect.fail(usageError(`${label} is not a table, but a view or some other relation. Name a table.`))
  const columns = yield* readColumns(session, row.oid)
  const rowsInteract = row.rowsInteract || columns.some((column) => column.default?.includes("nextval("))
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
