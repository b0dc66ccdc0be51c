import type { CommandOf } from "../messages/commands.ts"
import type { EventOf } from "../messages/events.ts"
import { persistedAccounts } from "../state/projections/accounts.ts"
import type { Tally } from "../tally.ts"
import { seriesOf } from "./rollover.ts"

// A caller may hold a tally while the run rolls over, and merge it with a later one. So the tallies that callers get
// name the first run of the series, and count its checkpoints through. In that first run, nothing changes.

type Start = EventOf<"RunStarted">
type Report = CommandOf<"Record">

/** One of a run's own tallies, as one of its series. */
export const ofSeries = (start: Start, { shares }: Tally): Tally => {
  const { id, checkpoints } = seriesOf(start)
  return { run: id, shares: shares.map((one) => (one.since < 0 ? one : { ...one, since: one.since + checkpoints })) }
}

/** A report in a run's own terms. Its records of earlier runs are among those that the task has inherited. */
export const inRun = (start: Start, report: Report): Report => {
  const { continues } = start
  if (!continues || report.tally.run !== continues.id) return report
  const inherited = persistedAccounts(start)
  // Where the task owes nothing, no account has this number, and the report is an overcount.
  const owedSince = (stream: string): number =>
    inherited.find((account) => account.stream === stream && account.tasks[0]?.task === report.task)?.since ??
    -1 - inherited.length
  const own = (tally: Tally): Tally =>
    tally.run !== continues.id
      ? tally
      : {
          run: start.id,
          shares: tally.shares.map(({ stream, since, records }) => ({
            stream,
            since: since < continues.checkpoints ? owedSince(stream) : since - continues.checkpoints,
            records,
          })),
        }
  return {
    ...report,
    tally: own(report.tally),
    rejected: report.rejected && own(report.rejected),
    filtered: report.filtered && own(report.filtered),
    buckets: report.buckets?.map((count) =>
      count.since === undefined ? count : { ...count, since: count.since - continues.checkpoints },
    ),
  }
}
