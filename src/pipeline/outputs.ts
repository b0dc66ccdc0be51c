import * as Effect from "effect/Effect"
import type { Failure } from "../../domain/attempt.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import type { RowBatch } from "../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../domain/text.ts"
import { type Outputs, readOutputs } from "../../infra/ledger/pipeline-history.ts"
import { branch } from "../runtime/branch.ts"
import type { Stage } from "../runtime/stage.ts"
import type { Load } from "./context.ts"
import type { Output } from "./destination.ts"
import type { SourcePlan } from "./source.ts"

/** The cure for a load that cannot go on from where it was. */
export const startOver = (isInTablesAlone: boolean): string =>
  isInTablesAlone
    ? "Pass --restart to load the input from its beginning. Rows already in the table stay, and --mode overwrite replaces them."
    : "Pass --restart to load the input from its beginning. What has been loaded stays, and is written again."

const twiceIn = (names: ReadonlyArray<string>): string | undefined => names.find((name, at) => names.indexOf(name) < at)

/** Why these outputs cannot all get each of a source's records once, if they cannot. */
const obstacleTo = (source: SourcePlan, outputs: ReadonlyArray<Output>): string | undefined => {
  const [first, second] = outputs.filter(({ isDatabase }) => isDatabase)
  if (first && second)
    return `Two destinations are in the database: ${printable(first.into)} and ${printable(second.into)}. Each would commit by itself, so a crash between the two would leave rows twice in one. Load each with a pipeline of its own.`
  const adding = source.overwrites ? outputs.find(({ replaces }) => !replaces) : undefined
  if (adding)
    return `The source is set to overwrite, and ${printable(adding.into)} can only be added to, so each run would leave all the records there once more. Set the source to append, or load it into tables alone.`
  const place = twiceIn(outputs.map(({ into }) => into))
  if (place !== undefined) return `${printable(place)} is named twice, and would get each record twice.`
  const task = twiceIn(outputs.flatMap(({ stages }) => stages.tasks.map(([name]) => name)))
  if (task) return `Two stages have the name ${quoted(task)}. Give each one of its own, as load.taskName does.`
  const keeping = source.replacesRows ? outputs.find(({ traces }) => !traces) : undefined
  if (!keeping) return undefined
  return keeping.isDatabase
    ? "--replace finds a file's rows by the columns that --lineage adds to a table. Pass both, from the first load on."
    : `--replace cannot take rows back from ${printable(keeping.into)}, which can only be added to. Load the table with a pipeline of its own.`
}

/** The stages of all the outputs, side by side. */
export const stagesOf = (
  source: SourcePlan,
  outputs: ReadonlyArray<Output>,
): Effect.Effect<Stage<RowBatch, unknown, Failure>, LoadError> => {
  const obstacle = obstacleTo(source, outputs)
  if (obstacle) return Effect.fail(usageError(obstacle))
  return Effect.succeed(outputs.map(({ stages }) => stages).reduce((all, next) => branch(all, next)))
}

export const describeOutputs = (outputs: ReadonlyArray<Output>): Outputs => ({
  hasTable: outputs.some(({ isDatabase }) => isDatabase),
  location:
    outputs
      .flatMap(({ isDatabase, into }) => (isDatabase ? [] : into))
      .sort()
      .join(" and ") || null,
})

const inWords = ({ hasTable, location }: Outputs): string =>
  [...(hasTable ? ["a table"] : []), ...(location === null ? [] : [printable(location)])].join(" and ")

/** Resuming with other outputs would leave one of them without the records so far, and nothing would say so. */
export const keepOutputs = Effect.fnUntraced(function* (
  { session, run }: Load,
  now: Outputs,
): Effect.fn.Return<void, Failure> {
  // The first release noted no outputs for a sync, which always went into tables.
  const known =
    (yield* readOutputs(session, run.pipeline)) ?? (run.number > 1 ? { hasTable: true, location: null } : now)
  if (known.hasTable === now.hasTable && known.location === now.location) return
  const message = `The pipeline ${quoted(run.pipeline)} has loaded into ${inWords(known)}, and this load is into ${inWords(now)}. Pass --restart to load the input from its beginning, or name another --pipeline.`
  yield* Effect.fail(usageError(message))
})
