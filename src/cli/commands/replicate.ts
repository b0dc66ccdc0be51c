import * as Effect from "effect/Effect"
import type { Rollover } from "../../../domain/api.ts"
import type { Failure } from "../../../domain/attempt.ts"
import type { PipelineSummary } from "../../../domain/load-api.ts"
import { usageError } from "../../../domain/load-error.ts"
import { counted, duration, quoted } from "../../../domain/text.ts"
import { Database } from "../../../infra/database/database.ts"
import { digest } from "../../../infra/digest.ts"
import { sourceAddress } from "../../../infra/protocols/postgres/link.ts"
import { objects, storeOptions } from "../../destinations/objects/objects.ts"
import { postgresTables } from "../../destinations/tables/postgres-tables.ts"
import { ledgerLayer } from "../../layer.ts"
import type { Ledger } from "../../ledger/ledger.ts"
import { conduct } from "../../pipeline/conduct.ts"
import { checkStore } from "../../pipeline/load-files.ts"
import { flagOf, pickOptions } from "../../pipeline/options.ts"
import type { Source } from "../../pipeline/source.ts"
import { dropSlot } from "../../sources/postgres/drop-slot.ts"
import { checkSourceOptions, type PostgresSourceOptions, sourceOptions } from "../../sources/postgres/options.ts"
import { postgresSource } from "../../sources/postgres/postgres-source.ts"
import { type Action, execute, exitCodeOf, query } from "../execute.ts"
import { exitCodes } from "../exit-codes.ts"
import { deadlinesOf } from "../flags/deadline-flags.ts"
import { endlessOf } from "../flags/endless-flags.ts"
import type { ReplicateFlags } from "../flags/replicate-flags.ts"
import { flawOfSlicing } from "../flags/temporal-flags.ts"
import { print, printJson, say } from "../terminal.ts"

/** The list of tables is no part of it, so that a table can join. */
const pipelineOf = (flags: ReplicateFlags): Effect.Effect<string, Failure> =>
  Effect.map(sourceAddress(flags.from ?? ""), ({ endpoints }) => {
    const { pipeline, snapshot, cursorColumn, intoSchema, to } = flags
    const parts = [
      `replicate-${endpoints[0]?.ways[0]?.database}`,
      snapshot && "snapshot",
      cursorColumn && `by-${cursorColumn}`,
      intoSchema && `into-${intoSchema}`,
      to && `to-${digest(to.replace(/\/+$/, ""), 8)}`,
    ]
    return pipeline ?? parts.filter(Boolean).join("-")
  })

/** A source that says when its first items are asked for, by which time a restart has been committed. */
const heardFrom = (source: Source, onReading: () => void): Source => ({
  open: (load, name) =>
    Effect.map(source.open(load, name), (plan) => ({
      ...plan,
      read: (start) =>
        Effect.map(plan.read(start), (reading) => ({
          ...reading,
          items: {
            [Symbol.asyncIterator]: () => {
              onReading()
              return reading.items[Symbol.asyncIterator]()
            },
          },
        })),
    })),
})

const longestPauseMs = 30_000
const usualRollover: Rollover = { events: 100_000, afterMs: 24 * 3_600_000 }

/** Once it has got going, `--follow` outlasts the loss of either database. Each try is a run of its own. */
const loading = Effect.fnUntraced(function* (
  options: PostgresSourceOptions,
  pipeline: string,
  flags: ReplicateFlags,
): Effect.fn.Return<PipelineSummary, Failure, Ledger | Database> {
  const { to, schema, maxShrink } = flags
  let [hasBegun, pauseMs] = [false, 0]
  const source = heardFrom(postgresSource(options), () => ([hasBegun, pauseMs] = [true, 500]))
  for (;;) {
    const outcome = yield* Effect.result(
      conduct({
        pipeline,
        source,
        into: [
          to === undefined ? postgresTables({ schema, maxShrink }) : objects(to, pickOptions(storeOptions, flags)),
        ],
        restart: flags.restart && !hasBegun,
        takeover: flags.takeover && !hasBegun,
        labels: flags.label,
        deadlines: deadlinesOf(flags),
        ...endlessOf(flags, flags.follow ? usualRollover : undefined),
        onNotice: say,
      }),
    )
    if (outcome._tag === "Success") return outcome.success
    const { failure } = outcome
    if (!flags.follow || !hasBegun || exitCodeOf(failure) !== exitCodes.tryAgain) return yield* Effect.fail(failure)
    say(`${failure.message}\nTrying again in ${duration(pauseMs)}.`)
    yield* Effect.sleep(pauseMs)
    pauseMs = Math.min(longestPauseMs, 2 * pauseMs)
  }
})

/** Checks the flags, and gives the load on Temporal. */
const onTemporal = Effect.fnUntraced(function* (
  options: PostgresSourceOptions,
  pipeline: string,
  flags: ReplicateFlags,
) {
  const { snapshot, to, schema, maxShrink, restart, takeover, label: labels, sliceSize } = flags
  if (!snapshot)
    return yield* Effect.fail(
      usageError("--temporal goes with --snapshot. Changes come in one order, and so cannot be cut into slices."),
    )
  if (to !== undefined)
    return yield* Effect.fail(usageError("--snapshot replaces tables, and --to can only be added to."))
  const { readyForTemporal, placeOfSource } = yield* Effect.promise(() => import("../temporal/on-temporal.ts"))
  const handOver = yield* readyForTemporal(flags)
  const [{ tables, intoSchema }, source] = [options, yield* placeOfSource(options.from)]
  const asked = { source, tables, intoSchema, schema, maxShrink, restart, takeover, labels }
  return Effect.scoped(handOver({ pipeline, sliceSize, snapshot: asked }))
})

const replicating = Effect.fnUntraced(function* (
  work: Effect.Effect<PipelineSummary | undefined, Failure, Ledger | Database>,
  name: string,
  flags: ReplicateFlags,
) {
  const startedAtMs = performance.now()
  say(`Using ${(yield* Database).description}, as the pipeline ${quoted(name)}.`)
  const summary = yield* work
  if (!summary) return
  const durationMs = Math.round(performance.now() - startedAtMs)
  if (flags.json) return yield* printJson({ ...summary, durationMs })
  if (!flags.quiet)
    yield* print(
      `Loaded ${counted(summary.read, "record")} in ${duration(durationMs)}. This was run ${summary.run} of ${quoted(name)}.`,
    )
})

const dropping = (flags: ReplicateFlags): Action<Ledger | Database> =>
  Effect.gen(function* () {
    const pipeline = yield* pipelineOf(flags)
    const slot = yield* Effect.scoped(dropSlot(flags.from ?? "", pipeline, flags.takeover))
    if (flags.json) return yield* printJson({ pipeline, slot: slot ?? null })
    yield* print(
      slot === undefined
        ? `This source has no slot or publication of ${quoted(pipeline)}.`
        : `Dropped the slot and the publication ${slot}. The tables stay, and another run of ${quoted(pipeline)} would copy them anew.`,
    )
  })

export const replicate = (flags: ReplicateFlags): Promise<void> => {
  if (flags.drop) return query(flags, dropping(flags))
  const { from = "", tables = [], ...rest } = pickOptions(sourceOptions, flags)
  const stray =
    flags.to !== undefined && (["schema", "maxShrink", "intoSchema"] as const).find((name) => flags[name] !== undefined)
  const action = Effect.gen(function* () {
    yield* checkSourceOptions(pickOptions(sourceOptions, flags))
    yield* checkStore(flags)
    if (stray) return yield* Effect.fail(usageError(`${flagOf(stray)} is for tables, and --to writes none.`))
    const flaw = flawOfSlicing(flags)
    if (flaw) return yield* Effect.fail(usageError(flaw))
    const [pipeline, options] = [yield* pipelineOf(flags), { from, tables, ...rest }]
    const work =
      flags.temporal === undefined ? loading(options, pipeline, flags) : yield* onTemporal(options, pipeline, flags)
    yield* Effect.provide(replicating(work, pipeline, flags), ledgerLayer({ db: flags.db }))
  })
  return execute(flags, action, "Interrupted. Nothing is half loaded: run the same command to go on.")
}
