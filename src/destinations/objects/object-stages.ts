import * as Effect from "effect/Effect"
import type { LoadError } from "../../../domain/load-error.ts"
import { Database, pooled } from "../../../infra/database/database.ts"
import { namesFor, streamInName } from "../../../infra/storage/object-names.ts"
import { lineageOf, searchOf } from "../../../infra/storage/object-registry.ts"
import type { Failure, Place, Stage } from "../../kit.ts"
import { afterRun, chainable, patiently, warnOfUnknown } from "../../kit.ts"
import { bestEffort, sweep, tidyAfter } from "./clean-up.ts"
import { commitStage } from "./commit-stage.ts"
import { formatStage } from "./format-stage.ts"
import { type ObjectOptions, objectTasks, sizesOf, tasksOf } from "./options.ts"
import type { Site } from "./site.ts"
import { uploadStage } from "./upload-stage.ts"

const optionNames: Record<keyof ObjectOptions<never>, true> = {
  namesStreams: true,
  store: true,
  format: true,
  partSize: true,
  objectSize: true,
  retry: true,
  formatters: true,
  uploaders: true,
  name: true,
}

/** `objectStages`, with a way to note what each object looks like. */
export const notingStages = Effect.fnUntraced(function* <In>(
  options: ObjectOptions<In>,
  ofLoad: Pick<Site, "lookOf" | "sliced"> = {},
): Effect.fn.Return<Stage<In, never, Failure>, LoadError, Database> {
  const database = yield* Database
  const sizes = yield* sizesOf(options)
  const tasks = tasksOf(options)

  return chainable<In, never, Failure, never>({
    tasks: objectTasks(options),
    releases: "as-they-come",
    byCheckpoint: true,
    open: Effect.fnUntraced(function* (environment, next) {
      const { run } = environment
      const site: Site = { run, database, store: options.store, retry: options.retry, ...ofLoad }
      const session = pooled(database, "data")
      const { ledgerId } = yield* patiently(searchOf(session, run.pipeline))
      const lineage = yield* lineageOf(session)
      const [named, { extension }] = [namesFor(ledgerId, run), options.format]
      const names = ({ stream, since }: Pick<Place, "stream" | "since">): string =>
        named(since, options.namesStreams ? `${streamInName(stream)}.${extension}` : extension)
      const { work, ...inlets } = yield* formatStage(tasks.format, site, options.format, sizes, names)
        .to(uploadStage(tasks.upload, site))
        .to(commitStage(tasks.commit, site))
        .open(environment, next)
      yield* afterRun(bestEffort(tidyAfter(site, { ledgerId, lineage })))
      // The first run of a series has looked through all the pipeline's objects, which takes longer as they gather.
      const tidy = run.isContinuation || site.sliced ? Effect.void : sweep(site)
      const working = Effect.all(work, { concurrency: "unbounded", discard: true })
      return { ...inlets, work: [Effect.andThen(tidy, working)] }
    }),
  })
})

/**
 * An output that writes each checkpoint's records as objects: format, upload and commit. Before it writes, it removes
 * what earlier runs of the pipeline left unreleased, so that the store ends up with each record once.
 */
export const objectStages = Effect.fnUntraced(function* <In>(
  options: ObjectOptions<In>,
): Effect.fn.Return<Stage<In, never, Failure>, LoadError, Database> {
  yield* warnOfUnknown("objectStages", options, optionNames)
  return yield* notingStages(options)
})
