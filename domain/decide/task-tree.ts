import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import type { Endless, PinAddress, TaskOptions } from "../api.ts"
import { isBefore } from "../counts.ts"
import { invalidArgument, type LedgerError } from "../errors.ts"
import { argumentParser } from "../messages/commands.ts"
import { Deadlines, Retain, Rollover, type Task } from "../messages/events.ts"
import { BatchState, Labels, Name } from "../messages/scalars.ts"
import { quoted } from "../text.ts"
import { streamsFit } from "./guards/size-limits.ts"

const maxPartitions = 1024

/** What is parked at once travels in one statement. */
const spoolLimitBytes = 128 * 2 ** 20

const oneOutput = { write: { reaches: "complete" } } as const

const parseDeclaration = argumentParser(
  Schema.Struct({
    pipeline: Name,
    id: Schema.optional(Name),
    streams: Schema.optional(Schema.Array(Name)),
    hosts: Schema.optional(Schema.Array(Name)),
    deadlines: Schema.optional(Deadlines),
    seed: Schema.optional(Schema.Union([Schema.String, Schema.Struct({ pipeline: Name, pin: Name })])),
    takeover: Schema.optional(Schema.Boolean),
    disposable: Schema.optional(Schema.Boolean),
    labels: Schema.optional(Labels),
    rollover: Schema.optional(Rollover),
    retain: Schema.optional(Retain),
    tasks: Schema.optional(
      Schema.Record(
        Name,
        Schema.Struct({
          reaches: BatchState,
          after: Schema.optional(Name),
          partitions: Schema.optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: maxPartitions }))),
        }),
      ),
    ),
  }),
)

/** A checked request for a run. Its tasks are in pipeline order: each follows the one it comes after. */
export interface RunPlan extends Endless {
  readonly pipeline: string
  readonly streams: ReadonlyArray<string>
  readonly tasks: ReadonlyArray<Task>
  readonly hosts: ReadonlyArray<string>
  readonly deadlines: typeof Deadlines.Type
  readonly seed: PinAddress | undefined
  readonly takeover: boolean
  readonly disposable: boolean
  /** The `id` by which a second start finds the run again. */
  readonly name: string | undefined
  readonly declaresByUse: boolean
  readonly labels: typeof Labels.Type
}

export const isOutput = (tasks: ReadonlyArray<Task>, name: string): boolean =>
  tasks.every((task) => task.after !== name)

/** A task is detached once every output that it leads to is. */
export const isDetached = (
  tasks: ReadonlyArray<Pick<Task, "name" | "after">>,
  outputs: ReadonlyArray<string>,
  name: string,
): boolean => {
  if (outputs.length === 0) return false
  const next = tasks.filter((task) => task.after === name)
  return next.length === 0 ? outputs.includes(name) : next.every((task) => isDetached(tasks, outputs, task.name))
}

const ancestorsOf = (tasks: ReadonlyArray<Task>, name: string | null): ReadonlyArray<Task> =>
  tasks.filter((task) => task.name === name).flatMap((task) => [...ancestorsOf(tasks, task.after), task])

/**
 * The way of records that were parked for a task: the tasks that lead to it, itself, and all that follow it. There is
 * none unless it is the first of them to make records durable, as it was when they were parked.
 */
export const replayWay = (tasks: ReadonlyArray<Task>, name: string): ReadonlyArray<Task> => {
  const way = ancestorsOf(tasks, name)
  const keeper = way.find(({ reaches }) => !isBefore(reaches, "persisted"))
  return keeper?.name === name ? [...way, ...inPipelineOrder(tasks, name)] : []
}

const inPipelineOrder = (tasks: ReadonlyArray<Task>, after: string | null): ReadonlyArray<Task> =>
  tasks.filter((task) => task.after === after).flatMap((task) => [task, ...inPipelineOrder(tasks, task.name)])

const flawOf = (declared: ReadonlyArray<Task>, ordered: ReadonlyArray<Task>): string | undefined => {
  if (declared.length === 0) return "A run needs at least one task."
  for (const task of declared) {
    if (task.after !== null && !declared.some((other) => other.name === task.after)) {
      return `Task ${quoted(task.name)} comes after ${quoted(task.after)}, which is not declared.`
    }
    if (!ordered.includes(task)) return `Task ${quoted(task.name)} is in a cycle, or after one. Tasks form a tree.`
    if (isOutput(declared, task.name) && task.reaches !== "complete") {
      return `Task ${quoted(task.name)} has nothing after it, so it must reach complete, not ${task.reaches}.`
    }
  }
  return undefined
}

export const declaredTasks = (
  options: ReadonlyArray<readonly [name: string, task: TaskOptions]>,
): ReadonlyArray<Task> =>
  options.map(([name, { reaches, after, partitions = 1 }]) => ({ name, after: after ?? null, reaches, partitions }))

/** A pin's name has no `@`, and a pipeline's may. */
const addressOf = (seed: string): PinAddress | undefined => {
  const [, pipeline, pin] = /^(.+)@([^@]+)$/s.exec(seed) ?? []
  return pipeline === undefined || pin === undefined ? undefined : { pipeline, pin }
}

const flawOfEndless = (
  { rollover, retain }: Endless,
  { hosts, deadlines }: Pick<RunPlan, "hosts" | "deadlines">,
): string | undefined => {
  if (retain && (retain.runs ?? retain.olderThanMs) === undefined) return "retain needs runs, olderThanMs or both."
  if (!rollover) return undefined
  const limits = [rollover.events, rollover.afterMs].filter((limit) => limit !== undefined)
  if (limits.length === 0 || limits.includes(0)) return "rollover needs events, afterMs or both, each above 0."
  if (hosts.length > 0)
    return "A run with hosts cannot roll over, since each host numbers its parts within one run. Have the workers share the run and commit."
  return deadlines.parkAfterMs === undefined
    ? undefined
    : "A run that parks cannot roll over, since the next would replay records that are still on their way. Leave parkAfterMs out."
}

/** Checks the arguments of `startRun`. */
export const planRun = (declaration: unknown, declaresByUse = false): Result.Result<RunPlan, LedgerError> =>
  Result.flatMap(parseDeclaration(declaration), (options) => {
    const { pipeline, streams = [], hosts = [], deadlines = {}, takeover = false, disposable = false } = options
    const declared = declaredTasks(Object.entries(options.tasks ?? oneOutput))
    const tasks = inPipelineOrder(declared, null)
    const seed = typeof options.seed === "string" ? addressOf(options.seed) : options.seed
    const flaw =
      flawOf(declared, tasks) ??
      flawOfEndless(options, { hosts, deadlines }) ??
      (new Set(hosts).size < hosts.length ? "Each host needs a name of its own." : undefined) ??
      (options.seed !== undefined && !seed ? "A seed is written PIPELINE@PIN." : undefined) ??
      ((deadlines.maxParkedBytes ?? 0) > spoolLimitBytes ? "maxParkedBytes can be at most 128 MiB." : undefined)
    const refusal = flaw ? invalidArgument(flaw) : streamsFit(new Set(streams).size)
    return refusal
      ? Result.fail(refusal)
      : Result.succeed({
          pipeline,
          streams,
          tasks,
          hosts,
          deadlines,
          seed,
          takeover,
          disposable,
          name: options.id,
          declaresByUse,
          labels: options.labels ?? {},
          rollover: options.rollover,
          retain: options.retain,
        })
  })
