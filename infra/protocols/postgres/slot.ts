import { randomBytes } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import { messageOf } from "../../../domain/errors.ts"
import { LoadError, usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Frames } from "./frames.ts"
import { type Link, literal, type SourceServer, stateOf } from "./link.ts"
import { formatLsn, type Lsn, parseLsn } from "./pgoutput.ts"
import { gapError, type Position } from "./position.ts"
import { openSnapshot, type Snapshot } from "./snapshot.ts"
import { ownRowsOf, type SourceTable } from "./source-table.ts"

/** A snapshot that has every commit before `lsn`, and no other. */
export interface PlacedSnapshot extends Snapshot {
  readonly lsn: Lsn
}

interface SlotRow {
  readonly isHere: boolean
  readonly isLost: boolean
  readonly confirmed: string
}

const evictionTries = 100

const otherwise = "Or do without, by --snapshot or --cursor-column."

/** A pipeline's replication slot in the source, and its publication, which has the same name. */
export class Slot {
  readonly name: string
  readonly #server: SourceServer
  readonly #link: Link

  /** The name must need no quotes. */
  constructor(server: SourceServer, link: Link, name: string) {
    this.name = name
    this.#server = server
    this.#link = link
  }

  /** The source's identity, where its log ends, and its version. It refuses a source that cannot be followed. */
  async identify(): Promise<{ readonly system: string; readonly end: Lsn; readonly version: number }> {
    const [{ level = "", standby, version } = {}] = await this.#link.run(`
      select current_setting('wal_level') as level, pg_is_in_recovery() as standby, current_setting('server_version_num') as version`)
    if (level !== "logical")
      throw usageError(`The source has wal_level = ${level}. Set wal_level = logical, and restart it. ${otherwise}`)
    if (standby === "t") throw usageError(`The source is a standby. Name its primary. ${otherwise}`)
    const link = await this.#server.connect("replication").catch((error: unknown) => {
      if (stateOf(error) !== "42501") throw error
      throw usageError(`The role may not replicate from the source. Give it the REPLICATION attribute. ${otherwise}`)
    })
    const [{ systemid, timeline, xlogpos = "" } = {}] = await link.run("IDENTIFY_SYSTEM").finally(link.close)
    return { system: `${systemid}/${timeline}`, end: parseLsn(xlogpos), version: Number(version) }
  }

  /** Where the slot would begin. It refuses one that has lost changes after the position. */
  async check({ lsn }: Position): Promise<Lsn> {
    const [slot] = await this.#link.select<SlotRow>(`
      select database = current_database() as "isHere", wal_status = 'lost' as "isLost", confirmed_flush_lsn as confirmed
      from pg_replication_slots where slot_name = '${this.name}'`)
    const subject = `The replication slot ${this.name}`
    if (!slot?.isHere) throw gapError(`${subject} is not in the source`)
    if (slot.isLost) throw gapError(`${subject} has been invalidated, since it held more WAL than the source allows`)
    if (parseLsn(slot.confirmed) > lsn) throw gapError(`${subject} is ahead of the pipeline's cursor`)
    return parseLsn(slot.confirmed)
  }

  /** Makes the publication have these tables and no others. Returns whether it had to change. */
  async publish(tables: ReadonlyArray<SourceTable>): Promise<boolean> {
    const [publication] = await this.#link.select<{ isWhole: boolean; others: ReadonlyArray<string> }>(`
      select pubinsert and pubupdate and pubdelete and pubtruncate and pubviaroot as "isWhole",
        array(select prrelid::regclass::text from pg_publication_rel
          where prpubid = p.oid and prrelid <> all ('{${tables.map(({ id }) => id).join()}}')) as others
      from pg_publication p where pubname = '${this.name}'`)
    if (!publication?.isWhole) throw gapError(`The publication ${this.name} has been dropped or altered`)
    const missing = tables.filter(({ membership }) => membership === null).map(ownRowsOf)
    const changes = [
      ...publication.others.map((other) => `drop table only ${other}`),
      ...missing.map((table) => `add table ${table}`),
    ]
    if (changes.length > 0)
      await this.#publishing(changes.map((change) => `alter publication ${this.name} ${change}`).join("; "))
    return changes.length > 0
  }

  /** Drops both, and makes the publication, which must be older than the slot. */
  async publishAnew(tables: ReadonlyArray<SourceTable>): Promise<void> {
    await this.drop()
    await this.#publishing(
      `create publication ${this.name} for table ${tables.map(ownRowsOf).join(", ")} with (publish_via_partition_root = true)`,
    )
  }

  /** Makes the slot, and gives the snapshot that it begins at. */
  create(tables: ReadonlyArray<SourceTable>): Promise<PlacedSnapshot> {
    return this.#snapshotOf(this.name, tables)
  }

  /**
   * A snapshot for more tables, through a slot that lasts only until it has been imported. Its name is new each time,
   * since the source may still have that of a try whose connection was lost.
   */
  snapshot(tables: ReadonlyArray<SourceTable>): Promise<PlacedSnapshot> {
    return this.#snapshotOf(`${this.name}_${randomBytes(6).toString("hex")} TEMPORARY`, tables)
  }

  async exists(): Promise<boolean> {
    const found = await this.#link.run(`
      select 1 from pg_replication_slots where slot_name = '${this.name}' and database = current_database()
      union all select 1 from pg_publication where pubname = '${this.name}'`)
    return found.length > 0
  }

  async drop(): Promise<void> {
    await this.#evicting(() =>
      this.#link.run(
        `select pg_drop_replication_slot(slot_name) from pg_replication_slots where slot_name = '${this.name}'`,
      ),
    )
    await this.#link.run(`drop publication if exists ${this.name}`)
  }

  /** Streams from wherever the slot is. Only once it is held can nobody move it, so `check` comes after that. */
  stream(): Promise<Frames> {
    return this.#evicting(async () => {
      const link = await this.#server.connect("replication")
      const start = `START_REPLICATION SLOT ${this.name} LOGICAL 0/0 (proto_version '1', publication_names '${this.name}')`
      const frames = link.frames(start, { isEager: true })
      await frames.started().catch((error: unknown) => {
        link.close()
        throw /^(55000|42704)$/.test(stateOf(error) ?? "")
          ? gapError(`The source cannot read the slot ${this.name}`)
          : error
      })
      return frames
    })
  }

  async awaitConfirmed(lsn: Lsn): Promise<void> {
    const isBehind = `select 1 from pg_replication_slots where slot_name = '${this.name}' and confirmed_flush_lsn < '${formatLsn(lsn)}'`
    for (let tries = 0; tries < 20 && (await this.#link.run(isBehind).catch(() => [])).length > 0; tries++)
      await sleep(50)
  }

  /** A position behind everything that has committed. The commit flushes the log, also where others' do not wait for that. */
  async flushedNow(): Promise<Lsn> {
    const [{ lsn = "" } = {}] = await this.#link.run("select pg_logical_emit_message(true, 'loadledger', '') as lsn")
    return parseLsn(lsn)
  }

  async #publishing(statements: string): Promise<void> {
    await this.#link.run(statements).catch((error: unknown) => {
      if (!(error instanceof LoadError) || stateOf(error) !== "42501") throw error
      throw usageError(
        `The source does not let the role publish the tables: ${printable(messageOf(error.cause))}. It must own them, or be a member of their owner, and have CREATE on the database. ${otherwise}`,
      )
    })
  }

  async #snapshotOf(slot: string, tables: ReadonlyArray<SourceTable>): Promise<PlacedSnapshot> {
    const link = await this.#server.connect("replication")
    try {
      const [made] = await link.run(`CREATE_REPLICATION_SLOT ${slot} LOGICAL pgoutput EXPORT_SNAPSHOT`)
      const snapshot = await openSnapshot(this.#server, tables, {
        name: made?.snapshot_name ?? "",
        publication: this.name,
      }).catch(async (error: unknown) => {
        // The snapshot goes with the connection that exported it, and that loss is the better explanation.
        await link.run("IDENTIFY_SYSTEM")
        throw error
      })
      return { ...snapshot, lsn: parseLsn(made?.consistent_point ?? "") }
    } finally {
      link.close()
    }
  }

  /** The ledger has fenced any earlier run, but the source may not have noticed that its connection is dead. */
  async #evicting<A>(use: () => Promise<A>): Promise<A> {
    for (let tries = 1; ; tries++) {
      try {
        return await use()
      } catch (error) {
        if (stateOf(error) !== "55006") throw error
        if (tries === evictionTries)
          throw new LoadError(
            "unavailable",
            `Another process keeps using the slot ${quoted(this.name)}. Stop it, and try again.`,
          )
      }
      await this.#link.run(
        `select pg_terminate_backend(active_pid) from pg_replication_slots where slot_name = ${literal(this.name)}`,
      )
      await sleep(50)
    }
  }
}
