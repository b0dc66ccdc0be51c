import type { RunState } from "../../state/state.ts"
import { asSentence, duration, printable } from "../../text.ts"
import type { Condition } from "../run-status.ts"
import { type SliceFigures, silentAfterMs, sliceCondition, sliceSentences } from "../slices.ts"
import { type SlotFigures, slotSentence } from "../slot.ts"
import { type Diagnosis, diagnose } from "./diagnosis.ts"
import type { Explanation, InputProgress, SessionWait } from "./explanation.ts"
import { ago } from "./sentences.ts"
import { connectionSentence, sessionSentences, standbySentence } from "./session-sentences.ts"
import { sessionWaitOf } from "./session-wait.ts"
import type { Backend, Signs } from "./signs.ts"
import { patienceMs } from "./silence.ts"
import { waitsOf } from "./wait.ts"

/** What the log cannot say. */
export interface Circumstances extends Signs {
  readonly nowMs: number
  /** The backends at a look just before, if there was one. */
  readonly earlier?: ReadonlyArray<Backend> | undefined
  readonly slot?: SlotFigures | undefined
}

const verdictOf = ({ start, run }: RunState, kind: Condition, session: SessionWait | null, nowMs: number): string => {
  const lastEvent = `its last event was ${ago(run.updatedAtMs, nowMs)}`
  return {
    healthy: `is healthy, and ${lastEvent}.`,
    idle: `is idle, and ${lastEvent}.`,
    "no-cursor": "has a source that sends no cursor.",
    "awaiting-host": "is waiting for a host.",
    "awaiting-worker": "is waiting for a worker.",
    "stalled-partition": "has a stalled partition.",
    "stalled-slice": "has a stalled slice.",
    "slow-output": "is moving, but an output is slow.",
    "waiting-for-lock": `is waiting for a lock, and ${lastEvent}.`,
    "waiting-for-standby": `is waiting for a standby, and ${lastEvent}.`,
    "waiting-for-database": `${session?.waitsFor === "hidden" ? "may be" : "is"} waiting for the database, and ${lastEvent}.`,
    "dead-process": `has no live process, and ${lastEvent}. Run it again, and it resumes from its last released cursor.`,
    finished: `finished ${ago(run.updatedAtMs, nowMs)}.`,
    failed: `failed ${ago(run.updatedAtMs, nowMs)}: ${asSentence(run.error ?? "")}`,
    superseded: "was taken over by a newer run.",
    continued: `rolled over ${ago(run.updatedAtMs, nowMs)}, and run ${start.number + 1} continues it.`,
  }[kind]
}

/** What Postgres says of a session outranks what the log lets one guess. */
const liveCondition = (logged: Condition, session: SessionWait | null, awaitsConnection: boolean): Condition => {
  switch (session?.waitsFor) {
    case "lock":
      return "waiting-for-lock"
    case "standby":
      return "waiting-for-standby"
    case "statement":
      return session.isMoving ? "slow-output" : "waiting-for-database"
    default:
      return awaitsConnection || (session?.waitsFor === "hidden" && logged === "idle") ? "waiting-for-database" : logged
  }
}

/** A frozen worker is the cause of whatever waits for its locks, and an engine outlasts every process. */
const conditionOf = (logged: Condition, session: SessionWait | null, signs: Signs): Condition => {
  if (signs.slices?.held.some(({ silentMs }) => silentMs >= silentAfterMs)) return logged
  if (signs.isAttended) return liveCondition(logged, session, signs.awaitsConnection)
  return signs.slices ? "awaiting-worker" : "dead-process"
}

const progressOf = ({ pulses }: Signs, kind: Condition): InputProgress | null => {
  const progress = pulses.find((pulse) => pulse.progress)?.progress
  if (!progress || kind === "finished") return null
  return ["healthy", "slow-output", "no-cursor"].includes(kind) ? progress : { ...progress, leftMs: null }
}

/** "43% of its input, with about 2 m 5 s left". */
export const progressNote = ({ share, leftMs }: InputProgress): string =>
  `${Math.floor(100 * share)}% of its input${leftMs === null ? "" : `, with about ${duration(leftMs)} left`}`

/** The log of a load in slices has only whole steps, and so shows nothing that is on its way. */
const ofSlices = (slices: SliceFigures, isOpen: boolean): Diagnosis => ({
  kind: sliceCondition(slices),
  blocker: null,
  sentences: sliceSentences(slices, isOpen),
})

/** The one place where a run gets its condition. It reads the open rows only, so it takes no longer as the log grows. */
export const explain = (state: RunState, circumstances: Circumstances): Explanation => {
  const { start, run } = state
  const { nowMs, isAttended, isStandby, awaitsConnection, pulses, earlier = [], slot = null } = circumstances
  const { slices = null } = circumstances
  const isOpen = run.status === "running"
  const isHeldBack = pulses.length > 0 ? pulses.some((pulse) => pulse.isHeldBack) : undefined
  // A closed run is described as it stood at its end.
  const {
    kind: logged,
    blocker,
    sentences,
  } = slices ? ofSlices(slices, isOpen) : diagnose(state, isOpen ? nowMs : run.updatedAtMs, isHeldBack)
  const isOverdue = nowMs - run.updatedAtMs >= patienceMs || logged === "stalled-partition"
  const session = isOpen && isAttended ? sessionWaitOf(circumstances, { nowMs, isOverdue, earlier }) : null
  const kind = run.status === "running" ? conditionOf(logged, session, circumstances) : run.status
  const progress = progressOf(circumstances, kind)
  const text = [
    `Run ${start.number} of ${printable(start.pipeline)} ${verdictOf(state, kind, session, nowMs)}`,
    ...(session ? sessionSentences(session, nowMs) : []),
    ...(isOpen && awaitsConnection ? [connectionSentence] : []),
    ...(isOpen && isStandby ? [standbySentence] : []),
    ...(!isOpen && !slices && waitsOf(state).length > 0 ? ["This is how it stood at its end."] : []),
    ...sentences,
    ...(progress ? [`It ${isOpen && isAttended ? "has got" : "got"} through ${progressNote(progress)}.`] : []),
    ...(slot ? [slotSentence(slot, isOpen && isAttended, nowMs)] : []),
  ].join(" ")
  return {
    pipeline: start.pipeline,
    run: start.number,
    status: run.status,
    kind,
    text,
    blocker,
    session,
    progress,
    slot,
    slices,
  }
}

/**
 * How many looks at the server an explanation needs before it can be trusted. Only a later look shows whether a COPY
 * moves, and whether a transaction that the role may not see is more than a moment's.
 */
export const looksNeeded = ({ kind, session }: Explanation): number => {
  if (session?.copy && !session.isMoving && !session.lock) return 6
  return kind === "waiting-for-database" && session?.waitsFor === "hidden" ? 2 : 1
}
