import type { KeptRun } from "../answers.ts"
import type { PruneOptions } from "../api.ts"
import type { RunStatus } from "../read/run-status.ts"
import { type History, pinsIn } from "./pins.ts"

/** What `prune` needs to know of a run. */
export interface Holding {
  readonly id: string
  readonly run: number
  readonly status: RunStatus
  readonly updatedAtMs: number
  readonly events: number
  /** Of its last event. */
  readonly stamp: number
  readonly rejects: number
  /** The streams, hosts and shared lane that it released cursors for, and the streams that it has receipts of. */
  readonly cursors: ReadonlyArray<string>
  readonly receipts: ReadonlyArray<string>
  /** Whether it has rejects that still count against an unfinished load's limit. */
  readonly hasOpenRejects: boolean
  /** The projections that have not read it to its end. */
  readonly unreadBy: ReadonlyArray<string>
}

/** The runs that hold the newest of something. */
const newestWith = (runs: ReadonlyArray<Holding>, keys: (run: Holding) => ReadonlyArray<string>): ReadonlySet<number> =>
  new Set(new Map(runs.flatMap((run) => keys(run).map((key) => [key, run.run] as const))).values())

const keptFor = ({ run, unreadBy }: Pick<Holding, "run" | "unreadBy">): KeptRun => ({
  run,
  reason: "projection",
  projections: unreadBy,
})

const isYoung = ({ updatedAtMs }: Holding, { olderThanMs }: PruneOptions, nowMs: number): boolean =>
  olderThanMs !== undefined && nowMs - updatedAtMs < olderThanMs

/** Whether a disposable pipeline stays all the same. `keep` counts a pipeline's runs, so it would keep every one. */
export const isWanted = (
  runs: ReadonlyArray<Holding>,
  history: History,
  options: PruneOptions,
  nowMs: number,
): boolean => pinsIn(history).size > 0 || runs.some((holding) => isYoung(holding, options, nowMs))

/**
 * Which of a pipeline's runs stay, and why. `runs` come oldest first. The newest always stays: its first event and its
 * rows are the resume point, the lifetime totals and the work that is owed, so no other run is ever needed to go on.
 */
export const retain = (
  runs: ReadonlyArray<Holding>,
  history: History,
  options: PruneOptions,
  nowMs: number,
): ReadonlyArray<KeptRun> => {
  const pinned = new Set([...pinsIn(history).values()].map(({ run }) => run))
  const withCursor = newestWith(runs, ({ cursors }) => cursors)
  const withReceipt = newestWith(runs, ({ receipts }) => receipts)
  const reasonFor = (holding: Holding, newer: number): KeptRun["reason"] | undefined => {
    if (holding.status === "running") return "live"
    if (newer === 0) return "newest"
    if (pinned.has(holding.run)) return "pinned"
    if (withCursor.has(holding.run)) return "cursor"
    if (withReceipt.has(holding.run)) return "receipts"
    if (holding.hasOpenRejects) return "rejects"
    if (holding.unreadBy.length > 0) return "projection"
    return newer < (options.keep ?? 0) || isYoung(holding, options, nowMs) ? "recent" : undefined
  }
  return runs.flatMap((holding, index) => {
    const reason = reasonFor(holding, runs.length - 1 - index)
    if (reason === "projection") return keptFor(holding)
    return reason ? { run: holding.run, reason } : []
  })
}

/** A disposable pipeline goes whole or not at all, so one run that a projection has yet to read keeps them all. */
export const retainDisposable = (runs: ReadonlyArray<Holding>): ReadonlyArray<KeptRun> => {
  const unreadBy = [...new Set(runs.flatMap((holding) => holding.unreadBy))]
  return unreadBy.length > 0 ? runs.map(({ run }) => keptFor({ run, unreadBy })) : []
}
