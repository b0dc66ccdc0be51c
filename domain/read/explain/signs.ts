import type { SliceFigures } from "../slices.ts"
import type { CopyProgress, InputProgress, LockWait } from "./explanation.ts"

/** What a loader knows of itself, and its log cannot show. */
export interface Pulse {
  /** Whether its source has lately spent most of its time waiting for room in the stages. */
  readonly isHeldBack: boolean
  readonly progress: InputProgress | null
}

/** A process of the server. Ages are by the server's clock, and what the role may not see is null. */
export interface Backend {
  readonly pid: number
  readonly user: string | null
  readonly application: string | null
  readonly state: string | null
  readonly waitEvent: string | null
  readonly transactionMs: number | null
  /** How long it has been in its state, which for one that is active is the age of its statement. */
  readonly stateMs: number | null
  readonly lock: (Omit<LockWait, "holders"> & { readonly waitedMs: number }) | null
  readonly blockedBy: ReadonlyArray<number>
  readonly copy: CopyProgress | null
}

/** What the server knows of a run at one moment, beyond its log. */
export interface Signs {
  /** Whether any process has the run open. */
  readonly isAttended: boolean
  /** A standby sees none of its primary's sessions. */
  readonly isStandby: boolean
  /** Whether it has waited a while for a connection, since its process has all in use. */
  readonly awaitsConnection: boolean
  /** The backends that work for the run. */
  readonly own: ReadonlyArray<number>
  /** Those, and all that they wait for, directly or not. */
  readonly backends: ReadonlyArray<Backend>
  /** One for each host that has sent any. */
  readonly pulses: ReadonlyArray<Pulse>
  readonly slices?: SliceFigures | null | undefined
}
