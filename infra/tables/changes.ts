import pg from "pg"
import type { Held } from "./hold-table.ts"
import { nameList, quoteName } from "./names.ts"
import { ownRows } from "./read-table.ts"
import { insertInto, isGiven, rowsOf, type Transfer } from "./transfer.ts"

// Statements for the changes of a source's log that a merge by key cannot say. They rely on seeing every row, so a
// table under row-level security is refused beforehand.

export const emptying = (into: Held): ReadonlyArray<string> => [`delete from ${ownRows(into.name, into)}`]

/**
 * Merges rows into a table without a key. Equal rows cannot be told apart, so only their number matters: each kind is
 * added or deleted as often as its insertions and deletions differ. They are compared as text, which every type has.
 */
export const mergingByValue = (into: Held, transfer: Transfer): ReadonlyArray<string> => {
  const table = ownRows(into.name, into)
  const textOf = (row: string): string =>
    `row(${transfer.columns.map(({ name }) => `${row}.${quoteName(name)}`).join(", ")})::text collate "C"`
  const rows = `(select *, ${textOf("new")} as "#text" from ${rowsOf(transfer, into)}) new`
  const net = `sum(case when "#gone" then -1 else 1 end)`
  const surplus = `(select "#text", -${net} as "#surplus" from ${rows} group by 1 having ${net} < 0) gone`
  const doomed = `
    select "#table", "#place" from (
      select old.tableoid as "#table", old.ctid as "#place", row_number() over (partition by "#text") <= "#surplus" as "#goes"
      from ${table} old join ${surplus} on ${textOf("old")} = "#text") found where "#goes"`
  const ranked = `
    select *, ${net} over alike as "#net", row_number() over (alike order by "#gone" is true, "#row" desc) as "#rank"
    from ${rows} window alike as (partition by "#text")`
  return [
    `delete from ${table} where (tableoid, ctid) in (${doomed})`,
    `${insertInto(into, transfer)} from (${ranked}) new where "#rank" <= "#net" order by "#row"`,
  ]
}

/**
 * Applies rows one at a time. Where a key changes and a value is left as it was, that value has to travel with its row
 * through every change before, which no single statement follows.
 */
export const mergingInOrder = (into: Held, transfer: Transfer, key: ReadonlyArray<string>): ReadonlyArray<string> => {
  const [table, row] = [ownRows(into.name, into), '"#change"']
  const types = new Map(into.columns.map(({ name, type }) => [name, type.sql]))
  const valueOf = (name: string): string => `${row}.${quoteName(name)}`
  const isMeant = key
    .map(
      (name) =>
        `old.${quoteName(name)} = coalesce((${row}."#was"->>${pg.escapeLiteral(name)})::${types.get(name)}, ${valueOf(name)})`,
    )
    .join(" and ")
  const assignments = transfer.columns.map(
    ({ name }) =>
      `${quoteName(name)} = case when ${row}."#nulls" is null or ${isGiven(row, name, [name])} then ${valueOf(name)} else old.${quoteName(name)} end`,
  )
  const block = `
    #variable_conflict use_column
    declare
      ${row} record;
    begin
      for ${row} in select * from ${rowsOf({ ...transfer, hasDeletes: true, hasPartials: true }, into)} order by "#row" loop
        if ${row}."#gone" then
          delete from ${table} old where ${isMeant};
        else
          update ${table} old set ${assignments.join(", ")} where ${isMeant};
          if not found then
            insert into ${into.name.sql} (${nameList(transfer.columns)}) overriding system value
            values (${transfer.columns.map(({ name }) => valueOf(name)).join(", ")});
          end if;
        end if;
      end loop;
    end`
  return [`do ${pg.escapeLiteral(block)}`]
}
