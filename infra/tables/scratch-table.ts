import { sql } from "kysely"
import pg from "pg"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "../database/session.ts"
import type { Column } from "./column.ts"
import { definitionOf } from "./shape-table.ts"

/** Where rows that cannot be copied straight into their table wait for one statement. The commit drops it. */
export const scratch = 'pg_temp."loadledger rows"'

/** A column that is not in use still counts towards a table's limit, and takes a bit in every row. */
const mostColumns = 300

const listOf = (texts: ReadonlyArray<string>): string => `array[${texts.map(pg.escapeLiteral).join(", ")}]`

/**
 * Gives the transaction an empty scratch table that has these columns. One that it has already is used again, since each
 * new table would hold several locks until the commit, and a checkpoint may have thousands of streams.
 */
export const readyScratch = (session: Session, columns: ReadonlyArray<Column>): Stored<unknown> => {
  const block = `
    declare
      known oid := to_regclass('${scratch}');
      names text[] := ${listOf(columns.map(({ name }) => name))};
      -- Empty for a column with a default, which is never taken for one that is there.
      types text[] := ${listOf(columns.map((column) => (column.default === undefined ? column.type.sql : "")))};
      definitions text[] := ${listOf(columns.map(definitionOf))};
      changes text;
    begin
      if known is not null and (select relnatts from pg_class where oid = known) + ${columns.length} <= ${mostColumns} then
        -- TRUNCATE makes new files, which for a few rows takes far longer.
        if pg_relation_size(known) > 65536 then truncate ${scratch}; else delete from ${scratch}; end if;
        with present as (
          select attname::text as name, format_type(atttypid, atttypmod) as type, atthasdef from pg_attribute
          where attrelid = known and attnum > 0 and not attisdropped)
        select string_agg(concat_ws(', ', 'drop ' || quote_ident(present.name), 'add ' || definition), ', ') into changes
        from present full join unnest(names, types, definitions) wanted (name, type, definition) using (name)
        where atthasdef or wanted.type is not null and wanted.type is distinct from present.type;
        if changes is not null then execute 'alter table ${scratch} ' || changes; end if;
      else
        if known is not null then drop table ${scratch}; end if;
        execute format('create temporary table ${scratch} (%s) on commit drop', array_to_string(definitions, ', '));
      end if;
    end`
  return session.query(sql.raw(`do ${pg.escapeLiteral(block)}`))
}
