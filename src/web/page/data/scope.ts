import { createContext } from "preact"
import type { Chapter } from "../../../../domain/read/figures.ts"
import type { Address } from "./address.ts"
import type { Json } from "./api.ts"

/** What every panel follows. */
export interface Scope {
  readonly pipeline: string
  readonly stream: string | undefined
  /** The address, in the tab that is shown. The others see none of its search or paging. */
  readonly place: Address
  /** The time of the last poll that was answered. Waits grow up to then, and no further while the figures are stale. */
  readonly nowMs: number
}

export const Scope = createContext<Scope>({ pipeline: "", stream: undefined, place: {}, nowMs: 0 })

export type Run = Json<Chapter>

/** Whether more may yet happen in a run. */
export const isAlive = ({ status, condition }: Pick<Run, "status" | "condition">): boolean =>
  status === "running" && condition !== "dead-process"

/** The present, or the last that was heard of a run that has stopped. */
export const untilOf = (run: Run, nowMs: number): number =>
  isAlive(run) ? Math.max(nowMs, run.lastHeardMs) : run.lastHeardMs
