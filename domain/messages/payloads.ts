import type { BucketCount, Reject } from "../api.ts"
import { isBefore } from "../counts.ts"
import { parkedAt } from "../state/balance.ts"
import { movesOf } from "../state/projections/postings.ts"
import type { AccountRow } from "../state/state.ts"
import type { Command } from "./commands.ts"
import type { LedgerEvent } from "./events.ts"
import { bytesIn } from "./scalars.ts"

export interface RejectRow extends Reject {
  readonly stream: string
  readonly since: number
  readonly task: string
}

export interface ManifestRow {
  readonly checkpoint: number
  readonly key: string
  readonly value: string
}

interface TaskShare {
  readonly stream: string
  readonly since: number
  readonly task: string
}

export interface SpoolRow extends TaskShare {
  readonly checkpoint: number
  readonly id: string
  readonly records: number
  readonly bytes: number
  readonly payload: string
}

/** Rows to take out of the spool: those with these ids, or all. */
export interface Unspooled extends TaskShare {
  readonly ids: ReadonlyArray<string> | null
}

export interface BucketRow extends TaskShare {
  readonly partition: number
  readonly host: string | undefined
  readonly counts: ReadonlyArray<readonly [bucket: number, records: number, bytes: number]>
}

/** What commits with events, and never goes in them. */
export interface Payloads {
  readonly rejects: Array<RejectRow>
  readonly manifest: Array<ManifestRow>
  readonly spooled: Array<SpoolRow>
  readonly unspooled: Array<Unspooled>
  readonly buckets: Array<BucketRow>
}

export const noPayloads = (): Payloads => ({ rejects: [], manifest: [], spooled: [], unspooled: [], buckets: [] })

/** Rejects are dealt, oldest checkpoint first, to those that the report rejects records of, and share their fate. */
const rejectsOf = (command: Command, event: LedgerEvent): ReadonlyArray<RejectRow> => {
  if (event.type !== "BatchRecorded") return []
  const report = command.type === "CommitSlice" ? command.outcomes.find(({ task }) => task === event.task) : command
  if (!report || !("rejects" in report) || !report.rejects) return []
  const undealt = [...report.rejects]
  return movesOf(event)
    .map(({ posting, previous }) => ({ ...posting, rejected: posting.rejected - (previous?.posting.rejected ?? 0) }))
    .filter(({ rejected }) => rejected > 0)
    .flatMap(({ stream, since, rejected }, index, all) =>
      undealt
        .splice(0, index === all.length - 1 ? undealt.length : rejected)
        .map((reject) => ({ ...reject, stream, since, task: event.task })),
    )
}

const manifestOf = (command: Command, event: LedgerEvent): ReadonlyArray<ManifestRow> =>
  "manifest" in command && event.type === ("number" in command && command.number ? "PartMarked" : "CheckpointMarked")
    ? [...new Map(command.manifest)].map(([key, value]) => ({ checkpoint: event.checkpoint, key, value }))
    : []

const spooledBy = (command: Command, event: LedgerEvent): ReadonlyArray<SpoolRow> => {
  if (command.type !== "Park" || event.type !== "RecordsParked") return []
  const { checkpoint, stream, since, task } = event
  return command.items.map(({ id, payload, records = 1 }) => ({
    checkpoint,
    stream,
    since,
    task,
    id,
    records,
    bytes: bytesIn(payload),
    payload,
  }))
}

/** A record leaves the spool with the report that makes it durable, and all do once the task owes nothing. */
const unspooledBy = (command: Command, event: LedgerEvent, account: AccountRow): ReadonlyArray<Unspooled> =>
  account.tasks.flatMap((keeper): ReadonlyArray<Unspooled> => {
    if (keeper.parked === 0) return []
    const share = { stream: account.stream, since: account.since, task: keeper.task }
    if (parkedAt(account, keeper) === 0) return [{ ...share, ids: null }]
    const isDurable =
      event.type === "BatchRecorded" && event.task === keeper.task && !isBefore(event.state, "persisted")
    return isDurable && command.type === "Record" && command.settles ? [{ ...share, ids: command.settles }] : []
  })

/** A batch's buckets count once, with its first report. A replay is only what some partitions owed, so it would mislead. */
const bucketsOf = (command: Command, event: LedgerEvent): ReadonlyArray<BucketRow> => {
  if (command.type !== "Record" || !command.buckets || event.type !== "BatchRecorded" || event.previous) return []
  const { task, partition, host, postings } = event
  const { buckets } = command
  const isOf = (since: number, count: BucketCount): boolean => (count.since ?? postings[0]?.since) === since
  return postings
    .filter(({ stream, since }) => stream === postings[0]?.stream && since >= 0)
    .map(({ stream, since }) => {
      const counts = new Map<number, BucketRow["counts"][number]>()
      for (const { bucket, records, bytes } of buckets.filter((count) => isOf(since, count))) {
        const [, recordsBefore = 0, bytesBefore = 0] = counts.get(bucket) ?? []
        counts.set(bucket, [bucket, recordsBefore + records, bytesBefore + bytes])
      }
      return { stream, since, task, partition, host, counts: [...counts.values()] }
    })
}

/** Adds what goes with one of a command's events. `accounts` are those that the event changes. */
export const collect = (
  payloads: Payloads,
  command: Command,
  event: LedgerEvent,
  accounts: ReadonlyArray<AccountRow>,
): void => {
  for (const row of rejectsOf(command, event)) payloads.rejects.push(row)
  for (const row of manifestOf(command, event)) payloads.manifest.push(row)
  for (const row of spooledBy(command, event)) payloads.spooled.push(row)
  for (const account of accounts) payloads.unspooled.push(...unspooledBy(command, event, account))
  payloads.buckets.push(...bucketsOf(command, event))
}
