import { setTimeout as sleep } from "node:timers/promises"
import {
  ApplicationFailure,
  CancelledFailure,
  Client,
  Connection,
  isGrpcServiceError,
  NamespaceNotFoundError,
  TerminatedFailure,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  type WorkflowHandle,
  WorkflowNotFoundError,
} from "@temporalio/client"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Failure } from "../../../domain/attempt.ts"
import type { PipelineSummary } from "../../../domain/load-api.ts"
import { dataError, LoadError, usageError } from "../../../domain/load-error.ts"
import { printable, quoted } from "../../../domain/text.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import type { Session } from "../../../infra/database/session.ts"
import { digest } from "../../../infra/digest.ts"
import { forgetOtherRequests, saveRequest } from "../../../infra/ledger/dispatch.ts"
import type { Doing } from "../../pipeline/context.ts"
import { type LoadRequest, workflowType } from "../../temporal/contract.ts"
import { failureTold } from "../../temporal/told.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import type { SlicingFlags } from "../flags/temporal-flags.ts"
import { hasHungUp, print, printJson, say } from "../terminal.ts"
import { follow } from "./follow.ts"
import { type CommandRequest, commandLoad } from "./requests.ts"
import { outOfReach, type TemporalSettings } from "./settings.ts"

const workerWaitMs = 10_000
const cancelWaitMs = 6000
const outageMs = 120_000

const causesOf = (error: unknown): ReadonlyArray<unknown> =>
  error instanceof Error ? [error, ...causesOf(error.cause)] : []

/** gRPC's UNAUTHENTICATED and PERMISSION_DENIED. */
const isRefusal = (error: unknown): boolean => isGrpcServiceError(error) && [16, 7].includes(error.code)

const blame = (settings: TemporalSettings, error: unknown): LoadError => {
  const isNoNamespace = (one: unknown): boolean =>
    one instanceof NamespaceNotFoundError || (isGrpcServiceError(one) && one.code === 5)
  if (error instanceof LoadError) return error
  if (causesOf(error).some(isNoNamespace))
    return usageError(`Temporal has no namespace ${quoted(settings.namespace)}. Name one with --namespace.`)
  return causesOf(error).some(isRefusal)
    ? usageError("Temporal has refused the request. Check the API key, the certificate and --namespace.")
    : outOfReach(settings, error)
}

const noWorker = ({ taskQueue, connection }: TemporalSettings): string =>
  `No worker takes from the task queue ${quoted(taskQueue)}. Start one on each machine: loadledger worker --temporal ${connection.address}`

const hasWorker = async (
  client: Client,
  { namespace, taskQueue }: TemporalSettings,
  withinMs: number,
): Promise<boolean> => {
  for (const endMs = Date.now() + withinMs; ; await sleep(250)) {
    const { pollers } = await client.workflowService.describeTaskQueue({ namespace, taskQueue: { name: taskQueue } })
    if (pollers.length > 0 || Date.now() >= endMs) return pollers.length > 0
  }
}

/** The workflow that is running for the pipeline, if there is one. It must be this very load. */
const runningAs = async (
  client: Client,
  workflowId: string,
  request: string,
  waitedMs = 0,
): Promise<string | undefined> => {
  const found = await client.workflow
    .getHandle(workflowId)
    .describe()
    .catch((error: unknown) => (error instanceof WorkflowNotFoundError ? undefined : Promise.reject(error)))
  if (found?.status.name !== "RUNNING") return undefined
  if (found.raw.workflowExtendedInfo?.cancelRequested) {
    if (waitedMs < workerWaitMs) return sleep(500).then(() => runningAs(client, workflowId, request, waitedMs + 500))
    const message = `The workflow ${printable(workflowId)} has been cancelled, and needs a worker to stop. Start one, and run the command again.`
    throw new LoadError("unavailable", message)
  }
  if (found.memo?.request === request) return found.raw.workflowExecutionInfo?.firstRunId ?? found.runId
  throw dataError(
    `The workflow ${printable(workflowId)} is loading this pipeline with other options. Attach with the command that began it, or cancel it: temporal workflow cancel --workflow-id ID`,
  )
}

/** A workflow outlasts a restart of Temporal, and so does the wait for it. */
const resultOf = async (client: Client, handle: WorkflowHandle, signal: AbortSignal): Promise<PipelineSummary> => {
  for (let heardAtMs = Date.now(); ; await sleep(500)) {
    const askedAtMs = Date.now()
    try {
      return await client.withAbortSignal(signal, () => handle.result())
    } catch (error) {
      if (Date.now() - askedAtMs > outageMs / 2) heardAtMs = Date.now()
      const isOver = error instanceof WorkflowFailedError || error instanceof WorkflowNotFoundError
      if (isOver || signal.aborted || Date.now() - heardAtMs > outageMs) throw error
    }
  }
}

const failureIn = Effect.fnUntraced(function* (
  session: Session,
  settings: TemporalSettings,
  execution: string,
  error: unknown,
): Effect.fn.Return<never, Failure> {
  const [causes, again] = [causesOf(error), "Nothing is half loaded: run the same command to go on."]
  if (error instanceof WorkflowNotFoundError)
    return yield* Effect.fail(new LoadError("unavailable", `Temporal has lost the workflow. ${again}`))
  if (!(error instanceof WorkflowFailedError)) return yield* Effect.fail(blame(settings, error))
  if (causes.some((one) => one instanceof CancelledFailure || one instanceof TerminatedFailure))
    return yield* Effect.fail(dataError(`Somebody has stopped the workflow. ${again}`))
  const own = causes.find((one) => one instanceof ApplicationFailure)
  const told = yield* failureTold(session, execution, own?.details?.[0])
  if (told) return yield* Effect.fail(told)
  return yield* Effect.fail(
    own?.type === "usage"
      ? usageError(own.message)
      : new LoadError("unavailable", `Temporal has given up on the load. The workers' logs say why. ${again}`),
  )
})

/** A terminal that closes has not asked for the load to stop. */
const cancel = (client: Client, workflowId: string, execution: string): Effect.Effect<void> =>
  hasHungUp()
    ? Effect.sync(() => say("The workflow goes on."))
    : Effect.tryPromise(async (signal) => {
        await client.workflow.getHandle(workflowId, undefined, { firstExecutionRunId: execution }).cancel()
        await resultOf(client, client.workflow.getHandle(workflowId, execution), signal).catch(() => {})
      }).pipe(
        Effect.interruptible,
        Effect.timeout(cancelWaitMs),
        Effect.catch(() =>
          Effect.sync(() => say("The workflow has not stopped yet. It will once a worker hears of it.")),
        ),
      )

/** Starts the pipeline's workflow, or attaches to it, and waits for its end. With --detach it gives nothing. */
export const handOver = Effect.fnUntraced(function* (
  settings: TemporalSettings,
  request: CommandRequest,
  flags: SlicingFlags & CommonFlags,
): Doing<PipelineSummary | undefined> {
  const [{ namespace, taskQueue }, { pipeline }] = [settings, request]
  const calling = <A>(call: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, LoadError> =>
    Effect.tryPromise({ try: call, catch: (error) => blame(settings, error) })
  const connection = yield* Effect.acquireRelease(
    Effect.interruptible(calling(() => Connection.connect({ ...settings.connection, connectTimeout: "5 s" }))),
    (open) => Effect.ignore(Effect.tryPromise(() => open.close())),
  )
  const [client, session] = [new Client({ connection, namespace }), pooled(yield* Database, "ledger")]
  const { ledger, id } = yield* saveRequest(session, pipeline, request)
  const workflowId = `loadledger-${ledger}-${/^[\w./:-]{1,200}$/.test(pipeline) ? pipeline : digest(pipeline, 16)}`

  const found = yield* calling(() => runningAs(client, workflowId, id))
  const isNew = found === undefined
  if (isNew && !(yield* calling(() => hasWorker(client, settings, flags.detach ? 0 : workerWaitMs)))) {
    if (!flags.detach) return yield* Effect.fail(new LoadError("unavailable", noWorker(settings)))
    say(noWorker(settings))
  }
  const args: [LoadRequest] = [{ load: commandLoad, input: id }]
  const start = (): Promise<string> =>
    client.workflow.start(workflowType, { workflowId, taskQueue, args, memo: { request: id } }).then(
      ({ firstExecutionRunId }) => firstExecutionRunId,
      async (error: unknown) => {
        if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error
        return (await runningAs(client, workflowId, id)) ?? start()
      },
    )

  const attend = Effect.fnUntraced(function* (execution: string) {
    if (isNew) yield* forgetOtherRequests(session, pipeline, id)
    const said = `${isNew ? "Started" : "Found"} the workflow ${workflowId}`
    const next =
      "The same command without --detach waits for it, and `loadledger status` has it once a worker has begun."
    if (flags.detach)
      return yield* Effect.as(
        flags.json ? printJson({ pipeline, workflowId, isNew }) : print(`${said}. ${next}`),
        undefined,
      )
    say(`${said}. Ctrl-C cancels it.`)
    const handle = client.workflow.getHandle(workflowId, execution)
    return yield* Effect.tryPromise({
      try: (signal) => resultOf(client, handle, signal),
      catch: (error) => ({ error }),
    }).pipe(
      follow({ pipeline, execution, isQuiet: flags.quiet, noWorker: noWorker(settings) }),
      Effect.catch(({ error }) => failureIn(session, settings, execution, error)),
    )
  })
  return yield* Effect.acquireUseRelease(isNew ? calling(start) : Effect.succeed(found), attend, (execution, exit) =>
    Exit.hasInterrupts(exit) ? cancel(client, workflowId, execution) : Effect.void,
  )
})
