import type { PipelineSummary } from "../../domain/load-api.ts"

// What passes between the workflow and its activities. All of it is in the history, so none of it may hold a record.

/** Which load to run: the name that the workers know it by, and what its function takes. */
export interface LoadRequest {
  readonly load: string
  /** Whoever can see the workflow can read it, so pass no secret. */
  readonly input?: unknown
}

/** One try at a load, and so one run. */
export interface Ticket extends LoadRequest {
  readonly id: string
  /** The first run of the workflow, under which messages are left. */
  readonly execution: string
}

/** The activities that the workflow needs on its task queue. */
export interface LoadActivities {
  loadledgerPlan(ticket: Ticket): Promise<void>
  loadledgerOpenSlices(ticket: Ticket, most: number): Promise<ReadonlyArray<number>>
  loadledgerSlice(ticket: Ticket, slice: number): Promise<void>
  /** It gives nothing while a slice is open. */
  loadledgerFinish(ticket: Ticket): Promise<PipelineSummary | undefined>
  /** `notice` is the id of the message that says why. */
  loadledgerAbandon(
    ticket: Ticket,
    why: { readonly isCancelled: boolean; readonly notice?: number | undefined },
  ): Promise<void>
}

/** The type of the failure after which the input is cut anew. */
export const planLost = "PlanLost"

/** A worker that has been silent for so long has its activities given to others. */
export const heartbeatTimeoutMs = 12_000

export const workflowType = "loadInSlices"
