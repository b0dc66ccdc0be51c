import * as Effect from "effect/Effect"
import type * as Schedule from "effect/Schedule"
import type { TaskOptions } from "../../../domain/api.ts"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { figure, printable } from "../../../domain/text.ts"
import type { ObjectFormat } from "../../../infra/formats/object-format.ts"
import type { ObjectStore } from "../../../infra/storage/object-store.ts"

/** The tasks of the object loader. */
export interface ObjectTaskOptions {
  /** The partitions that build parts. 2 by default. */
  readonly formatters?: number | undefined
  /** The partitions that send them. 5 by default. */
  readonly uploaders?: number | undefined
  /** Goes before each task's name, as in `backup-upload`, to tell two object outputs apart. Or the three names. */
  readonly name?: string | Readonly<Record<"format" | "upload" | "commit", string>> | undefined
}

/** Where objects go, and what they look like. */
export interface ObjectOptions<In> extends ObjectTaskOptions {
  readonly store: ObjectStore
  readonly format: ObjectFormat<In>
  /** Puts the stream in each name, before the extension. */
  readonly namesStreams?: boolean | undefined
  /** 10 MiB by default. */
  readonly partSize?: number | undefined
  /** An object ends with the batch that brings it to this size, or with its checkpoint. 200 MiB by default. */
  readonly objectSize?: number | undefined
  /** For throttling, server errors and lost connections. By default six retries, from 100 ms and doubling. */
  readonly retry?: Schedule.Schedule<unknown> | undefined
}

export const defaultPartBytes: number = 10 * 2 ** 20
export const defaultObjectBytes: number = 200 * 2 ** 20

export interface Sizes {
  readonly partSize: number
  readonly objectSize: number
  readonly maxParts: number
}

/** Fills in the sizes that were left out, and checks them against the store's limits. */
export const sizesOf = ({
  store: { location, limits },
  partSize = defaultPartBytes,
  objectSize = defaultObjectBytes,
}: Pick<ObjectOptions<never>, "store" | "partSize" | "objectSize">): Effect.Effect<Sizes, LoadError> => {
  if (![partSize, objectSize].every((bytes) => Number.isSafeInteger(bytes) && bytes > 0))
    return Effect.fail(usageError("The sizes of parts and objects must be whole numbers of bytes, above 0."))
  if (partSize < limits.minBytes || partSize > limits.maxBytes)
    return Effect.fail(
      usageError(
        `${printable(location)} takes parts of ${limits.minBytes / 2 ** 20} MiB to ${limits.maxBytes / 2 ** 30} GiB, not of ${figure(partSize)} bytes. Choose another part size.`,
      ),
    )
  return Effect.succeed({ partSize, objectSize, maxParts: limits.count })
}

export type Task = Pick<TaskOptions, "reaches" | "partitions"> & { readonly name: string }

export const tasksOf = ({
  formatters = 2,
  uploaders = 5,
  name,
}: ObjectTaskOptions): Record<"format" | "upload" | "commit", Task> => {
  const named = (task: "format" | "upload" | "commit"): string =>
    typeof name === "string" ? `${name}-${task}` : (name?.[task] ?? task)
  return {
    format: { name: named("format"), reaches: "processed", partitions: formatters },
    upload: { name: named("upload"), reaches: "staged", partitions: uploaders },
    commit: { name: named("commit"), reaches: "complete" },
  }
}

/** The tasks that `objectStages` reports as, for a run that is started before its stages are made. */
export const objectTasks = (options: ObjectTaskOptions = {}): ReadonlyArray<readonly [string, TaskOptions]> =>
  Object.values(tasksOf(options)).map(({ name, ...task }, index, all) => [
    name,
    { ...task, after: all[index - 1]?.name },
  ])
