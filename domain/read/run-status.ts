/** `running` until the run finishes, fails, rolls over or is superseded. A run whose process died stays so until the next starts. */
export type RunStatus = "running" | "finished" | "failed" | "superseded" | "continued"

/** Every condition, those that need attention most first. */
export const conditions = [
  "dead-process",
  "failed",
  "waiting-for-lock",
  "waiting-for-standby",
  "stalled-partition",
  "stalled-slice",
  "awaiting-host",
  "awaiting-worker",
  "waiting-for-database",
  "slow-output",
  "no-cursor",
  "idle",
  "healthy",
  "superseded",
  "continued",
  "finished",
] as const

/** How a run is, in a word: the `kind` that `explain` gives. A later release may add more. */
export type Condition = (typeof conditions)[number]
