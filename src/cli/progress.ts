import { counted, duration, figure } from "../../domain/text.ts"
import type { Progress } from "../sources/files/options.ts"
import { say, showStatus } from "./terminal.ts"

const barWidth = 20
const redrawMs = 100
const lineEveryMs = 2000

export const rateOf = (records: number, ms: number): string =>
  `${figure(Math.round((records * 1000) / Math.max(ms, 1)))} rows/s`

interface Sample {
  readonly progress: Progress
  readonly atMs: number
}

/** Rate and time left are measured from the first batch on, so that neither start-up nor a resumed part counts. */
const describe = (first: Sample, { progress, atMs }: Sample, withBar: boolean): string => {
  const { records, readBytes, totalBytes } = progress
  const share = totalBytes ? Math.min(1, readBytes / totalBytes) : undefined
  const elapsedMs = atMs - first.atMs
  const gained = readBytes - first.progress.readBytes
  const parts = [
    withBar && share !== undefined && `[${"#".repeat(Math.floor(share * barWidth)).padEnd(barWidth, "-")}]`,
    share !== undefined && `${Math.floor(share * 100)}%`,
    counted(records, "row"),
    elapsedMs > 0 && rateOf(records - first.progress.records, elapsedMs),
    totalBytes && gained > 0 && `${duration((Math.max(0, totalBytes - readBytes) * elapsedMs) / gained)} left`,
  ]
  return parts.filter(Boolean).join("  ")
}

/** A bar on a terminal, and a plain line every few seconds anywhere else. */
export const makeProgressDisplay = (): ((progress: Progress) => void) => {
  const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb"
  let first: Sample | undefined
  let shownAtMs = -Infinity
  return (progress) => {
    const now = { progress, atMs: performance.now() }
    first ??= now
    if (progress.records === 0 || now.atMs - shownAtMs < (isTerminal ? redrawMs : lineEveryMs)) return
    shownAtMs = now.atMs
    if (isTerminal) showStatus(describe(first, now, true))
    else say(describe(first, now, false))
  }
}
