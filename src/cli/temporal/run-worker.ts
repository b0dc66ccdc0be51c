import { DefaultLogger, makeTelemetryFilterString, NativeConnection, Runtime, Worker } from "@temporalio/worker"
import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { messageOf } from "../../../domain/errors.ts"
import { LoadError, usageError } from "../../../domain/load-error.ts"
import { counted, printable, quoted } from "../../../domain/text.ts"
import { Database } from "../../../infra/database/database.ts"
import type { Doing } from "../../pipeline/context.ts"
import { beatEveryMs } from "../../slices/load-slice.ts"
import { makeActivities, thisWorker } from "../../temporal/activities.ts"
import { workflowsPath } from "../../temporal/workflows-path.ts"
import type { WorkerFlags } from "../flags/temporal-flags.ts"
import { say } from "../terminal.ts"
import { commandFinder } from "./requests.ts"
import { outOfReach, type TemporalSettings } from "./settings.ts"

/** Takes work from the task queue until it is interrupted. Slices that are under way then go to other workers. */
export const runWorker = Effect.fnUntraced(function* (settings: TemporalSettings, flags: WorkerFlags): Doing {
  const [{ namespace, taskQueue }, { concurrency = 2, debug }, identity] = [settings, flags, thisWorker()]
  const level = debug ? "INFO" : "ERROR"
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger(level, ({ message }) => say(`Temporal: ${message}`)),
    telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: level, other: "ERROR" }), forward: {} } },
  })
  const activities = yield* makeActivities({ find: commandFinder(flags.from), worker: identity })
  const connection = yield* Effect.acquireRelease(
    Effect.tryPromise({
      try: () => NativeConnection.connect(settings.connection),
      catch: (error) => outOfReach(settings, error),
    }),
    (open) => Effect.ignore(Effect.tryPromise(() => open.close())),
  )
  const worker = yield* Effect.tryPromise({
    try: () =>
      Worker.create({
        connection,
        namespace,
        taskQueue,
        identity,
        workflowsPath,
        activities,
        maxConcurrentActivityTaskExecutions: concurrency,
        // Each open poll of a frozen worker may be handed a task, which is then lost until its timeout.
        maxConcurrentActivityTaskPolls: 1,
        maxConcurrentWorkflowTaskPolls: 2,
        stickyQueueScheduleToStartTimeout: "3 s",
        maxHeartbeatThrottleInterval: beatEveryMs,
        shutdownForceTime: "5 s",
      }),
    catch: (error) => usageError(`Temporal has refused the worker: ${printable(messageOf(error))}`),
  })
  const running = worker.run()
  yield* Effect.addFinalizer(() =>
    Effect.promise(async () => {
      if (worker.getState() === "RUNNING") worker.shutdown()
      await running.catch(() => {})
    }),
  )
  say(`Using ${(yield* Database).description}.`)
  say(
    `The worker ${identity} takes ${counted(concurrency, "slice")} at a time from the task queue ${quoted(taskQueue)}.`,
  )
  yield* attempt(() =>
    running.catch((cause: unknown) => {
      throw new LoadError("unavailable", `The worker has stopped: ${printable(messageOf(cause))}`, { cause })
    }),
  )
})
