import { duration, size } from "../text.ts"

/** A pipeline's replication slot, as its source last measured it. */
export interface SlotFigures {
  readonly name: string
  /** The source's WAL that has yet to be gone through. */
  readonly lagBytes: number
  /** The age of the oldest commit that has been received and not loaded, or 0. */
  readonly lagMs: number
  /** The WAL that the source must keep for the slot. */
  readonly heldBytes: number
  readonly measuredAt: Date
}

/** A running source measures far more often. */
const staleMs = 10_000

/** "0.4 s and 12 kB behind, slot holds 16 MB of WAL". */
export const slotNote = ({ lagBytes, lagMs, heldBytes, measuredAt }: SlotFigures, nowMs: number): string => {
  const ageMs = nowMs - measuredAt.getTime()
  const note = `${duration(lagMs)} and ${size(lagBytes)} behind, slot holds ${size(heldBytes)} of WAL`
  return ageMs < staleMs ? note : `${note}, as of ${duration(ageMs)} ago`
}

export const slotSentence = (slot: SlotFigures, isReading: boolean, nowMs: number): string =>
  `Its replication slot is ${slot.name}: ${slotNote(slot, nowMs)}.${isReading ? "" : " The source keeps all new WAL until the pipeline runs again, or `replicate --drop` removes the slot."}`
