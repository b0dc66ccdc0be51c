import * as Effect from "effect/Effect"
import { type LoadError, usageError } from "../../../domain/load-error.ts"
import { counted, duration, printable, quoted } from "../../../domain/text.ts"
import { Database } from "../../../infra/database/database.ts"
import { isInBucket } from "../../../infra/storage/input/input.ts"
import { findInputs } from "../../../infra/storage/input/inputs.ts"
import { partitionsOnTemporal } from "../../destinations/tables/options.ts"
import { ledgerLayer } from "../../layer.ts"
import type { Task } from "../../pipeline/context.ts"
import {
  checkLoadOptions,
  type LoadOptions,
  type LoadSummary,
  runLoad,
  summaryOfLoad,
} from "../../pipeline/load-files.ts"
import { pipeOnTemporal } from "../../sources/files/files.ts"
import { dryRun, type ObjectPlan } from "../dry-run.ts"
import { execute, missingEmbedded } from "../execute.ts"
import { exitCodes } from "../exit-codes.ts"
import { deadlinesOf } from "../flags/deadline-flags.ts"
import { endlessOf } from "../flags/endless-flags.ts"
import type { LoadFlags } from "../flags/load-flags.ts"
import { flawOfSlicing } from "../flags/temporal-flags.ts"
import { makeProgressDisplay, rateOf } from "../progress.ts"
import { print, printJson, say, showStatus } from "../terminal.ts"

const outcomeOf = (
  { table, location, read, outputs }: LoadSummary,
  { mode, seed }: LoadOptions,
  ms: number,
): string => {
  if (read === 0 && mode !== "overwrite") {
    const places = [table, location].flatMap((place) => (place === null ? [] : printable(place))).join(" and ")
    return `Nothing new to load: the input has no records beyond those ${seed ? "before the seed or " : ""}already loaded into ${places}.`
  }
  const amounts = outputs.map(({ into, loaded }) => `${counted(loaded, "row")} into ${printable(into)}`)
  const done =
    mode === "overwrite"
      ? `Replaced the rows of ${table} with ${counted(outputs[0]?.loaded ?? 0, "row")}`
      : `Loaded ${amounts.join(" and ")}`
  return `${done} in ${duration(ms)} (${rateOf(read, ms)}).`
}

const summarise = (summary: LoadSummary, options: LoadOptions, ms: number): string => {
  const { pipeline, run, rejected, outputs } = summary
  // The line is for pasting into a shell, so a name that would need quoting stays out of it.
  const named = /^\w[\w./:-]*$/.test(pipeline) ? pipeline : "PIPELINE"
  return [
    `${outcomeOf(summary, options, ms)} This was run ${run} of ${quoted(pipeline)}.`,
    ...outputs
      .filter(({ abandoned }) => abandoned > 0)
      .map(
        ({ output, into, abandoned }) =>
          `Abandoned ${counted(abandoned, "record")} for ${printable(into)}, since the output ${quoted(output)} was detached.`,
      ),
    ...(rejected > 0 ? [`Rejected ${counted(rejected, "record")}. See them with: loadledger rejects ${named}`] : []),
  ].join("\n")
}

const describeObjects = ({ to, format, columns }: ObjectPlan): string => {
  const list = columns.map(({ name, type }) => `\n  ${printable(name)} ${type}`).join("")
  const contents = list ? `with the columns:${list}` : "with each record as it is."
  return `${printable(to)} would get ${format} objects ${contents}`
}

const showDryRun = Effect.fnUntraced(function* (options: LoadOptions, json: boolean | undefined) {
  const notices: Array<string> = []
  const plan = yield* dryRun(options, (line) => notices.push(line))
  const outcome = plan.statement === null ? `${plan.table} would keep its columns as they are.` : `${plan.statement};`
  const lines = [
    ...notices,
    ...(plan.table === null ? [] : [outcome]),
    ...(plan.objects ? [describeObjects(plan.objects)] : []),
  ]
  yield* json ? printJson({ ...plan, notices }) : print(lines.join("\n"))
  return { exitCode: exitCodes.done, text: "It was a dry run, and loaded nothing." }
})

/** A load, here or on Temporal. It gives nothing if it has only been handed over. */
type Loading = Task<LoadSummary | undefined>

const loadHere = (options: LoadOptions, { quiet }: LoadFlags): Loading =>
  runLoad({ ...options, onNotice: say, onProgress: quiet ? undefined : makeProgressDisplay() })

const flawOnTemporal = ({ inputs, partitionBy }: LoadOptions, { detach, serve }: LoadFlags): LoadError | false =>
  (inputs.includes("-") && pipeOnTemporal()) ||
  (partitionBy !== undefined && partitionsOnTemporal()) ||
  (detach === true && serve === true && usageError("--serve stays with the load, and --detach does not. Choose one."))

const readyOnTemporal = Effect.fnUntraced(function* (options: LoadOptions, flags: LoadFlags) {
  const flaw = flawOnTemporal(options, flags)
  if (flaw) return yield* Effect.fail(flaw)
  const { readyForTemporal, requestOfFiles } = yield* Effect.promise(() => import("../temporal/on-temporal.ts"))
  const handOver = yield* readyForTemporal(flags)
  const handing = Effect.flatMap(requestOfFiles(options, flags.sliceSize), handOver)
  return Effect.map(handing, (summary) => summary && summaryOfLoad(options, summary)) satisfies Loading
})

const showLoad = Effect.fnUntraced(function* (loading: Loading, options: LoadOptions, { json, quiet }: LoadFlags) {
  const startedAtMs = performance.now()
  const summary = yield* loading
  if (!summary) return { exitCode: exitCodes.done, text: "" }
  const durationMs = Math.round(performance.now() - startedAtMs)
  showStatus("")
  const isEventful = summary.rejected > 0 || summary.outputs.some(({ abandoned }) => abandoned > 0)
  const text = summarise(summary, options, durationMs)
  if (json) yield* printJson({ ...summary, durationMs })
  else if (!quiet || isEventful) yield* print(text)
  return { exitCode: summary.rejected > 0 ? exitCodes.rejects : exitCodes.done, text }
})

export const load = (inputs: ReadonlyArray<string>, flags: LoadFlags): Promise<void> => {
  const options: LoadOptions = {
    ...flags,
    inputs,
    nulls: flags.null,
    types: flags.type,
    labels: flags.label,
    deadlines: deadlinesOf(flags),
    ...endlessOf(flags),
  }
  const connected = Effect.fnUntraced(function* (loading: Loading) {
    say(`Using ${(yield* Database).description}.`)
    const work = flags.dryRun ? showDryRun(options, flags.json) : showLoad(loading, options, flags)
    if (!flags.serve) return (yield* work).exitCode
    const { serveDuring } = yield* Effect.promise(() => import("./serve.ts"))
    return (yield* serveDuring(flags, work)).exitCode
  })
  const action = Effect.gen(function* () {
    // A mistake in the command should not have to wait for a database.
    yield* checkLoadOptions(options)
    if (!flags.serve && (flags.host ?? flags.port ?? flags.token) !== undefined)
      return yield* Effect.fail(
        usageError("--host, --port and --token go with --serve. The database is named by --db."),
      )
    const flaw = flawOfSlicing(flags)
    if (flaw) return yield* Effect.fail(usageError(flaw))
    const isHere = flags.temporal === undefined || flags.dryRun === true
    const loading = isHere ? loadHere(options, flags) : yield* readyOnTemporal(options, flags)
    const local = inputs.filter((input) => isHere && !isInBucket(input))
    if (local.length > 0) yield* Effect.scoped(findInputs(local, options))
    if (yield* missingEmbedded(flags)) say("Creating the embedded database, which takes a few seconds this once.")
    return yield* Effect.provide(Effect.scoped(connected(loading)), ledgerLayer({ db: flags.db }))
  })
  const next = inputs.includes("-")
    ? "A pipe is loaded all or nothing"
    : "Nothing is half loaded: run the same command to go on"
  return execute(flags, action, `Interrupted. ${next}.`)
}
