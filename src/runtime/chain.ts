import * as Effect from "effect/Effect"
import { isBefore } from "../../domain/counts.ts"
import { quoted } from "../../domain/text.ts"
import type { Form } from "./partition.ts"
import type { Stage, StageOptions } from "./stage.ts"
import { openTask } from "./task.ts"
import { type OptionNames, warnOfUnknown } from "./unknown-options.ts"

export type Parts<In, Out, E, R> = Omit<Stage<In, Out, E, R>, "to">

const join = <In, Middle, Out, E1, R1, E2, R2>(
  first: Parts<In, Middle, E1, R1>,
  second: Parts<Middle, Out, E2, R2>,
): Parts<In, Out, E1 | E2, R1 | R2> => ({
  tasks: [
    ...first.tasks,
    ...second.tasks.map(([name, task]) => [name, { ...task, after: task.after ?? first.tasks.at(-1)?.[0] }] as const),
  ],
  releases: first.releases ?? second.releases,
  byCheckpoint: first.byCheckpoint || second.byCheckpoint,
  open: Effect.fnUntraced(function* (environment, next) {
    const later = yield* second.open(environment, next)
    const earlier = yield* first.open(environment, later.inlet)
    return {
      inlet: earlier.inlet,
      inlets: new Map([...earlier.inlets, ...later.inlets]),
      work: [...earlier.work, ...later.work],
    }
  }),
})

/** A stage made of its parts, for one that has more to do when a run opens it. */
export const chainable = <In, Out, E, R>(parts: Parts<In, Out, E, R>): Stage<In, Out, E, R> => ({
  ...parts,
  to: (next) => chainable(join(parts, next)),
})

/** The same stages, given all the items of each batch as one. */
export const bundled = <In, Out, E, R>(stage: Stage<ReadonlyArray<In>, Out, E, R>): Stage<In, Out, E, R> =>
  chainable({
    ...stage,
    open: (environment, next) =>
      Effect.map(stage.open(environment, next), (running) => ({
        ...running,
        inlet: (message) =>
          running.inlet(
            message.kind === "parcel" ? { ...message, items: [message.items], origins: undefined } : message,
          ),
      })),
  })

export const stageOptionNames: OptionNames<StageOptions<never, never>> = {
  name: true,
  reaches: true,
  partitions: true,
  route: true,
  isTransient: true,
  retry: true,
  recovers: true,
}

/** A stage of one task. `known` has the options that its constructor takes. */
export const stageOf = <In, Out, E, R>(
  options: StageOptions<In, E>,
  known: Readonly<Record<string, true>>,
  form: Form<In, Out, E, R>,
  traits: Partial<Pick<Stage<In, Out>, "releases" | "byCheckpoint">> = {},
): Stage<In, Out, E, R> =>
  chainable({
    tasks: [[options.name, { reaches: options.reaches, partitions: options.partitions }]],
    releases: isBefore(options.reaches, "persisted") ? undefined : "as-they-come",
    byCheckpoint: false,
    ...traits,
    open: (environment, next) =>
      Effect.andThen(
        warnOfUnknown(`The stage ${quoted(options.name)}`, options, known),
        openTask(options, form, environment, next),
      ),
  })
