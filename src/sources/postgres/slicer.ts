import * as Effect from "effect/Effect"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import { figure } from "../../../domain/text.ts"
import { copyRows } from "../../../infra/protocols/postgres/copy-rows.ts"
import { type Link, type SourceServer, stateOf } from "../../../infra/protocols/postgres/link.ts"
import { type Mirrored, rowsFor } from "../../../infra/protocols/postgres/row-schema.ts"
import { openSnapshot } from "../../../infra/protocols/postgres/snapshot.ts"
import { type SourceTable, streamOf } from "../../../infra/protocols/postgres/source-table.ts"
import { counterpartOf } from "../../../infra/protocols/postgres/target-columns.ts"
import type { Sample } from "../../../infra/tables/policy.ts"
import { tableName } from "../../../infra/tables/table-name.ts"
import { attempt, type Load, PlanLost, type Slice, type Slicer, type SourceItem, type Task } from "../../kit.ts"
import type { SourceDatabase } from "./source-database.ts"

interface Common {
  readonly snapshot: string
  readonly tables: ReadonlyArray<SourceTable>
  /** Whether they are in the ledger's own database. */
  readonly areHere: boolean
}

/** Some pages of a table, or of each of its partitions. The last range has no end. */
interface Share {
  readonly table: number
  readonly from: number
  readonly to: number | null
  /** Where the table ended when it was cut, or 0 if it can only be read whole. */
  readonly pages: number
}

/** So many pages have a cursor after them. Their rows then seldom have to be staged while they wait for it. */
const pagesAtOnce = 256

/**
 * Before Postgres 14 a range of pages takes a scan of the table, and a view or a foreign table has none. A materialized
 * view cannot be locked, and a refresh between two of its ranges would show through the snapshot.
 */
const sizeOf = async (link: Link, { id, kind, leaves }: SourceTable): Promise<{ pages: number; bytes: number }> => {
  const [size] = await link.select<{ pages: number; bytes: number; hasPages: boolean }>(`
    select max(pg_relation_size(oid)) / current_setting('block_size')::int as pages, sum(pg_table_size(oid)) as bytes,
      current_setting('server_version_num')::int >= 140000
        and not exists (select from pg_partition_tree(${id}) t join pg_class c on c.oid = t.relid where relkind = 'f') as "hasPages"
    from pg_class where oid in (${[id, ...leaves.map((leaf) => leaf.id)].join()})`)
  return size?.hasPages && "rp".includes(kind) ? size : { pages: 0, bytes: 0 }
}

const slicesOf = async (
  link: Link,
  table: SourceTable,
  at: number,
  snapshot: string,
  most: number,
): Promise<Array<Slice>> => {
  const [{ pages, bytes }, stream] = [await sizeOf(link, table), streamOf(table)]
  const step = Math.max(1, Math.ceil(pages / Math.max(1, Math.ceil(bytes / most))))
  return Array.from({ length: Math.max(1, Math.ceil(pages / step)) }, (_, index) => {
    const from = index * step
    const share: Share = { table: at, from, to: from + step < pages ? from + step : null, pages }
    const name = pages > step ? `${stream} from page ${figure(from)}` : stream
    return { name, part: stream, key: JSON.stringify([snapshot, at, from]), data: share }
  })
}

async function* pagesOf(
  link: Link,
  mirrored: Mirrored,
  share: Share,
  from: number,
): AsyncGenerator<ReadonlyArray<SourceItem>> {
  const stream = streamOf(mirrored.table)
  for (let page = from, isLast = false; !isLast; page += pagesAtOnce) {
    isLast = page + pagesAtOnce >= (share.to ?? share.pages)
    const to = isLast ? share.to : page + pagesAtOnce
    const bounds = [page > 0 && `ctid >= '(${page},0)'`, to !== null && `ctid < '(${to},0)'`]
    yield* copyRows(link, mirrored, { role: "snapshot", condition: bounds.filter(Boolean).join(" and ") || undefined })
    yield [{ stream, cursor: isLast ? "end" : String(to) }]
  }
}

/** Its exporter has gone, it is of another server, or an ALTER waits for it. */
const isLost = (error: unknown): boolean => /^(22023|42704|55000|55P03|0A000)$/.test(stateOf(error) ?? "")

interface Parts {
  readonly load: Load
  readonly server: SourceServer
  readonly open: Task<SourceDatabase>
  /** Hears of the tables of the ledger's own database that are read. */
  readonly onOwn: (tables: ReadonlyArray<SourceTable>) => void
}

/** All slices read under one snapshot, which the worker that cuts them holds open. */
export const snapshotSlicer = ({ load, server, open, onOwn }: Parts): Slicer => {
  const mirror = (table: SourceTable): Task<Mirrored> =>
    Effect.map(counterpartOf(load.session, table), (counterpart) => ({ table, ...counterpart }))
  const declare = (tables: ReadonlyArray<SourceTable>): Task<Sample> =>
    Effect.map(Effect.forEach(tables, mirror), (all) => ({
      batches: all
        .map((one) => rowsFor(one, "snapshot"))
        .map(({ schema, origin }) => new RowBuilder(schema, origin).none()),
    }))

  return {
    cut: Effect.fnUntraced(function* (_, { bytes }) {
      const source = yield* open
      const { common, slices } = yield* attempt(async () => {
        const { link, tables } = await openSnapshot(server, await source.tables(() => undefined))
        const [{ snapshot = "" } = {}] = await link.run("select pg_export_snapshot() as snapshot")
        const all: Array<Array<Slice>> = []
        for (const [at, table] of tables.entries()) all.push(await slicesOf(link, table, at, snapshot, bytes))
        const areHere = tables.some(({ schema, name }) => source.isSource(tableName(schema, name)))
        return { common: { snapshot, tables, areHere } satisfies Common, slices: all.flat() }
      })
      return {
        slices,
        common,
        sample: yield* declare(common.tables),
        afresh: common.tables.map(streamOf),
        isHeld: true,
      }
    }),

    join: (_, common) =>
      Effect.sync(() => {
        const { snapshot, tables, areHere } = common as Common
        if (areHere) onOwn(tables)
        return {
          sample: declare(tables),
          read: Effect.fnUntraced(function* ({ data, cursor }) {
            const share = data as Share
            const table = tables[share.table]
            if (cursor === "end" || !table) return { items: (async function* () {})() }
            const opening = (): ReturnType<typeof openSnapshot> =>
              openSnapshot(server, [table], { name: snapshot, isLocked: true }).catch((error: unknown) => {
                throw isLost(error) ? new PlanLost("The source's snapshot has been lost.") : error
              })
            const { link } = yield* Effect.acquireRelease(attempt(opening), (opened) => Effect.sync(opened.link.close))
            return { items: pagesOf(link, yield* mirror(table), share, Number(cursor ?? share.from)) }
          }),
        }
      }),
  }
}
