import { LoadError } from "../../../domain/load-error.ts"
import type { Cursor, SourceItem } from "../../../domain/rows/source-item.ts"
import type { LogPlace } from "./change-rows.ts"
import type { Block, Frames } from "./frames.ts"
import {
  beginAt,
  type Commit,
  commitEndAt,
  garbled,
  keepaliveAt,
  kindAt,
  type Lsn,
  Message,
  type Relation,
  relationAt,
  statusMessage,
  tableIdAt,
  timeOf,
  truncatedAt,
} from "./pgoutput.ts"
import { cursorOf, type Position, positionIn, Resending } from "./position.ts"
import type { Roster } from "./roster.ts"
import type { Slot } from "./slot.ts"

type Items = ReadonlyArray<SourceItem>

/** How often a quiet source gets a checkpoint, so that its slot moves on, and how often its catalog is looked at. */
const restMs = 5000

/** How far the destination has the source, and when the oldest commit that it lacks was made. */
export interface Standing {
  readonly through: Lsn
  readonly behindSinceMs: number | undefined
}

/**
 * A source's changes as rows and cursors. A cursor comes only between transactions, and none while a table waits for its
 * copy, so every checkpoint is a state that the source has had.
 */
export class ChangeFeed {
  readonly #slot: Slot
  readonly #roster: Roster
  #position: Position
  #frames: Frames | undefined
  #resending: Resending | undefined
  #transaction: (Commit & LogPlace) | undefined
  #described: Relation | undefined
  #received: Lsn = 0
  #released: Lsn
  #confirmed: Lsn = 0
  /** For each stretch of changes that is not released: when its first was committed, and its cursor once it has one. */
  #unreleased: Array<{ readonly sinceMs: number; lsn: Lsn }> = []
  #markedAtMs = -Infinity
  #surveyedAtMs = performance.now()

  constructor(slot: Slot, roster: Roster, position: Position) {
    this.#slot = slot
    this.#roster = roster
    this.#position = position
    this.#released = position.lsn
  }

  get standing(): Standing {
    const behindSinceMs = this.#unreleased[0]?.sinceMs
    const isLevel = behindSinceMs === undefined && !this.#resending
    return { through: isLevel ? Math.max(this.#released, this.#received) : this.#released, behindSinceMs }
  }

  /** The first copy of all the tables, and its cursor at their snapshot's `lsn`. */
  async *copy(lsn: Lsn): AsyncGenerator<Items> {
    this.#fallBehind(Date.now())
    yield* this.#roster.copy()
    yield this.#mark(lsn)
  }

  /** The changes up to `end`, or for ever. */
  async *changes(end: Lsn = Infinity): AsyncGenerator<Items> {
    const frames = await this.#slot.stream()
    this.#frames = frames
    const slotAt = await this.#slot.check(this.#position)
    this.#resending = new Resending(this.#position, slotAt)
    this.#confirmed = Math.max(this.#confirmed, slotAt)
    for await (const block of frames) {
      if (performance.now() - this.#surveyedAtMs >= restMs) {
        await this.#roster.survey()
        this.#surveyedAtMs = performance.now()
      }
      if (yield* this.#read(block, end)) return
      const rest = this.#roster.take()
      block.buffer.letGo()
      if (rest.length > 0) yield rest
    }
    throw new LoadError("unavailable", "The source has ended the stream, as it does when it shuts down. Try again.")
  }

  /** The slot may move only as far as the ledger has released. */
  release(cursors: ReadonlyArray<Cursor>): void {
    const lsn = positionIn(cursors.at(-1)?.cursor ?? "")?.lsn ?? 0
    this.#confirmed = this.#released = Math.max(this.#released, lsn)
    this.#unreleased = this.#unreleased.filter((stretch) => stretch.lsn > lsn)
    this.report(false)
  }

  /** Tells the source that the stream is alive. An answer is a keepalive, which wakes the feed. */
  report(wantsReply: boolean): void {
    this.#frames?.send(statusMessage(this.#received, this.#confirmed, wantsReply))
  }

  /** Waits a moment for the source to hear of the last release, which lets it remove WAL. Nothing is lost if it does not. */
  async close(): Promise<void> {
    if (this.#frames) await this.#slot.awaitConfirmed(this.#confirmed)
  }

  fail(error: unknown): void {
    this.#frames?.handleError(error)
  }

  /** Returns whether the end has been reached. Nothing is awaited for a change, unless its table has to be judged. */
  async *#read({ buffer: { data }, first, ends }: Block, end: Lsn): AsyncGenerator<Items, boolean> {
    const roster = this.#roster
    const lastCommit = ends.findLast((to, at) => kindAt(data, ends[at - 1] ?? first, to) === Message.commit)
    for (let at = 0, from = first, to = ends[0]; to !== undefined; from = to, to = ends[++at]) {
      const kind = kindAt(data, from, to)
      const transaction = this.#transaction
      if (kind === Message.insert || kind === Message.update || kind === Message.delete) {
        if (!transaction) throw garbled()
        this.#described = undefined
        if (this.#resending) continue
        const id = tableIdAt(data, from, to)
        if (!roster.isJudged(id)) await roster.judge(id, transaction.lsn)
        roster.rowsOf(id)?.add(kind, data, from, to, transaction)
      } else if (kind === Message.begin || kind === Message.keepalive) {
        const commit = kind === Message.begin ? beginAt(data, from, to) : undefined
        const lsn = commit?.lsn ?? this.#hear(data, from, to)
        if (transaction) continue
        if (this.#resending && lsn >= this.#position.lsn) {
          this.#resending.end()
          this.#resending = undefined
        }
        if (roster.hasWaiting) yield* this.#approachCopy(lsn)
        const isDue = !this.#resending && (lsn >= end || (!commit && this.#isRested(lsn)))
        if (isDue && (await roster.isWholeAt(commit ? this.#position.lsn : lsn))) {
          yield this.#mark(commit ? 0 : lsn)
          if (lsn >= end) return true
        }
        if (commit) this.#begin(commit)
      } else if (kind === Message.commit) {
        if (!transaction) throw garbled()
        this.#transaction = undefined
        if (this.#resending) continue
        const { lsn, microseconds } = transaction
        this.#position = {
          system: this.#position.system,
          lsn: commitEndAt(data, from, to),
          last: { lsn, microseconds },
        }
        if (to === lastCommit && (await roster.isWholeAt(this.#position.lsn))) yield this.#mark(0)
      } else if (kind === Message.truncate) {
        if (!transaction) throw garbled()
        this.#described = undefined
        for (const id of this.#resending ? [] : truncatedAt(data, from, to)) {
          if (!roster.isJudged(id)) await roster.judge(id, transaction.lsn)
          roster.rowsOf(id)?.truncate(transaction)
        }
      } else if (kind === Message.relation) {
        const relation = relationAt(data, from, to)
        roster.describe(relation, this.#described)
        this.#described = this.#described?.leaves.length ? undefined : relation
      } else if (kind !== Message.type && kind !== Message.origin) throw garbled()
    }
    return false
  }

  #begin(commit: Commit): void {
    this.#transaction = { ...commit, seq: 0 }
    if (this.#resending) this.#resending.skip(commit)
    else this.#fallBehind(timeOf(commit))
  }

  /**
   * A source that shuts down waits until all that it has sent is confirmed or, from a client that confirms nothing in that
   * message, received. So the answer to its question confirms nothing.
   */
  #hear(data: Buffer, from: number, to: number): Lsn {
    const { lsn, wantsReply } = keepaliveAt(data, from, to)
    this.#received = Math.max(this.#received, lsn)
    if (wantsReply) this.#frames?.send(statusMessage(lsn, 0, false))
    return lsn
  }

  async *#approachCopy(lsn: Lsn): AsyncGenerator<Items> {
    const point = await this.#roster.copyPoint()
    if (lsn < point) return
    this.#fallBehind(Date.now())
    yield* this.#roster.copy()
    if (await this.#roster.isWholeAt(point)) yield this.#mark(point)
  }

  #isRested(lsn: Lsn): boolean {
    return (lsn > this.#position.lsn || this.#roster.hasNews) && performance.now() - this.#markedAtMs >= restMs
  }

  #fallBehind(sinceMs: number): void {
    if (this.#unreleased.at(-1)?.lsn !== Infinity) this.#unreleased.push({ sinceMs, lsn: Infinity })
  }

  /** The rows so far, and a cursor at the last commit or, if that is further on, at `lsn`. */
  #mark(lsn: Lsn): Items {
    this.#position = { ...this.#position, lsn: Math.max(this.#position.lsn, lsn) }
    this.#markedAtMs = performance.now()
    const open = this.#unreleased.at(-1)
    if (open) open.lsn = Math.min(open.lsn, this.#position.lsn)
    const manifest = this.#roster.takeEntries()
    return [...this.#roster.take(), { cursor: cursorOf(this.#position), ...(manifest.length > 0 && { manifest }) }]
  }
}
