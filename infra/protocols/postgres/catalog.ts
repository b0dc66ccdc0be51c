import { usageError } from "../../../domain/load-error.ts"
import { quoted } from "../../../domain/text.ts"
import { partsOf } from "../../tables/table-name.ts"
import { type Link, literal } from "./link.ts"
import type { SourceColumn, SourceTable, TypeName } from "./source-table.ts"

/** A relation that a name in `--tables` means. */
export interface Listed extends Pick<SourceTable, "id" | "schema" | "name" | "kind"> {
  /** Whether it was found by `*`, and not named. */
  readonly isMatched: boolean
}

const arrayOf = (items: ReadonlyArray<string | number>, type: string): string =>
  `array[${items.map((item) => literal(String(item))).join(", ")}]::${type}[]`

/** The relations that these names mean. `schema.*` is a schema's tables, with a partitioned one standing for its partitions. */
export const listTables = async (
  link: Link,
  names: ReadonlyArray<string>,
  searchPath: ReadonlyArray<string>,
): Promise<ReadonlyArray<Listed>> => {
  const wishes = names.map((written) => {
    const { schemas, names: spellings } = partsOf(written)
    return { written, spellings, schemas: schemas.length > 0 ? schemas : searchPath, isAll: /(^|\.)\*$/.test(written) }
  })
  const all = await link.select<Omit<Listed, "isMatched"> & { readonly isPartition: boolean }>(`
    select c.oid::bigint as id, nspname as schema, relname as name, relkind as kind, relispartition as "isPartition"
    from pg_class c join pg_namespace n on n.oid = relnamespace
    where relkind in ('r', 'p', 'v', 'm', 'f') and nspname = any (${arrayOf(
      wishes.flatMap(({ schemas }) => schemas),
      "name",
    )})
    order by nspname, relname`)
  const found = wishes.flatMap(({ written, spellings, schemas, isAll }): ReadonlyArray<Listed> => {
    const isMeant = ({ name, kind, isPartition }: (typeof all)[number]): boolean =>
      isAll ? "rp".includes(kind) && !isPartition : spellings.includes(name)
    const inSchema = schemas
      .map((schema) => all.filter((one) => one.schema === schema && isMeant(one)))
      .find(({ length }) => length > 0)
    if (!inSchema)
      throw usageError(
        `--tables names ${quoted(written)}, and the source has no such table${isAll ? "s" : ""}. Correct the list.`,
      )
    const exact = inSchema.find(({ name }) => name === spellings[0])
    return (exact && !isAll ? [exact] : inSchema).map((one) => ({ ...one, isMatched: isAll }))
  })
  // One that is both named and matched counts as named.
  return [
    ...new Map(
      found.toSorted((a, b) => Number(b.isMatched) - Number(a.isMatched)).map((one) => [one.id, one]),
    ).values(),
  ]
}

const namesOf = (numbers: string): string => `
  array(select attname from unnest(${numbers}) with ordinality k (attnum, place)
    join pg_attribute using (attnum) where attrelid = c.oid order by place)`

/** The database's default collation, which is number 100. The catalog's names for ICU's part differ between versions. */
export const localeQuery = `
  select lower(replace(concat_ws(' ', datcollate, datctype, to_json(d)->>'daticulocale', to_json(d)->>'datlocale'), '-', '')) as locale
  from pg_database d where datname = current_database()`

/** It reads the catalog's tables where it can, since the functions that would do lock the tables, and ignore a snapshot. */
const tablesQuery = (ids: ReadonlyArray<number>, publication: string): string => `
  with recursive family (root, id, attachment) as (
    select id, id, '' from unnest(${arrayOf(ids, "oid")}) id
    union all
    select root, inhrelid, attachment || '/' || i.xmin::text
    from family join pg_inherits i on inhparent = id join pg_class on oid = inhrelid where relispartition)
  select c.oid::bigint as id, nspname as schema, relname as name, relkind as kind, relreplident as identity,
    row_security_active(c.oid) as "hasPolicies",
    has_table_privilege(c.oid, 'select') and has_schema_privilege(n.oid, 'usage') as "isReadable",
    (select json_build_object('id', oid::bigint, 'isDeferrable', condeferrable, 'columns', ${namesOf("conkey")})
      from pg_constraint where conrelid = c.oid and contype = 'p') as "primaryKey",
    (select to_json(${namesOf("(indkey::smallint[])[0:indnkeyatts - 1]")})
      from pg_index where indrelid = c.oid and indisreplident) as "identityIndex",
    array(select relid::oid::bigint from pg_partition_ancestors(c.oid) where relid <> c.oid) as ancestors,
    (select r.oid::bigint from pg_publication_rel r join pg_publication p on p.oid = prpubid
      where prrelid = c.oid and pubname = ${literal(publication)}) as membership,
    (pg_identify_object('pg_class'::regclass, c.oid, 0)).identity is not distinct from format('%I.%I', nspname, relname)
      and files.are_current is not false as "isCurrent",
    coalesce(files.leaves, '[]') as leaves,
    array(
      select json_build_object('number', attnum, 'name', attname, 'typeId', atttypid::bigint, 'modifier', atttypmod,
        'stamp', a.xmin::text, 'hasMissing', attname = any (files.filled) is true,
        'generated', pg_get_expr(adbin, adrelid),
        'locale', case when adbin::text ~ ':inputcollid (?!(0|100)[^0-9])' then 'own'
          when adbin::text ~ ':inputcollid 100[^0-9]' then (${localeQuery}) end)
      from pg_attribute a left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum) and attgenerated <> ''
      where attrelid = c.oid and attnum > 0 and not attisdropped order by attnum) as columns
  from pg_class c join pg_namespace n on n.oid = relnamespace, lateral (
    select json_agg(json_build_object('id', l.oid::bigint, 'file', l.relfilenode::bigint, 'identity', l.relreplident,
        'attachment', attachment, 'isLogged', l.relpersistence = 'p' and l.relkind = 'r',
        'isUnused', case when l.oid <> c.oid and l.relfilenode = l.oid then pg_relation_size(l.oid) = 0 else false end) order by l.oid) as leaves,
      bool_and(l.relfilenode = coalesce(pg_relation_filenode(l.oid), 0)) as are_current,
      array(select attname from family join pg_attribute on attrelid = id where root = c.oid and atthasmissing) as filled
    from family join pg_class l on l.oid = id where root = c.oid and l.relkind <> 'p') files
  where c.oid = any (${arrayOf(ids, "oid")}) order by array_position(${arrayOf(ids, "oid")}, c.oid)`

interface TypeRow {
  readonly id: number
  readonly name: string
  /** A domain's base type, or an array's element type. */
  readonly inner: number | null
  readonly isArray: boolean
  readonly modifier: number
  readonly labels: SourceColumn["labels"] | null
}

/** What a value's text depends on, in `used` or in any type within it: an enum's labels, and a composite's attributes. */
const labelsQuery = `
  with recursive part (oid) as (
    select used.oid
    union
    select unnest(array[typbasetype, typelem] || array(select atttypid from pg_attribute where attrelid = typrelid and attnum > 0)
      || array(select rngsubtype from pg_range r where t.oid::text in (rngtypid::text, to_json(r)->>'rngmultitypid')))
    from part join pg_type t using (oid))
  select json_object_agg(id, label order by id) from (
    select e.oid::text, enumlabel::text from part join pg_enum e on enumtypid = part.oid
    union all
    select attrelid || '.' || attnum, atttypid::text
    from part join pg_type using (oid) join pg_attribute on attrelid = typrelid and attnum > 0) labels (id, label)`

const typesQuery = (ids: ReadonlyArray<number>): string => `
  with recursive described as not materialized (
    select oid, case when typtype = 'd' then typbasetype when typcategory = 'A' then typelem end as inner_type,
      typtype <> 'd' and typcategory = 'A' as is_array, typtypmod from pg_type),
  used (oid) as (select unnest(${arrayOf(ids, "oid")}) union select inner_type from used join described using (oid))
  select oid::bigint as id, format_type(oid, null) as name, inner_type::bigint as inner, is_array as "isArray",
    typtypmod as modifier, (${labelsQuery}) as labels
  from used join described using (oid)`

type Types = ReadonlyMap<number, TypeRow>

const baseOf = (types: Types, id: number, modifier: number): Pick<SourceColumn, "base" | "labels"> => {
  const type = types.get(id)
  if (!type?.inner) return { base: [type?.name ?? "text", modifier], labels: type?.labels ?? {} }
  const inner = baseOf(types, type.inner, type.isArray ? modifier : type.modifier)
  const [name, own] = inner.base
  // Postgres has no array of arrays but through a domain, and its text is that of an array of text.
  const base: TypeName = name.endsWith("[]") ? ["text[]", -1] : [`${name}[]`, own]
  return type.isArray ? { ...inner, base } : inner
}

type ColumnRow = Omit<SourceColumn, "type" | "base" | "labels"> & { readonly modifier: number }

/** The tables with these ids, in their order. One that has been dropped is left out. */
export const describeTables = async (
  link: Link,
  ids: ReadonlyArray<number>,
  publication = "",
): Promise<ReadonlyArray<SourceTable>> => {
  const tables = await link.select<Omit<SourceTable, "columns"> & { readonly columns: ReadonlyArray<ColumnRow> }>(
    tablesQuery(ids, publication),
  )
  const typeIds = new Set(tables.flatMap(({ columns }) => columns.map(({ typeId }) => typeId)))
  const types = new Map((await link.select<TypeRow>(typesQuery([...typeIds]))).map((type) => [type.id, type]))
  return tables.map((table) => ({
    ...table,
    columns: table.columns.map(({ modifier, ...column }) => ({
      ...column,
      type: [types.get(column.typeId)?.name ?? "text", modifier],
      ...baseOf(types, column.typeId, modifier),
    })),
  }))
}
