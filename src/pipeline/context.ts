import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Queryable, Transaction } from "../../domain/api.ts"
import type { Failure } from "../../domain/attempt.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { BadRecord, RowBatch } from "../../domain/rows/row-batch.ts"
import type { Connection, Database } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import type { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { calling } from "../promise/bridge.ts"

/** What a source or a destination does for a load. Its scope lasts as long as the load, or in a run as long as that. */
export type Task<A = void> = Effect.Effect<A, Failure, Ledger | Database | Scope.Scope>

/** What a generator under `Effect.fn` returns to be a `Task`. */
export type Doing<A = void> = Effect.fn.Return<A, Failure, Ledger | Database | Scope.Scope>

/** What a load that is cut into slices offers beyond that. */
export interface Sliced {
  /** Tells this `Load` from the others that work on the same run, in any process. */
  readonly id: string
  /** Keeps a text with the slice that is being loaded, for `publish`. */
  note(text: string): void
  /** Adds work to the transaction that releases some records, which has the number of their checkpoint in the log. */
  withRelease(
    records: { readonly stream: string; readonly since: number },
    job: (session: Session, checkpoint: number) => Effect.Effect<unknown, LedgerError>,
  ): void
}

/** What a pipeline offers its source and its destinations. */
export interface Load {
  /** It is there once the run has started, and so not yet in `open`. It goes on through roll-overs. */
  readonly run: Run
  /** Set if the input is cut into slices. The stages are then opened for one slice after another, with a `run` for each. */
  readonly sliced?: Sliced | undefined
  /** Whether there is only one destination. */
  readonly isAlone: boolean
  /** False for the embedded database, which has one connection. */
  readonly isConcurrent: boolean
  /** The bad records that the load may reject. */
  readonly maxErrors: number
  /** Queries the ledger's database, each time on whichever connection is free. */
  readonly session: Session
  /** Tells the user of a guess, a change or where the load resumes. */
  say(line: string): void
  /** Likewise, but it is logged as a warning if nobody listens. */
  warn(line: string): void
  /** This name for a task, or the next one like it if another destination has it. */
  taskName(name: string): string
  /** A transaction in the ledger's database. A takeover of the run ends it, and a failover cannot hide its loss. */
  transaction<A, E>(use: (connection: Connection) => Effect.Effect<A, E>): Effect.Effect<A, E | LedgerError>
  /**
   * A transaction for the user's own SQL, under their database's settings, and then for the report that commits it. It is
   * run again after a deadlock. What `write` throws is a defect, and so reaches the caller as it is.
   */
  lend(
    write: (transaction: Queryable) => PromiseLike<unknown> | void,
    commit: (transaction: Transaction) => Effect.Effect<void, LedgerError>,
  ): Effect.Effect<void, LedgerError>
  /** Counts bad records against `maxErrors`, each once however often it is met. Throws at the first that is over. */
  tolerate(bad: ReadonlyArray<BadRecord>): void
  /** Runs work on some batches. If it fails for good, the checkpoints before theirs are committed first. */
  inOrder<A>(batches: ReadonlyArray<RowBatch>, work: Effect.Effect<A, Failure>): Effect.Effect<A, Failure>
}

/** Runs a user's `write`. The Promise API puts its own here, which refuses the ledger's calls from inside it. */
export const Writing = Context.Reference<(write: () => unknown) => Effect.Effect<unknown, unknown>>(
  "loadledger/Writing",
  {
    defaultValue: () => calling,
  },
)
