import {
  ActivityCancellationType,
  ApplicationFailure,
  CancellationScope,
  continueAsNew,
  isCancellation,
  proxyActivities,
  workflowInfo,
} from "@temporalio/workflow"
import type { PipelineSummary } from "../../domain/load-api.ts"
import { heartbeatTimeoutMs, type LoadActivities, type LoadRequest, planLost, type Ticket } from "./contract.ts"

// This file is bundled into the workflow's sandbox, so it must be deterministic, and import nothing of Node's.

/** A slice is six events, and Temporal warns at 10,240. */
const slicesInHistory = 1500

/** Temporal allows 2,000 pending activities. */
const slicesInFlight = 500

const mostPlans = 4

const options = {
  startToCloseTimeout: "30 days",
  heartbeatTimeout: heartbeatTimeoutMs,
  retry: { initialInterval: "500 ms", maximumInterval: "10 s", maximumAttempts: 100 },
} as const

const { loadledgerOpenSlices, loadledgerSlice, loadledgerAbandon } = proxyActivities<LoadActivities>(options)

/** These open and close the run, so a cancel must know how far they got. */
const { loadledgerPlan, loadledgerFinish } = proxyActivities<LoadActivities>({
  ...options,
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
})

/** What one run of the workflow hands to the next. */
interface Underway {
  /** Set once the input is cut. */
  readonly id?: string | undefined
  readonly plans: number
}

const loadAll = async (ticket: Ticket, slices: ReadonlyArray<number>): Promise<void> => {
  const [left, scope] = [slices.toReversed(), new CancellationScope()]
  const lane = async (): Promise<void> => {
    for (let slice = left.pop(); slice !== undefined; slice = left.pop()) await loadledgerSlice(ticket, slice)
  }
  try {
    await scope.run(() => Promise.all(Array.from({ length: Math.min(slicesInFlight, left.length) }, lane)))
  } finally {
    scope.cancel()
  }
}

/** Postgres says which slices are open, since a failover may have lost one that Temporal has seen done. */
const goOn = async (ticket: Ticket, isPlanned: boolean): Promise<PipelineSummary | undefined> => {
  if (!isPlanned) await loadledgerPlan(ticket)
  const slices = await loadledgerOpenSlices(ticket, slicesInHistory)
  await loadAll(ticket, slices)
  return slices.length < slicesInHistory ? loadledgerFinish(ticket) : undefined
}

/**
 * Cuts a load into slices, has the workers of its task queue load them, and finishes its run. Leave the second argument
 * out: it is how the workflow continues itself.
 */
export async function loadInSlices(request: LoadRequest, underway: Underway = { plans: 1 }): Promise<PipelineSummary> {
  const { runId, firstExecutionRunId: execution } = workflowInfo()
  const ticket: Ticket = { ...request, id: underway.id ?? runId, execution }
  let next: Underway = { ...underway, id: ticket.id }
  try {
    const summary = await goOn(ticket, underway.id !== undefined)
    if (summary) return summary
  } catch (error) {
    const failure = error instanceof Error && error.cause instanceof ApplicationFailure ? error.cause : undefined
    const [notice] = failure?.details ?? []
    const why = { isCancelled: isCancellation(error), notice: typeof notice === "number" ? notice : undefined }
    // If that fails too, the next run closes this one.
    await CancellationScope.nonCancellable(() => loadledgerAbandon(ticket, why).catch(() => {}))
    if (failure?.type !== planLost || underway.plans >= mostPlans) throw error
    next = { plans: underway.plans + 1 }
  }
  return continueAsNew<typeof loadInSlices>(request, next)
}
