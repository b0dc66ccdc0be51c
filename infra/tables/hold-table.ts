import * as Effect from "effect/Effect"
import { sql } from "kysely"
import { dataError, LoadError, usageError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { sqlState } from "../database/errors.ts"
import type { Session } from "../database/session.ts"
import type { Memory } from "./deletions.ts"
import { noteTable } from "./known-tables.ts"
import type { Step } from "./policy.ts"
import { readTable, type Table } from "./read-table.ts"
import { type Design, hasDesign, shapeTable } from "./shape-table.ts"
import type { TableName } from "./table-name.ts"

/** A table that has its design, and keeps it until the transaction ends. */
export interface Held extends Table {
  readonly name: TableName
  /** Whether this call created it. */
  readonly isNew: boolean
  /** Set if its deletions are remembered, which is done under the ledger's id of the table. */
  readonly memory?: (Memory & { readonly tableId: string }) | undefined
}

interface Known {
  readonly table: Table
  readonly signature: string
  readonly memory: Held["memory"]
}

/** The tables that one transaction holds. */
export interface Holder {
  hold(design: Design, memory?: Memory): Step<Held>
}

/** The triggers and rules of the table `c` that are enabled. A foreign key has triggers at both of its ends. */
const actors = `
  array(select oid from pg_trigger where tgenabled in ('O', 'A')
    and tgrelid = any (c.oid || array(select relid::oid from pg_partition_tree(c.oid))) order by oid),
  array(select oid from pg_rewrite where ev_enabled in ('O', 'A') and ev_class = c.oid order by oid),`

/** Locks a table against ALTER, and gives a text that changes with its columns. A foreign table cannot be locked. */
const lock = (session: Session, { name, obstacle }: Design, isForeign: boolean): Step<string> =>
  Effect.map(
    session.query(sql<{ signature: string }>`
      ${sql.raw(isForeign ? "" : `lock table ${name.sql} in row exclusive mode;`)}
      select concat_ws(' ', oid, relhasrules, relrowsecurity, relpersistence, relhassubclass, ${sql.raw(obstacle ? actors : "")} (
        select string_agg(concat_ws(':', attname, atttypid, atttypmod), ',' order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0)) as signature
      from pg_class c where oid = ${sql.lit(name.sql)}::regclass`),
    ([row]) => row?.signature ?? "",
  )

const undefinedTable = "42P01"

/** A table that the run has written to is no longer there. */
export class TableLost extends LoadError {
  constructor({ label }: TableName) {
    super("data", `${label} has been dropped or replaced while it was being loaded, with the rows so far.`)
  }
}

/** A staging table has columns of ours beside the input's, and one name for both would lose the input's values. */
const repeatedIn = ({ columns }: Design): string | undefined => {
  const names = new Set<string>()
  return columns.find(({ name }) => names.size === names.add(name).size)?.name
}

/**
 * What a run knows of its tables, as of its last commit. Rows in binary are right for one type alone, and another
 * pipeline may widen a column at any time. So each transaction checks what it knows, under a lock, in one round trip.
 */
export class TableCache {
  readonly #known = new Map<string, Known>()

  knows(name: TableName): boolean {
    return this.#known.has(name.sql)
  }

  /** The caller runs `keep` once its transaction has committed. */
  holderOn(session: Session): Holder & { keep(): void } {
    const learnt = new Map<string, Known>()

    const hold = Effect.fnUntraced(function* (known: Known | undefined, design: Design, wanted: Memory | undefined) {
      const { name } = design
      const taken = repeatedIn(design)
      if (taken !== undefined)
        return yield* Effect.fail(usageError(`A column is named ${quoted(taken)}, which loadledger needs. Rename it.`))
      const isReady = known && hasDesign(design, known.table) && (known.memory || !wanted)
      const check = (isForeign: boolean): Step<string> =>
        Effect.mapError(lock(session, design, isForeign), (error) =>
          sqlState(error) === undefinedTable ? new TableLost(name) : error,
        )
      if (isReady && (yield* check(known.table.isForeign)) === known.signature)
        return { ...known.table, name, isNew: false, memory: known.memory }
      const before = yield* shapeTable(session, design)
      if (known && known.table.oid !== before?.oid) return yield* Effect.fail(new TableLost(name))
      const lost = before && design.needed?.find((needed) => before.columns.every((column) => column.name !== needed))
      if (lost !== undefined) {
        const message = `${name.label} has lost its column ${quoted(lost)}, with the values so far. Pass --restart to load them anew.`
        return yield* Effect.fail(dataError(message))
      }
      const signature = yield* lock(session, design, before?.isForeign ?? false)
      const table = yield* readTable(session, name)
      if (!table) return yield* Effect.die(new Error("A table is gone although it is locked."))
      const obstacle = design.obstacle?.(name, table)
      if (obstacle) return yield* Effect.fail(usageError(obstacle))
      const tableId = wanted && (yield* noteTable(session, name.sql))
      const memory = wanted && tableId ? { ...wanted, tableId } : undefined
      learnt.set(name.sql, { table, signature, memory })
      return { ...table, name, isNew: !before, memory }
    })

    return {
      hold: (design, memory) => hold(learnt.get(design.name.sql) ?? this.#known.get(design.name.sql), design, memory),
      keep: () => learnt.forEach((known, name) => this.#known.set(name, known)),
    }
  }
}
