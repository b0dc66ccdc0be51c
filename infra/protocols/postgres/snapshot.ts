import { LoadError } from "../../../domain/load-error.ts"
import { PlanLost } from "../../../domain/rows/slice.ts"
import { quoted } from "../../../domain/text.ts"
import { describeTables } from "./catalog.ts"
import { type Link, literal, type SourceServer } from "./link.ts"
import { ownRowsOf, type SourceTable, streamOf } from "./source-table.ts"

/** A transaction that sees some tables at one instant, until its link is closed. */
export interface Snapshot {
  readonly link: Link
  /** As they were at that instant. */
  readonly tables: ReadonlyArray<SourceTable>
}

/**
 * Opens a snapshot: the one that a slot has exported, or else a new one. TRUNCATE and a rewrite hide a table's rows from
 * older snapshots, so the tables are locked against those, as pg_dump does, and checked for any that came in between.
 * A lock on a view is one on the tables under it.
 * Where the exporter `isLocked` in that way too, waiting behind an ALTER that waits for the exporter would be forever.
 */
export const openSnapshot = async (
  server: SourceServer,
  wanted: ReadonlyArray<SourceTable>,
  exported?: { readonly name: string; readonly publication?: string; readonly isLocked?: boolean },
): Promise<Snapshot> => {
  const link = await server.connect()
  const lockable = wanted.filter(({ kind }) => "rpv".includes(kind)).map(ownRowsOf)
  await link.run(`
    begin isolation level repeatable read read only;
    ${exported ? `set transaction snapshot ${literal(exported.name)};` : ""}
    ${lockable.length > 0 ? `lock table ${lockable.join(", ")} in access share mode ${exported?.isLocked ? "nowait" : ""}` : ""}`)
  const tables = await describeTables(
    link,
    wanted.map(({ id }) => id),
    exported?.publication,
  )
  const changed = wanted.find((one, at) => {
    const table = tables[at]
    return table?.id !== one.id || streamOf(table) !== streamOf(one) || !table.isCurrent
  })
  if (!changed) return { link, tables }
  link.close()
  const message = `${quoted(streamOf(changed))} was altered just as its copy began. Try again.`
  throw exported?.isLocked ? new PlanLost(message) : new LoadError("unavailable", message)
}
