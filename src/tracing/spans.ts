import type { Attributes, Span } from "@opentelemetry/api"
import { isBefore, sum } from "../../domain/counts.ts"
import type { Entry, EventOf } from "../../domain/messages/events.ts"
import { overflowOf } from "./bounded.ts"
import type { Caller } from "./caller.ts"

/** Turns a run's committed events, in their order, into spans. */
export interface Spans {
  /** Only an event of this process opens a span. Any event may end one. */
  see(entry: Entry, isOwn: boolean): void
  /** Whether a checkpoint or a batch is under way, so that other processes' events matter. */
  areWaiting(): boolean
  /** Whether the run has a span that has not ended. */
  areOpen(): boolean
  /** Ends what is still open, because this process follows the run no further. */
  leave(atMs: number): void
}

type Outcome = "finished" | "released" | "done" | "failed" | "superseded" | "continued" | "left" | "evicted"

/** A checkpoint's span, and its records, which are fewer once its mark has moved back. */
interface Pending {
  readonly span: Span
  records: number
}

/**
 * Cursors, reasons and batches' ids stay out of the spans: a reason may quote a record, and an id is often made of a
 * cursor. `seq` leads to the event that has them.
 */
const named = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [`loadledger.${name}`, value]))

/** `startedAtMs` is given if this process started the run. Otherwise the run's span begins with its first write. */
export const makeSpans = ({ api, context }: Caller, start: EventOf<"RunStarted">, startedAtMs?: number): Spans => {
  const tracer = api.trace.getTracer("loadledger")
  const checkpoints = new Map<number, Pending>()
  const batches = new Map<string, Span>()
  /** When this process first read for a checkpoint that is not marked yet, by `since` and then by stream. */
  const firstReads = new Map<number, Map<string, number>>()
  /** When this process last committed a step of each stream. */
  const lastSteps = new Map<string | null, number>()
  let run: { readonly span: Span; readonly atMs: number; records: number } | undefined

  const open = (kind: string, atMs: number, attributes: Attributes): Span =>
    tracer.startSpan(
      `loadledger.${kind}`,
      { startTime: new Date(atMs), attributes: named({ pipeline: start.pipeline, run: start.number, ...attributes }) },
      run ? api.trace.setSpan(context, run.span) : context,
    )

  const close = (span: Span | undefined, outcome: Outcome, atMs: number): void => {
    if (outcome === "failed")
      span?.setStatus({ code: api.SpanStatusCode.ERROR, message: "The run failed. `loadledger explain` says why." })
    span?.setAttributes(named({ outcome })).end(new Date(atMs))
  }

  const openRun = (atMs: number): void => {
    run ??= { span: open("run", atMs, { run_id: start.id, joined: startedAtMs === undefined }), atMs, records: 0 }
  }

  const closeAll = (outcome: Outcome, atMs: number): void => {
    for (const span of batches.values()) close(span, outcome, atMs)
    for (const { span } of checkpoints.values()) close(span, outcome, atMs)
    close(run?.span.setAttributes(named({ records: run.records })), outcome, atMs)
    for (const map of [batches, checkpoints, firstReads, lastSteps]) map.clear()
    run = undefined
  }

  const noteRead = ({ stream, since, records }: EventOf<"RecordsRead">, atMs: number): void => {
    if (run) run.records += records
    const streams = firstReads.get(since) ?? new Map<string, number>()
    if (!streams.has(stream)) firstReads.set(since, streams.set(stream, atMs))
    overflowOf(firstReads)
  }

  /** A shared checkpoint has no stream, and takes the reads of all. The oldest of them was noted first. */
  const takeFirstRead = (since: number, stream: string | null): number | undefined => {
    const streams = firstReads.get(since)
    const atMs = stream === null ? streams?.values().next().value : streams?.get(stream)
    if (stream === null || (streams?.delete(stream) && streams.size === 0)) firstReads.delete(since)
    return atMs
  }

  const openCheckpoint = ({ seq, atMs, event }: Entry, checkpoint: number, fromMs = atMs): void => {
    if (checkpoints.has(checkpoint)) return
    const stream = "stream" in event ? (event.stream ?? undefined) : undefined
    const span = open("checkpoint", fromMs, { checkpoint, stream, host: event.host, seq })
    checkpoints.set(checkpoint, { span, records: 0 })
    close(overflowOf(checkpoints)?.span, "evicted", atMs)
  }

  const noteOn = (checkpoint: number, name: string, atMs: number, moreRecords?: number): void => {
    const pending = checkpoints.get(checkpoint)
    pending?.span.addEvent(name, new Date(atMs))
    if (!pending || moreRecords === undefined) return
    pending.records += moreRecords
    pending.span.setAttributes(named({ records: pending.records }))
  }

  const seeMark = (entry: Entry, event: EventOf<"CheckpointMarked">, isOwn: boolean): void => {
    const { checkpoint, stream, since, step } = event
    const readAtMs = takeFirstRead(since, stream)
    // A commit reads, marks and releases at one instant. Its work was done since the commit before.
    if (isOwn) openCheckpoint(entry, checkpoint, step ? (lastSteps.get(stream) ?? run?.atMs) : readAtMs)
    if (isOwn && step) lastSteps.set(stream, entry.atMs)
    noteOn(
      checkpoint,
      "marked",
      entry.atMs,
      sum(event.read, ({ records }) => records),
    )
  }

  const seeReport = ({ seq, atMs }: Entry, event: EventOf<"BatchRecorded">, isOwn: boolean): void => {
    const { task, partition, host, state, postings, written } = event
    const key = `${task}\0${event.batch}`
    const span = batches.get(key) ?? (isOwn ? open("batch", atMs, { task, partition, host, seq }) : undefined)
    if (!span) return
    const [stream, other] = new Set(postings.map((posting) => posting.stream))
    span.addEvent(state, new Date(atMs)).setAttributes(
      named({
        state,
        stream: other === undefined ? stream : undefined,
        records: sum(postings, ({ records }) => records),
        rejected: sum(postings, ({ rejected }) => rejected),
        filtered: sum(postings, ({ filtered }) => filtered),
        ...written,
      }),
    )
    if (isBefore(state, start.tasks.find(({ name }) => name === task)?.reaches ?? "complete")) {
      batches.set(key, span)
      close(overflowOf(batches), "evicted", atMs)
    } else {
      batches.delete(key)
      close(span, "done", atMs)
    }
  }

  const see = (entry: Entry, isOwn: boolean): void => {
    const { event, atMs } = entry
    if (isOwn) openRun(atMs)
    switch (event.type) {
      case "RecordsRead":
        return isOwn ? noteRead(event, atMs) : undefined
      case "PartMarked":
        return isOwn ? openCheckpoint(entry, event.checkpoint, takeFirstRead(event.checkpoint - 1, null)) : undefined
      case "CheckpointMarked":
        return seeMark(entry, event, isOwn)
      case "MarkMovedBack":
        return noteOn(event.checkpoint, "moved back", atMs, -sum(event.moved, ({ records }) => records))
      case "CheckpointFlushed":
        return noteOn(event.checkpoint, "flushed", atMs)
      case "CheckpointTimedOut":
        return noteOn(event.checkpoint, "timed out", atMs)
      case "RecordsParked":
        return noteOn(event.checkpoint, "parked", atMs)
      case "CheckpointReleased":
        // The process that marked it may have left before this.
        if (isOwn) openCheckpoint(entry, event.checkpoint)
        close(checkpoints.get(event.checkpoint)?.span, "released", atMs)
        return void checkpoints.delete(event.checkpoint)
      case "BatchRecorded":
        return seeReport(entry, event, isOwn)
      case "RunFinished":
        return closeAll("finished", atMs)
      case "RunFailed":
        return closeAll("failed", atMs)
      case "RunContinued":
        return closeAll("continued", atMs)
      case "RunSuperseded":
        return closeAll("superseded", atMs)
      default:
        return
    }
  }

  /** A span processor is the user's code, and its fault must not fail a call whose events are committed. */
  const safely = (work: () => void): void => {
    try {
      work()
    } catch (error) {
      api.diag.error("loadledger could not record a span.", error)
    }
  }

  if (startedAtMs !== undefined) safely(() => openRun(startedAtMs))

  return {
    see: (entry, isOwn) => safely(() => see(entry, isOwn)),
    areWaiting: () => checkpoints.size + batches.size + firstReads.size > 0,
    areOpen: () => run !== undefined,
    leave: (atMs) => safely(() => closeAll("left", atMs)),
  }
}
