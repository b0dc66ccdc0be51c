import * as HashMap from "effect/HashMap"
import * as Option from "effect/Option"
import { accounted } from "../../counts.ts"
import { isDetached } from "../../decide/task-tree.ts"
import { type PartitionRow, type RunState, streamsOf } from "../../state/state.ts"
import { printable } from "../../text.ts"
import type { Blocker, Explanation, Lag } from "./explanation.ts"
import {
  backlogSentence,
  hostList,
  owingSentences,
  partitionList,
  progressSentence,
  taskSentence,
  waitSentence,
} from "./sentences.ts"
import { openPartitionsOf, patienceMs, silentOf } from "./silence.ts"
import { backlogOf, type Shortfall, type Wait, waitsOf } from "./wait.ts"

/** What the log alone says of a run, as if it were open and had a live process. */
export interface Diagnosis extends Pick<Explanation, "kind" | "blocker"> {
  readonly sentences: ReadonlyArray<string>
}

const lagOf = (task: string, records: number, silent: ReadonlyArray<PartitionRow>): Lag => ({
  task,
  records,
  partitions: silent.map(({ partition, reportedAtMs }) => ({
    partition,
    reportedAt: reportedAtMs === null ? null : new Date(reportedAtMs),
  })),
})

/** A shortfall, with those of its task's partitions that are silent. */
interface Heard extends Shortfall {
  readonly silent: ReadonlyArray<PartitionRow>
}

const isSilent = ({ silent }: Heard): boolean => silent.length > 0

/** A source that had room would be heard of sooner than this. */
const heldBackAfterMs = 1000

/** For a loader that sends no pulse: whether some task has over a second's work before it, at its pace so far. */
const seemsHeldBack = ({ shortfalls, sinceMs }: Wait, nowMs: number): boolean =>
  shortfalls.some((short) => {
    const done = accounted(short.task)
    return done > 0 && (backlogOf(short) * (nowMs - sinceMs)) / done >= heldBackAfterMs
  })

interface Findings {
  readonly shortfalls: ReadonlyArray<Heard>
  readonly suspect: Heard | undefined
  readonly isHeldBack: boolean
}

const kindOf = (
  state: RunState,
  wait: Wait,
  { shortfalls, suspect, isHeldBack }: Findings,
  nowMs: number,
): Explanation["kind"] => {
  if (nowMs - wait.sinceMs < patienceMs) return "healthy"
  if (wait.checkpoint?.awaited.length) return "awaiting-host"
  if (wait.of !== "cursor") return suspect && isSilent(suspect) ? "stalled-partition" : "slow-output"
  // A task that has said nothing of unmarked records may be waiting for the mark, unless the source has stopped with it.
  const hasSourceStopped = nowMs - state.run.updatedAtMs >= patienceMs
  const begun = shortfalls.filter(
    ({ task }) => accounted(task) > 0 || (hasSourceStopped && (isHeldBack || task.after === null)),
  )
  if (begun.some(isSilent)) return "stalled-partition"
  return isHeldBack ? "slow-output" : "no-cursor"
}

const ofWait = (state: RunState, wait: Wait, nowMs: number, isHeldBack = seemsHeldBack(wait, nowMs)): Diagnosis => {
  const shortfalls = wait.shortfalls.map(
    (short): Heard => ({ ...short, silent: silentOf(state, short, wait.sinceMs, nowMs) }),
  )
  const [first, ...others] = shortfalls
  const later = others.findLast((shortfall) => backlogOf(shortfall) > 0)
  const namedIn = (heard: Heard): ReadonlyArray<PartitionRow> =>
    isSilent(heard) ? heard.silent : openPartitionsOf(state, heard.account.stream, heard.task.task)

  const kind = kindOf(state, wait, { shortfalls, suspect: later ?? first, isHeldBack }, nowMs)
  const blocker: Blocker | undefined = first && {
    checkpoint: wait.checkpoint?.checkpoint ?? null,
    stream: first.account.stream,
    since: new Date(wait.sinceMs),
    ...lagOf(first.task.task, first.records, first.silent),
    heldBy: later && isSilent(later) ? lagOf(later.task.task, backlogOf(later), later.silent) : null,
  }
  const sentences = [
    waitSentence(state, wait, nowMs, isHeldBack),
    ...(first ? [taskSentence(first, namedIn(first), nowMs)] : []),
    ...(later && kind !== "healthy" ? [backlogSentence(later, namedIn(later), nowMs)] : []),
  ]
  return { kind, blocker: blocker ?? null, sentences }
}

/** No record is waited for. If nothing happens either, the run lacks an end, a host or more input. */
const ofLull = (state: RunState, nowMs: number): Diagnosis => {
  const { start, run } = state
  const progress = progressSentence(state)
  if (nowMs - run.updatedAtMs < patienceMs) return { kind: "healthy", blocker: null, sentences: [progress] }

  const tasks = start.tasks.filter(({ name }) => !isDetached(start.tasks, run.detached, name))
  const ended = new Set(streamsOf(state).flatMap((row) => (row.ended ? row.stream : [])))
  for (const { name } of tasks) {
    const unended = HashMap.findFirst(
      state.partitions,
      (row) => row.task === name && !row.ended && ended.has(row.stream),
    )
    if (Option.isNone(unended)) continue
    const [, { stream }] = unended.value
    const open = openPartitionsOf(state, stream, name)
    return {
      kind: "stalled-partition",
      blocker: { checkpoint: null, stream, since: new Date(run.updatedAtMs), ...lagOf(name, 0, open), heldBy: null },
      sentences: [
        progress,
        `${printable(stream)} has ended, and ${printable(name)} has not; its ${partitionList(open, nowMs)}.`,
      ],
    }
  }

  const missing = run.hosts.filter(
    (row) => !row.finished && (row.heardAtMs === null || run.hosts.some((other) => other.finished)),
  )
  if (missing.length > 0)
    return {
      kind: "awaiting-host",
      blocker: null,
      sentences: [progress, `It cannot finish without ${hostList(missing, nowMs)}.`],
    }
  return { kind: "idle", blocker: null, sentences: [progress] }
}

/** Of the oldest pending checkpoint's outputs, one that has stalled comes first. Other waits count once it is healthy. */
export const diagnose = (state: RunState, nowMs: number, isHeldBack?: boolean): Diagnosis => {
  const all = waitsOf(state).map((wait) => ({ of: wait.of, ...ofWait(state, wait, nowMs, isHeldBack) }))
  const ailing = all.filter(({ kind }) => kind !== "healthy")
  const stalled = ailing.find(({ of, kind }) => of === ailing[0]?.of && kind === "stalled-partition")
  const { of, ...found } = stalled ?? ailing[0] ?? all[0] ?? { of: undefined, ...ofLull(state, nowMs) }
  const isAllSaid = found.kind === "healthy" || of === "completion"
  return isAllSaid ? found : { ...found, sentences: [...found.sentences, ...owingSentences(state)] }
}
