import type { Condition, RunStatus } from "../run-status.ts"
import type { SliceFigures } from "../slices.ts"
import type { SlotFigures } from "../slot.ts"

/** A task that is behind. */
export interface Lag {
  readonly task: string
  readonly records: number
  /** Those that have neither ended nor been heard from lately, the longest silent first. */
  readonly partitions: ReadonlyArray<{ readonly partition: number; readonly reportedAt: Date | null }>
}

/** The first task that is short of the oldest records that a run waits for. */
export interface Blocker extends Lag {
  /** Null if no marked checkpoint waits for it. */
  readonly checkpoint: number | null
  readonly stream: string
  readonly since: Date
  /** A later task that is silent about records that it was handed. If its queue is full, that stops this one. */
  readonly heldBy: Lag | null
}

/** A session that holds a lock, or is ahead in the queue for it. What the role may not see is null. */
export interface LockHolder {
  /** 0 for a prepared transaction, which has no session. */
  readonly pid: number
  readonly user: string | null
  readonly application: string | null
  /** Postgres's word, such as `active` or `idle in transaction`. */
  readonly state: string | null
  readonly transactionSince: Date | null
  /** The processes that it waits for in its turn. */
  readonly blockedBy: ReadonlyArray<number>
}

/** A lock that a session of the run has asked for. `type` and `mode` are as in `pg_locks`. */
export interface LockWait {
  readonly type: string
  readonly mode: string
  /** The table that is locked, or whose row is, if Postgres says which. */
  readonly table: string | null
  /** Those in the way, and after them those that they wait for. */
  readonly holders: ReadonlyArray<LockHolder>
}

/** How far a COPY has got. */
export interface CopyProgress {
  readonly table: string | null
  readonly rows: number
  readonly bytes: number
}

/** The session of a run that says most about its wait. It holds no query text. */
export interface SessionWait {
  readonly pid: number
  /** `process` is an open transaction in which it is the loader's turn. `hidden` is what the role may not see. */
  readonly waitsFor: "lock" | "standby" | "statement" | "process" | "hidden"
  readonly since: Date | null
  /** Whether Postgres shows that its transaction gets on. */
  readonly isMoving: boolean
  readonly lock: LockWait | null
  readonly copy: CopyProgress | null
}

/** How much of its input a run has read, where its source knows the size. */
export interface InputProgress {
  /** From 0 to 1. */
  readonly share: number
  /** At the run's pace so far. Null until it has one, and while the run is held up. */
  readonly leftMs: number | null
}

/** What a run is doing, or why it is not. Branch on `kind`, never on the text. */
export interface Explanation {
  readonly pipeline: string
  readonly run: number
  readonly status: RunStatus
  readonly kind: Condition
  readonly text: string
  readonly blocker: Blocker | null
  readonly session: SessionWait | null
  readonly progress: InputProgress | null
  readonly slot: SlotFigures | null
  /** Only for a load that is cut into slices. */
  readonly slices: SliceFigures | null
}
