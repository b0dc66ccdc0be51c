import * as Effect from "effect/Effect"
import { counted, duration, quoted } from "../../../domain/text.ts"
import { Database } from "../../../infra/postgres/database.ts"
import { findInputs } from "../../../infra/sources/inputs.ts"
import { ledgerLayer } from "../../layer.ts"
import { attempt } from "../../load/attempt.ts"
import { dryRun, type LoadSummary, loadFiles } from "../../load/load-files.ts"
import { checkOptions, type LoadOptions } from "../../load/options.ts"
import { execute, missingEmbedded } from "../execute.ts"
import { exitCodes } from "../exit-codes.ts"
import type { LoadFlags } from "../load-flags.ts"
import { makeProgressDisplay, rateOf } from "../progress.ts"
import { print, printJson, say, showStatus } from "../terminal.ts"

const summarise = (
  { pipeline, run, table, read, loaded, rejected }: LoadSummary,
  { mode }: LoadOptions,
  ms: number,
): string => {
  const verb =
    mode === "overwrite"
      ? `Replaced the rows of ${table} with ${counted(loaded, "row")}`
      : `Loaded ${counted(loaded, "row")} into ${table}`
  const outcome =
    read === 0 && mode !== "overwrite"
      ? `Nothing new to load: the input has no records beyond those already loaded into ${table}.`
      : `${verb} in ${duration(ms)} (${rateOf(read, ms)}).`
  const rejects =
    rejected > 0
      ? `\nRejected ${counted(rejected, "record")}. See them with: loadledger sql "select * from loadledger.rejects"`
      : ""
  return `${outcome} This was run ${run} of ${quoted(pipeline)}.${rejects}`
}

const showDryRun = Effect.fnUntraced(function* (options: LoadOptions, json: boolean | undefined) {
  const notices: Array<string> = []
  const plan = yield* dryRun({ ...options, onNotice: (line) => notices.push(line) })
  const outcome = plan.statement === null ? `${plan.table} would keep its columns as they are.` : `${plan.statement};`
  yield* json ? printJson({ ...plan, notices }) : print([...notices, outcome].join("\n"))
})

const showLoad = Effect.fnUntraced(function* (options: LoadOptions, json: boolean | undefined) {
  const startedAtMs = performance.now()
  const summary = yield* loadFiles({ ...options, onNotice: say, onProgress: makeProgressDisplay() })
  const durationMs = Math.round(performance.now() - startedAtMs)
  showStatus("")
  yield* json ? printJson({ ...summary, durationMs }) : print(summarise(summary, options, durationMs))
  return summary.rejected > 0 ? exitCodes.rejects : exitCodes.done
})

export const load = (inputs: ReadonlyArray<string>, flags: LoadFlags): Promise<void> => {
  const options: LoadOptions = { ...flags, inputs, nulls: flags.null, types: flags.type }
  const connected = Effect.gen(function* () {
    say(`Using ${(yield* Database).description}.`)
    return yield* flags.dryRun ? showDryRun(options, flags.json) : showLoad(options, flags.json)
  })
  const action = Effect.gen(function* () {
    // A mistake in the command should not have to wait for a database.
    yield* attempt(() => checkOptions(options))
    yield* attempt(() => findInputs(inputs, () => {}))
    if (yield* missingEmbedded(flags)) say("Creating the embedded database, which takes a few seconds this once.")
    return yield* Effect.provide(connected, ledgerLayer({ db: flags.db }))
  })
  const next = inputs.includes("-")
    ? "A pipe is loaded all or nothing"
    : "Nothing is half loaded: run the same command to go on"
  return execute(flags, action, `Interrupted. ${next}.`)
}
