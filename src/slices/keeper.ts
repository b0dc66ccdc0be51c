import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type { Transaction } from "../../domain/api.ts"
import { sum } from "../../domain/counts.ts"
import { invalidArgument, LedgerError } from "../../domain/errors.ts"
import type { SliceStep } from "../../domain/pipeline/slice-journal.ts"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { BadRecord } from "../../domain/rows/row-batch.ts"
import { shareKey } from "../../domain/tally.ts"
import type { Session } from "../../infra/database/session.ts"
import { addRejects } from "../../infra/ledger/plans.ts"
import {
  type Claim,
  claimStands,
  closingOf,
  fateOfTransaction,
  moveSlice,
  type StoredSlice,
  transactionId,
} from "../../infra/ledger/slices.ts"
import type { Load, Sliced } from "../pipeline/context.ts"
import { OneTooMany, rejectLimit } from "../pipeline/reject-limit.ts"
import { withFieldsUnited } from "../sources/known-fields.ts"
import { type Joined, noRecordsOf } from "./joined.ts"
import type { Keeper } from "./scratch-run.ts"

/** Work for the transaction that releases some records. */
interface Job {
  readonly stream: string
  readonly share: string
  readonly work: Parameters<Sliced["withRelease"]>[1]
}

/** What the stages of one attempt share with its steps. */
export interface Attempt extends Keeper, Omit<Sliced, "id">, Pick<Load, "tolerate"> {
  /** The record that went over the limit of all workers together, if one did. */
  excess(): OneTooMany | undefined
}

const overtaken = (): LedgerError =>
  new LedgerError("CURSOR_MOVED", "The slice is no longer where this attempt left it. The next goes on from there.")

const placeOf = ({ source, position }: { source?: string | undefined; position?: number | undefined }): string =>
  `${position} ${source}`

/** Each step locks the plan, the slice and the run, always in that order. */
export const attemptAt = (
  { run, plan, parts, owing, session: pool, sessionIn }: Joined,
  claim: StoredSlice & Claim,
): Attempt => {
  const { load } = parts
  const [notes, jobs, bad] = [new Set(claim.notes), new Set<Job>(), new Map<string, BadRecord>()]
  const limit = rejectLimit(load.maxErrors)
  let [stored, excess]: [StoredSlice, OneTooMany | undefined] = [claim, undefined]

  /** A record that several destinations reject counts once. */
  const countRejects = Effect.fnUntraced(function* (session: Session, { streams }: SliceStep) {
    const places = streams.flatMap(({ outcomes }) => [
      ...new Set(outcomes.flatMap(({ rejects }) => rejects.map(placeOf))),
    ])
    const over = (yield* addRejects(session, run, places.length)) - load.maxErrors
    if (over <= 0 || places.length === 0) return
    const record = bad.get(places.at(-Math.min(over, places.length)) ?? "")
    excess = record && new OneTooMany(record)
    return yield* Effect.fail(invalidArgument("The load has more bad records than --max-errors allows."))
  })

  const write = Effect.fnUntraced(function* (step: SliceStep, transaction: Transaction, isDone: boolean) {
    const [session, { streams, cursor }] = [sessionIn(transaction), step]
    if (streams.length > 0 && cursor === undefined)
      return yield* Effect.fail(invalidArgument("The source has sent rows of a slice without a cursor after them."))
    yield* countRejects(session, step)
    const next: StoredSlice = {
      ...stored,
      isDone,
      steps: stored.steps + 1,
      cursor: cursor ?? stored.cursor,
      records: stored.records + sum(streams, ({ records }) => records),
      manifest: plan.isStaged ? [...new Map(withFieldsUnited([...stored.manifest, ...step.manifest]))] : [],
      notes: [...notes],
    }
    if (!(yield* moveSlice(session, claim, next))) return yield* Effect.fail(overtaken())

    const closing = isDone && !plan.isStaged && stored.part ? yield* closingOf(session, run.pipeline, stored.part) : []
    const manifest = plan.isStaged ? [] : [...step.manifest, ...closing]
    const batch = `slice-${stored.slice}-${next.steps}`
    const due = streams.length > 0 || manifest.length === 0 ? streams : [noRecordsOf(run)]
    const covered = [...jobs].filter(({ share }) => step.shares.has(share))
    for (const own of due) {
      const named = { ...own, batch: due.length > 1 ? `${batch}-${due.indexOf(own) + 1}` : batch, owing }
      const position = plan.isStaged ? {} : { cursor: batch, manifest: own === due.at(-1) ? manifest : [] }
      const checkpoint = yield* run.commitSlice({ ...named, ...position }, { transaction })
      for (const { stream, work } of covered) if (stream === own.stream) yield* work(session, checkpoint)
    }
    return () => {
      stored = next
      for (const job of covered) jobs.delete(job)
    }
  })

  return {
    slice: claim.slice,
    excess: () => excess,
    note: (text) => void notes.add(text),
    withRelease: (records, work) => void jobs.add({ stream: records.stream, share: shareKey(records), work }),
    tolerate: (records) => {
      limit(records)
      for (const record of records) bad.set(placeOf(record), record)
    },
    write: (step, transaction) => write(step, transaction, false),
    commit: (step, isLast) =>
      Effect.map(
        load.transaction(({ client }) => write(step, client, isLast)),
        (onCommit) => onCommit(),
      ),
    // The run's lock comes first. No other attempt can finish the slice while it is held.
    check: Effect.fnUntraced(function* (transaction) {
      yield* run.ensureOpen({ transaction })
      if (!(yield* claimStands(transaction ? sessionIn(transaction) : load.session, claim)))
        return yield* Effect.fail(overtaken())
    }),
    idOf: (transaction) => transactionId(sessionIn(transaction)),
    hasCommitted: (id): Stored<boolean> =>
      fateOfTransaction(pool, claim, id).pipe(
        Effect.repeat({ until: (fate) => fate !== "in progress", schedule: Schedule.spaced(50) }),
        Effect.flatMap((fate) => (fate === null ? Effect.fail(overtaken()) : Effect.succeed(fate === "committed"))),
      ),
  }
}
