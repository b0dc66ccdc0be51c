import * as Effect from "effect/Effect"
import { groupUnder } from "../../../domain/group.ts"
import { quoted } from "../../../domain/text.ts"
import { describeTables, type Listed, listTables } from "../../../infra/protocols/postgres/catalog.ts"
import { asLoadError, type Link, type SourceServer } from "../../../infra/protocols/postgres/link.ts"
import { obstacleToCopy } from "../../../infra/protocols/postgres/obstacles.ts"
import type { Mirrored } from "../../../infra/protocols/postgres/row-schema.ts"
import { type SourceTable, streamOf } from "../../../infra/protocols/postgres/source-table.ts"
import { counterpartOf } from "../../../infra/protocols/postgres/target-columns.ts"
import { readTable } from "../../../infra/tables/read-table.ts"
import { type TableName, tableName } from "../../../infra/tables/table-name.ts"
import { attempt, type Doing, LedgerError, type Load, type Task, usageError } from "../../kit.ts"
import type { PostgresSourceOptions } from "./options.ts"

/** The source as a run sees it, beside the ledger's database. */
export interface SourceDatabase {
  readonly server: SourceServer
  /** For looking things up. */
  readonly link: Link
  /** Runs work on the ledger's database from plain code. */
  call<A>(work: Task<A>): Promise<A>
  /** The tables that are wanted, as they are now. It throws at one that has an obstacle. */
  tables(
    obstacleOf: (table: SourceTable) => string | undefined,
    publication?: string,
  ): Promise<ReadonlyArray<SourceTable>>
  mirror(table: SourceTable): Promise<Mirrored>
  /** Whether a table of the ledger's database is one of those that are read. */
  isSource(name: TableName): boolean
}

/** A restored copy has its original's identifier, but not its start. */
const whoAmI = "select extract(epoch from pg_postmaster_start_time()) || ' ' || current_database() as who"

export const openSourceDatabase = Effect.fnUntraced(function* (
  load: Load,
  server: SourceServer,
  options: PostgresSourceOptions,
): Doing<SourceDatabase> {
  const runPromise = Effect.runPromiseWith(yield* Effect.context<Effect.Services<Task>>())
  const call: SourceDatabase["call"] = (work) =>
    runPromise(Effect.mapError(work, (error) => (error instanceof LedgerError ? asLoadError(error) : error)))
  const link = yield* attempt(() => server.connect())
  const [[there], [here]] = [
    yield* attempt(() => link.run(whoAmI)),
    yield* load.session.query<{ who: string }>({ sql: whoAmI, parameters: [] }),
  ]
  const isOneDatabase = there?.who === here?.who
  let read: ReadonlyArray<SourceTable> = []

  /** In one database, `*` must not take in the ledger, or the copies of the other tables. */
  const isOwnWork = async ({ schema, name, isMatched }: Listed, all: ReadonlyArray<Listed>): Promise<boolean> => {
    if (!isOneDatabase) return false
    if (schema === "loadledger")
      throw usageError("The schema loadledger belongs to the ledger, and cannot be its source.")
    const owner = isMatched && (await call(readTable(load.session, tableName(schema, name))))?.owner
    return all.some((other) => streamOf(other) === owner && (other.schema !== schema || other.name !== name))
  }

  const clashIn = (tables: ReadonlyArray<SourceTable>): string | undefined => {
    const alike = [...groupUnder(tables, ({ name }) => [name]).values()].find(({ length }) => length > 1)
    return options.intoSchema !== undefined && alike
      ? `${alike.map((table) => quoted(streamOf(table))).join(" and ")} would be one table with --into-schema. Replicate them apart.`
      : undefined
  }

  return {
    server,
    link,
    call,
    tables: async (obstacleOf, publication) => {
      const [listed, ids] = [await listTables(link, options.tables, server.searchPath), new Array<number>()]
      for (const one of listed) if (!(await isOwnWork(one, listed))) ids.push(one.id)
      const tables = await describeTables(link, ids, publication)
      const obstacles = [clashIn(tables), ...tables.map((table) => obstacleToCopy(table, tables) ?? obstacleOf(table))]
      const found = obstacles.filter((obstacle) => obstacle !== undefined)
      if (found.length > 0) throw usageError(found.slice(0, 10).join("\n"))
      read = tables
      return tables
    },
    mirror: async (table) => ({ table, ...(await call(counterpartOf(load.session, table))) }),
    isSource: ({ schema, name }) =>
      isOneDatabase && read.some((table) => table.schema === schema && table.name === name),
  }
})
