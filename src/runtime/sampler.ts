import * as Effect from "effect/Effect"
import type { Sample } from "../../domain/api.ts"
import type { Run } from "../ledger/run.ts"
import type { Parcel } from "./messages.ts"

const sampleEveryMs = 1000

/** The live figures of one keyed task. */
export interface Sampler {
  routed(partition: number, parcel: Parcel<unknown>): void
  /** Counts the time that some work takes as a partition's own, on `stream` or else on the stream that it last had. */
  working<A, E, R>(partition: number, stream: string | undefined, work: Effect.Effect<A, E, R>): Effect.Effect<A, E, R>
  /** Stops the partition's watch while it waits for a later stage. */
  waiting<A, E, R>(partition: number, wait: Effect.Effect<A, E, R>): Effect.Effect<A, E, R>
  /** Samples once a second while the task works, and once more at its end. */
  alongside<E, R>(work: Effect.Effect<void, E, R>): Effect.Effect<void, E, R>
}

interface Figures {
  readonly buckets: Map<number, Sample["buckets"][number]>
  readonly busyMs: Array<number>
}

export const makeSampler = (run: Run, task: string, partitions: number): Sampler => {
  const streams = new Map<string, Figures>()
  const changed = new Set<string>()
  const watches = Array.from(
    { length: partitions },
    (): { stream?: string | undefined; sinceMs?: number | undefined } => ({}),
  )

  const changing = (stream: string): Figures => {
    const figures = streams.get(stream) ?? { buckets: new Map(), busyMs: watches.map(() => 0) }
    streams.set(stream, figures)
    changed.add(stream)
    return figures
  }

  /** Books a partition's time so far, and leaves its watch running or stopped. */
  const lap = (partition: number, isRunning: boolean, next?: string): void => {
    const { stream, sinceMs } = watches[partition] ?? {}
    const nowMs = performance.now()
    if (stream !== undefined && sinceMs !== undefined) {
      const { busyMs } = changing(stream)
      busyMs[partition] = (busyMs[partition] ?? 0) + nowMs - sinceMs
    }
    watches[partition] = { stream: next ?? stream, sinceMs: isRunning ? nowMs : undefined }
  }

  const between = <A, E, R>(
    before: () => void,
    work: Effect.Effect<A, E, R>,
    after: () => void,
  ): Effect.Effect<A, E, R> => Effect.ensuring(Effect.andThen(Effect.sync(before), work), Effect.sync(after))

  // A sample that cannot be stored is no reason to fail a load. The next one replaces it.
  const sample = Effect.suspend(() => {
    for (const [partition, { sinceMs }] of watches.entries()) lap(partition, sinceMs !== undefined)
    const due = [...streams].filter(([stream]) => changed.delete(stream))
    return Effect.forEach(
      due,
      ([stream, { buckets, busyMs }]) =>
        Effect.ignore(run.sample({ stream, task, buckets: [...buckets.values()], busyMs: busyMs.map(Math.round) })),
      { discard: true },
    )
  })

  return {
    routed: (partition, { stream, buckets: counts = [] }) => {
      const { buckets } = changing(stream)
      for (const { bucket, records, bytes } of counts) {
        const before = buckets.get(bucket)
        buckets.set(bucket, {
          bucket,
          partition,
          records: records + (before?.records ?? 0),
          bytes: bytes + (before?.bytes ?? 0),
        })
      }
    },
    working: (partition, stream, work) =>
      between(
        () => lap(partition, true, stream),
        work,
        () => lap(partition, false),
      ),
    waiting: (partition, wait) =>
      between(
        () => lap(partition, false),
        wait,
        () => lap(partition, true),
      ),
    alongside: (work) =>
      Effect.andThen(
        Effect.raceFirst(work, Effect.forever(Effect.delay(sample, sampleEveryMs))),
        Effect.suspend(() => {
          for (const stream of streams.keys()) changed.add(stream)
          return sample
        }),
      ),
  }
}
