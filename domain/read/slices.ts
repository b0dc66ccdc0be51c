import { counted, duration, figure, printable } from "../text.ts"
import type { Condition } from "./run-status.ts"

/** A slice that a worker holds. */
export interface HeldSlice {
  readonly slice: number
  readonly name: string
  readonly worker: string
  readonly records: number
  /** How long ago its worker gave a sign of life. */
  readonly silentMs: number
  /** How long ago it was begun, or last read a record. */
  readonly stillMs: number
}

/** How far the slices of a run have got. */
export interface SliceFigures {
  readonly done: number
  readonly running: number
  readonly waiting: number
  /** Those that hold a slice now. */
  readonly workers: number
  /** How long ago any worker gave a sign of life. */
  readonly silentMs: number
  /** At most 20 of the running slices: those of silent workers first, and then those that have stood still longest. */
  readonly held: ReadonlyArray<HeldSlice>
}

/** A worker gives a sign of life every two seconds. */
export const silentAfterMs = 8000
const stillAfterMs = 60_000
const mostNamed = 3

export const isStalled = ({ silentMs, stillMs }: HeldSlice): boolean =>
  silentMs >= silentAfterMs || stillMs >= stillAfterMs

/** What the slices alone say of an open run. */
export const sliceCondition = ({ held, running, silentMs }: SliceFigures): Condition => {
  if (held.some(isStalled)) return "stalled-slice"
  return running === 0 && silentMs >= silentAfterMs ? "awaiting-worker" : "healthy"
}

/** "12 of 40 slices done, 8 running on 2 workers, 20 waiting". */
export const sliceNote = ({ done, running, waiting, workers }: SliceFigures): string =>
  [
    `${figure(done)} of ${counted(done + running + waiting, "slice")} done`,
    running > 0 && `${figure(running)} running on ${counted(workers, "worker")}`,
    waiting > 0 && `${figure(waiting)} waiting`,
  ]
    .filter(Boolean)
    .join(", ")

/** "slice 7 (orders.csv) is held by 4242@alpha, silent for 9 s". */
export const stallNote = ({ slice, name, worker, silentMs, stillMs }: HeldSlice): string =>
  `slice ${slice} (${printable(name)}) is held by ${printable(worker)}, ${
    silentMs >= silentAfterMs ? `silent for ${duration(silentMs)}` : `and has not moved for ${duration(stillMs)}`
  }`

const stallsOf = ({ held }: SliceFigures): ReadonlyArray<string> =>
  held.filter(isStalled).slice(0, mostNamed).map(stallNote)

export const sliceSentences = (figures: SliceFigures, isOpen: boolean): ReadonlyArray<string> => [
  `It has ${sliceNote(figures)}.`,
  ...(isOpen && figures.running + figures.waiting === 0
    ? ["What is left is to publish the rows and close the run."]
    : []),
  ...stallsOf(figures).map((note) => `S${note.slice(1)}.`),
  ...(isOpen && figures.silentMs >= silentAfterMs
    ? [`No worker has been heard for ${duration(figures.silentMs)}. See that one is running, and that Temporal is.`]
    : []),
]

/** For the debug report. */
export const sliceLines = (figures: SliceFigures): ReadonlyArray<string> => [
  `Slices: ${sliceNote(figures)}`,
  ...stallsOf(figures).map((note) => `Stalled: ${note}`),
]
