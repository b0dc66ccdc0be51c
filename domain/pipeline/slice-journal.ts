import type { Reject, Written } from "../api.ts"
import { isBefore, sum } from "../counts.ts"
import type { Append } from "../decide/append.ts"
import type { EventOf, LedgerEvent } from "../messages/events.ts"
import type { ManifestRow, RejectRow } from "../messages/payloads.ts"
import { movesOf } from "../state/projections/postings.ts"
import { shareKey } from "../tally.ts"

// An attempt at a slice keeps its books in memory, by the usual rules. What they release becomes one step in the log.

/** What an attempt has noted, and the log does not have yet. */
export interface Journal {
  readonly events: ReadonlyArray<LedgerEvent>
  readonly rejects: ReadonlyArray<RejectRow>
  readonly manifest: ReadonlyArray<ManifestRow>
}

/** What one task did with a stream's records, other than pass them on. */
export interface Outcome {
  readonly task: string
  readonly rejects: ReadonlyArray<Reject>
  readonly filtered: number
  readonly written?: Written | undefined
}

export interface StreamStep {
  readonly stream: string
  readonly records: number
  readonly outcomes: ReadonlyArray<Outcome>
}

/** Released checkpoints of a slice, taken together. */
export interface SliceStep {
  readonly checkpoints: ReadonlySet<number>
  /** The keys of the accounts that they cover. */
  readonly shares: ReadonlySet<string>
  readonly cursor: string | undefined
  readonly streams: ReadonlyArray<StreamStep>
  readonly manifest: ReadonlyArray<readonly [key: string, value: string]>
}

export const emptyJournal: Journal = { events: [], rejects: [], manifest: [] }

const kept = new Set<LedgerEvent["type"]>(["CheckpointMarked", "CheckpointReleased", "BatchRecorded"])

export const withAppend = (journal: Journal, { entries, payloads }: Append): Journal => ({
  events: [...journal.events, ...entries.map(({ event }) => event).filter(({ type }) => kept.has(type))],
  rejects: payloads.rejects.length > 0 ? [...journal.rejects, ...payloads.rejects] : journal.rejects,
  manifest: [...journal.manifest, ...payloads.manifest],
})

const only = <Type extends LedgerEvent["type"]>({ events }: Journal, type: Type): ReadonlyArray<EventOf<Type>> =>
  events.filter((event): event is EventOf<Type> => event.type === type)

const outcomesOf = (journal: Journal, stream: string, shares: ReadonlySet<string>): ReadonlyArray<Outcome> => {
  const isDue = (share: Pick<RejectRow, "stream" | "since">): boolean =>
    share.stream === stream && shares.has(shareKey(share))
  const moves = only(journal, "BatchRecorded").flatMap((event) =>
    movesOf(event).flatMap((move, at) => {
      const { rows = move.posting.records, bytes = 0 } = event.written && at > 0 ? { rows: 0 } : (event.written ?? {})
      return isDue(move.posting) ? { ...move, rows, bytes } : []
    }),
  )
  return [...new Set(moves.map(({ task }) => task))].map((task) => {
    const own = moves.filter((move) => move.task === task)
    const durable = own.filter(({ state }) => !isBefore(state, "persisted"))
    return {
      task,
      rejects: journal.rejects
        .filter((row) => row.task === task && isDue(row))
        .map(({ reason, source, position, raw, header }) => ({ reason, source, position, raw, header })),
      filtered: sum(own, ({ posting, previous }) => posting.filtered - (previous?.posting.filtered ?? 0)),
      written: durable[0] && { rows: sum(durable, ({ rows }) => rows), bytes: sum(durable, ({ bytes }) => bytes) },
    }
  })
}

/** All that the journal has released. */
export const stepOf = (journal: Journal): SliceStep => {
  const checkpoints = new Set(only(journal, "CheckpointReleased").map(({ checkpoint }) => checkpoint))
  const marks = only(journal, "CheckpointMarked").filter(({ checkpoint }) => checkpoints.has(checkpoint))
  const read = marks.flatMap(({ since, read: all }) => all.map((one) => ({ ...one, since })))
  const shares = new Set(read.map(shareKey))
  return {
    checkpoints,
    shares,
    cursor: marks.at(-1)?.cursor ?? undefined,
    streams: [...new Set(read.map(({ stream }) => stream))].map((stream) => ({
      stream,
      records: sum(read, (one) => (one.stream === stream ? one.records : 0)),
      outcomes: outcomesOf(journal, stream, shares),
    })),
    manifest: journal.manifest.flatMap(({ checkpoint, key, value }) =>
      checkpoints.has(checkpoint) ? [[key, value] as const] : [],
    ),
  }
}

/** The journal without a step that the log now has. */
export const without = (journal: Journal, { checkpoints, shares }: SliceStep): Journal => ({
  events: journal.events.filter((event) =>
    event.type === "BatchRecorded"
      ? event.postings.some((posting) => !shares.has(shareKey(posting)))
      : !("checkpoint" in event && checkpoints.has(event.checkpoint)),
  ),
  rejects: journal.rejects.filter((row) => !shares.has(shareKey(row))),
  manifest: journal.manifest.filter(({ checkpoint }) => !checkpoints.has(checkpoint)),
})
