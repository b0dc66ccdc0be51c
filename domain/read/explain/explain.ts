import type { RunState } from "../../state/state.ts"
import { asSentence, printable } from "../../text.ts"
import { diagnose } from "./diagnosis.ts"
import type { Explanation } from "./explanation.ts"
import { ago } from "./sentences.ts"
import { waitsOf } from "./wait.ts"

/** What the log cannot say. */
export interface Circumstances {
  readonly nowMs: number
  /** Whether any process has the run open. */
  readonly isAttended: boolean
}

const verdictOf = ({ run }: RunState, kind: Explanation["kind"], nowMs: number): string =>
  ({
    healthy: `is healthy, and its last event was ${ago(run.updatedAtMs, nowMs)}.`,
    idle: `is idle, and its last event was ${ago(run.updatedAtMs, nowMs)}.`,
    "no-cursor": "has a source that sends no cursor.",
    "awaiting-host": "is waiting for a host.",
    "stalled-partition": "has a stalled partition.",
    "waiting-for-lock": "is waiting for a lock.",
    "waiting-for-standby": "is waiting for a standby.",
    "waiting-for-database": "is waiting for the database.",
    "slow-output": "is moving, but an output is slow.",
    "dead-process": `has no live process, and its last event was ${ago(run.updatedAtMs, nowMs)}. Run it again, and it resumes from its last released cursor.`,
    finished: `finished ${ago(run.updatedAtMs, nowMs)}.`,
    failed: `failed ${ago(run.updatedAtMs, nowMs)}: ${asSentence(run.error ?? "")}`,
    superseded: "was taken over by a newer run.",
  })[kind]

/** Says what holds a run up. It reads the open rows only, so it takes no longer as the log grows. */
export const explain = (state: RunState, { nowMs, isAttended }: Circumstances): Explanation => {
  const { start, run } = state
  // A closed run is described as it stood at its end.
  const { kind: live, blocker, sentences } = diagnose(state, run.status === "running" ? nowMs : run.updatedAtMs)
  const kind = run.status === "running" ? (isAttended ? live : "dead-process") : run.status
  const text = [
    `Run ${start.number} of ${printable(start.pipeline)} ${verdictOf(state, kind, nowMs)}`,
    ...(run.status !== "running" && waitsOf(state).length > 0 ? ["This is how it stood at its end."] : []),
    ...sentences,
  ].join(" ")
  return {
    pipeline: start.pipeline,
    run: start.number,
    status: run.status,
    kind,
    text,
    blocker,
    session: null,
    progress: null,
  }
}
