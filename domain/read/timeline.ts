import type { BatchState } from "../counts.ts"
import type { TypedEvent } from "./event-data.ts"
import type { TaskView, TransitionView } from "./views.ts"

/** How many events of a log one timeline covers. */
export const timelineEvents = 1000

/** A batch's way to one of its states. */
export interface Span
  extends Pick<TransitionView, "seq" | "task" | "partition" | "batch" | "fromState" | "records" | "rejected"> {
  readonly state: BatchState
  readonly fromMs: number
  readonly toMs: number
}

/** The spans that end within a stretch of a run's log. */
export interface Timeline {
  readonly items: ReadonlyArray<Span>
  /** The `beforeSeq` of the stretch before this one. Null if this is the first. */
  readonly earlier: number | null
}

/** The stream and checkpoint of each share of the records that an event is about. */
const sharesOf = (event: TypedEvent): ReadonlyArray<{ readonly stream: string; readonly since: number }> => {
  if (event.type === "RecordsRead") return [event.data]
  return event.type === "BatchRecorded" ? event.data.postings : []
}

/** A batch of several streams has a transition for each. */
const byEvent = (transitions: ReadonlyArray<TransitionView>): ReadonlyMap<number, TransitionView> => {
  const merged = new Map<number, TransitionView>()
  for (const row of transitions) {
    const { records = 0, rejected = 0 } = merged.get(row.seq) ?? {}
    merged.set(row.seq, { ...row, records: records + row.records, rejected: rejected + row.rejected })
  }
  return merged
}

/**
 * The ledger hears when a batch reaches a state, and not when work on it begins. So its first span starts when its
 * partition was free and had its records: at the partition's report before, or when the task before it last reported
 * records of the same checkpoint, whichever is later. The gap between a partition's reports would not do, since one
 * slow partition holds the source back, and then all report equally seldom. `events` are in the order of the log.
 */
export const spansOf = (
  tasks: ReadonlyArray<Pick<TaskView, "task" | "after">>,
  events: ReadonlyArray<TypedEvent>,
  transitions: ReadonlyArray<TransitionView>,
): ReadonlyArray<Span> => {
  const [rows, before] = [byEvent(transitions), new Map(tasks.map(({ task, after }) => [task, after]))]
  const [handedOnAt, freeAt] = [new Map<string, number>(), new Map<string, number>()]
  const keyOf = (...parts: ReadonlyArray<unknown>): string => JSON.stringify(parts)
  const spans: Array<Span> = []
  for (const event of events) {
    const [toMs, row, shares] = [event.at.getTime(), rows.get(event.seq), sharesOf(event)]
    if (row) {
      const { seq, task, partition, batch, fromState, state, records, rejected, durationMs } = row
      const known = [
        freeAt.get(keyOf(task, partition)),
        ...shares.map(({ stream, since }) => handedOnAt.get(keyOf(before.get(task), stream, since))),
      ].filter((atMs) => atMs !== undefined)
      const begunMs = known.length > 0 ? Math.max(...known) : toMs
      const fromMs = durationMs === null ? begunMs : toMs - durationMs
      spans.push({ seq, task, partition, batch, fromState, state, records, rejected, fromMs, toMs })
    }
    const report = event.type === "BatchRecorded" ? event.data : undefined
    if (report) freeAt.set(keyOf(report.task, report.partition), toMs)
    for (const { stream, since } of shares) handedOnAt.set(keyOf(report?.task ?? null, stream, since), toMs)
  }
  return spans
}
