import { setTimeout as sleep } from "node:timers/promises"
import type { RowBatch } from "../../../domain/rows/row-batch.ts"
import { quoted } from "../../../domain/text.ts"
import { ChangeRows } from "./change-rows.ts"
import { copyRows } from "./copy-rows.ts"
import { describes, driftOf, type Known, knownOf } from "./drift.ts"
import type { Lsn, Relation } from "./pgoutput.ts"
import type { Mirrored } from "./row-schema.ts"
import type { PlacedSnapshot, Slot } from "./slot.ts"
import { type SourceTable, sentColumns, streamOf } from "./source-table.ts"

/** What a roster needs of the two databases. */
export interface Surroundings {
  readonly slot: Slot
  /** The tables that are wanted, as they are now, and a position that all before is reflected in them. */
  look(): Promise<{ readonly tables: ReadonlyArray<SourceTable>; readonly lsn: Lsn }>
  mirror(table: SourceTable): Promise<Mirrored>
  /** Whether a destination may have earlier rows of a stream, which a copy must clear away. */
  mayHaveRows(stream: string): Promise<boolean>
  say(line: string): void
}

interface Followed {
  table: SourceTable
  readonly rows: ChangeRows
  /** As in `Known`. */
  written: number
}

const prefix = "table "

/** The least time between two looks at the catalog that cursors ask for. The changes that come meanwhile share the next. */
const paceMs = 200

/** The tables of a pipeline: those whose changes are followed, and those that wait to be copied, whose changes are skipped. */
export class Roster {
  readonly #around: Surroundings
  readonly #known = new Map<string, Known>()
  readonly #followed = new Map<number, Followed>()
  readonly #waiting = new Map<string, SourceTable>()
  readonly #touched = new Set<ChangeRows>()
  readonly #entries = new Map<string, string>()
  /** The stream's descriptions of tables, and the ids of those that have been held against the catalog. */
  readonly #relations = new Map<number, Relation>()
  readonly #judged = new Set<number>()
  /** A copy may be made again before the destination has committed it. */
  readonly #copied = new Set<string>()
  #surveyedAt: Lsn = 0
  #surveyedAtMs = -Infinity
  /** For the tables that wait. It locks them, so a look at the catalog could queue behind DDL that waits for it. */
  #snapshot: PlacedSnapshot | undefined

  constructor(around: Surroundings, manifest: ReadonlyMap<string, string>) {
    this.#around = around
    for (const [key, value] of manifest)
      if (key.startsWith(prefix) && value !== "null") this.#known.set(key.slice(prefix.length), JSON.parse(value))
  }

  /** The streams that are to be copied. */
  get waiting(): ReadonlyArray<string> {
    return [...this.#waiting.keys()]
  }

  get hasWaiting(): boolean {
    return this.#waiting.size > 0
  }

  /** Whether something has changed that the next cursor is to carry, although no row may have. */
  get hasNews(): boolean {
    return this.#entries.size > 0
  }

  /** Makes the slot, for a pipeline that begins. Returns where its stream begins. */
  async begin(tables: ReadonlyArray<SourceTable>): Promise<Lsn> {
    for (const table of tables) this.#waiting.set(streamOf(table), table)
    this.#snapshot = await this.#around.slot.create(tables)
    return this.#snapshot.lsn
  }

  /** Compares the tables with the catalog, unless a copy is under way. */
  async survey(): Promise<void> {
    if (this.#snapshot) return
    const { slot, look, say } = this.#around
    const first = await look()
    const { tables, lsn } = (await slot.publish(first.tables)) ? await look() : first
    this.#surveyedAt = lsn
    this.#surveyedAtMs = performance.now()
    const wanted = new Map(tables.map((table) => [streamOf(table), table]))
    for (const stream of new Set([...this.#known.keys(), ...this.#waiting.keys()])) {
      if (wanted.has(stream)) continue
      say(`${quoted(stream)} is no longer among the tables. What has been loaded of it stays as it is.`)
      this.#forget(stream)
      this.#waiting.delete(stream)
    }
    for (const [stream, table] of wanted) {
      const known = this.#known.get(stream)
      const drift = known ? driftOf(known, table) : "it is new"
      if (drift) this.#putAside(table, drift)
      else await this.#follow(table, known?.written ?? 0)
    }
  }

  /** Whether the rows so far make up the tables as they were at `lsn`. DDL that the stream does not show may say no. */
  async isWholeAt(lsn: Lsn): Promise<boolean> {
    if (!this.hasWaiting && this.#surveyedAt < lsn) {
      await sleep(Math.max(0, this.#surveyedAtMs + paceMs - performance.now()))
      await this.survey()
    }
    return !this.hasWaiting
  }

  /** `before` is the table that was described just before, with no change in between. */
  describe(relation: Relation, before: Relation | undefined): void {
    if (before && this.#followed.get(before.id)?.table.kind === "p" && !this.#followed.has(relation.id))
      before.leaves.push(relation.id)
    this.#relations.set(relation.id, relation)
    this.#judged.delete(relation.id)
  }

  isJudged(id: number): boolean {
    return this.#judged.has(id)
  }

  /** Holds the stream's description of a table against the catalog, before its first change in a transaction at `lsn`. */
  async judge(id: number, lsn: Lsn): Promise<void> {
    const [relation, before] = [this.#relations.get(id), this.#followed.get(id)?.table]
    if (relation && before) {
      if (!describes(relation, before, "present") && this.#surveyedAt <= lsn) this.#dropSnapshot()
      if (this.#surveyedAt <= lsn) await this.survey()
    }
    const table = this.#followed.get(id)?.table
    if (table && !(relation && describes(relation, table, "older"))) this.#putAside(table, "it has been altered")
    relation?.leaves.splice(0)
    this.#judged.add(id)
  }

  /** Where a table's changes go, unless they are to be skipped. */
  rowsOf(id: number): ChangeRows | undefined {
    const followed = this.#followed.get(id)
    if (!followed) return undefined
    if (followed.written < followed.table.columns.length) {
      followed.written = followed.table.columns.length
      this.#remember(followed)
    }
    this.#touched.add(followed.rows)
    return followed.rows
  }

  /** Where the stream has to be for the waiting tables to be copied. */
  async copyPoint(): Promise<Lsn> {
    this.#snapshot ??= await this.#around.slot.snapshot([...this.#waiting.values()])
    return this.#snapshot.lsn
  }

  /** The rows of the waiting tables, which are followed from then on. In a log they come just before the next commit. */
  async *copy(): AsyncGenerator<ReadonlyArray<RowBatch>> {
    yield this.take()
    if (!this.#snapshot) return
    const { link, tables, lsn } = this.#snapshot
    for (const table of tables) {
      const mirrored = await this.#around.mirror(table)
      if (this.#copied.has(streamOf(table)) || (await this.#around.mayHaveRows(streamOf(table)))) {
        const clearing = new ChangeRows(mirrored, "clearing")
        clearing.truncate({ lsn: lsn - 1, seq: -1 })
        yield clearing.take()
      }
      yield* copyRows(link, mirrored, { role: "copy", lsn: lsn - 1 })
      this.#copied.add(streamOf(table))
      this.#judged.delete(table.id)
      this.#remember(this.#enrol(mirrored, table.columns.length))
    }
    this.#waiting.clear()
    this.#dropSnapshot()
    // What the catalog has of them now may be newer than the snapshot.
    this.#surveyedAt = Math.min(this.#surveyedAt, lsn)
  }

  /** The rows since the last call, each table's in their order. */
  take(): ReadonlyArray<RowBatch> {
    const batches = [...this.#touched].flatMap((rows) => rows.take())
    this.#touched.clear()
    return batches
  }

  /** What the manifest is to get with the next cursor. */
  takeEntries(): ReadonlyArray<readonly [key: string, value: string]> {
    const entries = [...this.#entries]
    this.#entries.clear()
    return entries
  }

  async #follow(table: SourceTable, written: number): Promise<void> {
    let followed = this.#followed.get(table.id)
    if (followed?.table.columns.length === table.columns.length) followed.table = table
    else {
      followed = this.#enrol(await this.#around.mirror(table), written)
      // Even without a change, the destination hears of the table, and so finds that it is gone or lacks a column.
      this.#touched.add(followed.rows)
    }
    this.#remember(followed)
  }

  #enrol(mirrored: Mirrored, written: number): Followed {
    const { table } = mirrored
    const names = sentColumns({ ...table, columns: table.columns.slice(0, written) }).map(({ name }) => name)
    const followed = { table, rows: new ChangeRows({ ...mirrored, written: names }), written }
    this.#followed.set(table.id, followed)
    return followed
  }

  #remember({ table, written }: Followed): void {
    const [stream, known] = [streamOf(table), knownOf(table, written)]
    const text = JSON.stringify(known)
    if (text !== JSON.stringify(this.#known.get(stream))) this.#entries.set(prefix + stream, text)
    this.#known.set(stream, known)
  }

  #putAside(table: SourceTable, reason: string): void {
    const stream = streamOf(table)
    if (!this.#waiting.has(stream)) this.#around.say(`Copying ${quoted(stream)}, since ${reason}.`)
    this.#forget(stream)
    this.#waiting.set(stream, table)
    this.#dropSnapshot()
  }

  #forget(stream: string): void {
    const known = this.#known.get(stream)
    if (!known) return
    this.#followed.delete(known.id)
    this.#known.delete(stream)
    this.#entries.set(prefix + stream, "null")
  }

  #dropSnapshot(): void {
    this.#snapshot?.link.close()
    this.#snapshot = undefined
  }
}
