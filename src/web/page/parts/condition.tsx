import type { VNode } from "preact"
import { type Condition, conditions } from "../../../../domain/read/run-status.ts"
import { printable } from "../../../../domain/text.ts"
import type { Run } from "../data/scope.ts"

export type Tone = "alarm" | "caution" | "busy" | "done" | "quiet"

const looks: Readonly<Record<Condition, readonly [Tone, string]>> = {
  "dead-process": ["alarm", "died"],
  failed: ["alarm", "failed"],
  "waiting-for-lock": ["alarm", "waiting for a lock"],
  "waiting-for-standby": ["alarm", "waiting for a standby"],
  "stalled-partition": ["alarm", "stalled partition"],
  "stalled-slice": ["alarm", "stalled slice"],
  "awaiting-host": ["alarm", "awaiting a host"],
  "awaiting-worker": ["alarm", "awaiting a worker"],
  "waiting-for-database": ["caution", "waiting for the database"],
  "slow-output": ["caution", "slow output"],
  "no-cursor": ["caution", "no cursor"],
  idle: ["caution", "idle"],
  healthy: ["busy", "running"],
  superseded: ["quiet", "superseded"],
  continued: ["done", "continued"],
  finished: ["done", "finished"],
}

/** A list of pipelines does not say whether a superseded run was alive, and holds none. */
export type Conditioned = Pick<Run, "condition"> & Partial<Pick<Run, "wasAlive">>

/** A condition of a later release is shown by its name, as one to look at. */
export const lookOf = ({ condition, wasAlive }: Conditioned): { readonly tone: Tone; readonly words: string } => {
  if (wasAlive === false) return lookOf({ condition: "dead-process" })
  if (wasAlive) return { tone: "quiet", words: "taken over" }
  const [tone, words] = conditions.includes(condition)
    ? looks[condition]
    : (["caution", printable(condition).replaceAll("-", " ")] as const)
  return { tone, words }
}

export const needsAttention = (run: Conditioned): boolean => ["alarm", "caution"].includes(lookOf(run).tone)

/** Lower for more need of attention. */
export const rankOf = ({ condition }: Conditioned): number =>
  conditions.includes(condition) ? conditions.indexOf(condition) : conditions.indexOf("healthy") - 0.5

export const Badge = ({ run }: { readonly run: Conditioned }): VNode => {
  const { tone, words } = lookOf(run)
  return <span class={`badge ${tone}`}>{words}</span>
}
