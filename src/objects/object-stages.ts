import * as Effect from "effect/Effect"
import { namesFor } from "../../infra/destinations/objects/object-names.ts"
import { lineageOf, searchOf } from "../../infra/destinations/objects/registry.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { patiently } from "../ledger/patience.ts"
import { afterRun } from "../ledger/supervise.ts"
import { chainable } from "../loader/chain.ts"
import type { Stage } from "../loader/stage.ts"
import { type OptionNames, warnOfUnknown } from "../loader/unknown-options.ts"
import { bestEffort, removeLeftovers, removeStrays, tidyAfter } from "./clean-up.ts"
import { commitStage } from "./commit-stage.ts"
import { formatStage } from "./format-stage.ts"
import { type ObjectOptions, objectTasks, sizesOf, tasksOf } from "./options.ts"
import type { Failure, Site } from "./site.ts"
import { uploadStage } from "./upload-stage.ts"

const optionNames: OptionNames<ObjectOptions<never>> = {
  store: true,
  format: true,
  partSize: true,
  objectSize: true,
  retry: true,
  formatters: true,
  uploaders: true,
  name: true,
}

/**
 * An output that writes each checkpoint's records as objects: format, upload and commit. Before it writes, it removes
 * what earlier runs of the pipeline left unreleased, so that the store ends up with each record once.
 */
export const objectStages = Effect.fnUntraced(function* <In>(
  options: ObjectOptions<In>,
): Effect.fn.Return<Stage<In, never, Failure>, LoadError, Database> {
  yield* warnOfUnknown("objectStages", options, optionNames)
  const database = yield* Database
  const sizes = yield* sizesOf(options)
  const tasks = tasksOf(options)

  return chainable<In, never, Failure, never>({
    tasks: objectTasks(options),
    releases: "as-they-come",
    byCheckpoint: true,
    open: Effect.fnUntraced(function* (environment, next) {
      const { run } = environment
      const site: Site = { run, database, store: options.store, retry: options.retry }
      const session = pooled(database, "data")
      const { ledgerId } = yield* patiently(searchOf(session, run.pipeline))
      const lineage = yield* lineageOf(session)
      const names = namesFor(ledgerId, run, options.format.extension)
      const { work, ...inlets } = yield* formatStage(tasks.format, site, options.format, sizes, names)
        .to(uploadStage(tasks.upload, site))
        .to(commitStage(tasks.commit, site))
        .open(environment, next)
      yield* afterRun(bestEffort(tidyAfter(site, { ledgerId, lineage })))
      const tidy = Effect.andThen(removeStrays(site), removeLeftovers(site, { pipeline: run.pipeline }))
      const working = Effect.all(work, { concurrency: "unbounded", discard: true })
      return { ...inlets, work: [Effect.andThen(tidy, working)] }
    }),
  })
})
