import * as Effect from "effect/Effect"
import type { OutputTotal } from "../../../domain/answers.ts"
import { sum } from "../../../domain/counts.ts"
import { quoted } from "../../../domain/text.ts"
import { digest } from "../../../infra/digest.ts"
import { type Refresh, stagingForRefresh } from "../../../infra/tables/attempts.ts"
import { inferredTables } from "../../../infra/tables/inferred/policy.ts"
import type { Replacement, Step, TablePolicy } from "../../../infra/tables/policy.ts"
import { stagingName } from "../../../infra/tables/staging.ts"
import { resolveTable, type TableName } from "../../../infra/tables/table-name.ts"
import { type Load, type SourcePlan, usageError } from "../../kit.ts"
import type { TableOptions } from "./options.ts"

/** What the options and the source settle between them, before the run starts. */
export interface Plan {
  readonly load: Load
  readonly source: SourcePlan
  readonly options: TableOptions
  readonly policy: TablePolicy
  /** The options that shape the rows. Staged rows are kept only while these stay the same. */
  readonly settings: string
  /** Whether each batch is a whole checkpoint, and nothing else waits for it. Its own transaction can then release it. */
  readonly isDirect: boolean
  /** Whether slices put their rows by in one table for each stream, from which they are published in input order. */
  readonly putsBy: boolean
}

export const planOf = (load: Load, source: SourcePlan, options: TableOptions): Plan => {
  const {
    types = {},
    allText = false,
    evolve = false,
    ignoreUnknown = false,
    partitionBy,
    newestBy,
    deleteWhen,
  } = options
  const { hasOneStream = false, cursors } = source
  const code = options.mode === "overwrite" && source.code ? digest(source.code, 64) : undefined
  return {
    load,
    source,
    options,
    policy: source.policy ?? inferredTables({ ...options, say: load.say, hasAllTypes: hasOneStream }),
    settings: JSON.stringify({
      ...source.settings,
      types,
      allText,
      evolve,
      ignoreUnknown,
      code,
      newestBy,
      deleteWhen,
      lineage: options.lineage || undefined,
    }),
    isDirect:
      hasOneStream && cursors === "each batch" && load.isAlone && partitionBy === undefined && !source.replacesRows,
    putsBy: load.sliced !== undefined && (options.mode ?? source.policy?.mirrors?.mode ?? "append") !== "append",
  }
}

export const tableOf = ({ options: { table }, policy, load }: Plan, stream: string): Step<TableName> =>
  Effect.suspend(() => {
    if (table === undefined) return policy.tableOf(stream, load.session)
    const name: unknown = typeof table === "string" ? table : table(stream)
    return typeof name === "string"
      ? resolveTable(load.session, name)
      : Effect.fail(usageError(`--table gives no name for the stream ${quoted(stream)}.`))
  })

/** The user's mode outranks the source's. */
export const replacementOf = ({ options: { mode }, policy }: Plan, stream: string): Replacement | undefined => {
  if (mode === undefined) return policy.replacementOf(stream)
  return mode === "overwrite" ? (policy.replacementOf(stream) ?? {}) : undefined
}

/** A pipeline's own staging table for a stream. */
export const ownStagingOf = ({ load, source }: Plan, stream: string): TableName =>
  stagingName(load.run.pipeline, source.hasOneStream ? undefined : stream)

/** Where rows wait for their mark that one of many workers has read. */
export const privateStagingOf = ({ load }: Plan, stream: string): TableName =>
  stagingName(load.run.pipeline, `${stream}\0${load.sliced?.id}`)

/** A stream's replacement as a refresh, if its source has generations. */
export const refreshOf = (plan: Plan, stream: string): Refresh | undefined => {
  const replacement = plan.policy.generations && replacementOf(plan, stream)
  const { mayBeRetried = false } = plan.source
  return replacement && { pipeline: plan.load.run.pipeline, generation: replacement.generation, mayBeRetried }
}

export const stagingOf = (plan: Plan, stream: string, table: TableName, isAfresh: boolean): Step<TableName> => {
  const refresh = refreshOf(plan, stream)
  return refresh
    ? stagingForRefresh(plan.load.session, table, refresh, { runId: plan.load.run.id, isAfresh })
    : Effect.succeed(ownStagingOf(plan, stream))
}

/** The records that a pipeline has put in the table of one stream or, for `""`, in its only table. */
export const recordsInTable = (totals: ReadonlyArray<OutputTotal>, stream: string): number =>
  sum(totals, (total) =>
    ["copy", "publish"].includes(total.output) && (stream === "" || total.stream === stream) ? total.complete : 0,
  )
