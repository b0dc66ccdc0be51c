import type { KeptRun } from "./answers.ts"
import type { PruneOptions } from "./api.ts"
import { type History, pinsIn } from "./history.ts"
import type { RunStatus } from "./views.ts"

/** What `prune` needs to know of a run. */
export interface Holding {
  readonly id: string
  readonly run: number
  readonly status: RunStatus
  readonly updatedAtMs: number
  readonly events: number
  readonly rejects: number
  /** The streams, hosts and shared lane that it released cursors for, and the streams that it has receipts of. */
  readonly cursors: ReadonlyArray<string>
  readonly receipts: ReadonlyArray<string>
  /** Whether it has rejects that still count against an unfinished load's limit. */
  readonly hasOpenRejects: boolean
}

/** The runs that hold the newest of something. */
const newestWith = (runs: ReadonlyArray<Holding>, keys: (run: Holding) => ReadonlyArray<string>): ReadonlySet<number> =>
  new Set(new Map(runs.flatMap((run) => keys(run).map((key) => [key, run.run] as const))).values())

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
    return newer < (options.keep ?? 0) || isYoung(holding, options, nowMs) ? "recent" : undefined
  }
  return runs.flatMap((holding, index) => {
    const reason = reasonFor(holding, runs.length - 1 - index)
    return reason ? [{ run: holding.run, reason }] : []
  })
}
