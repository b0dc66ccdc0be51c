import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { attempt, type Failure } from "../../domain/attempt.ts"
import type { BadRecord } from "../../domain/rows/row-batch.ts"
import { counted } from "../../domain/text.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import type { Session } from "../../infra/database/session.ts"
import { formatNamed } from "../../infra/formats/choose-format.ts"
import { fileReader } from "../../infra/storage/input/file-reader.ts"
import { findInputs } from "../../infra/storage/input/inputs.ts"
import { encodeAll } from "../../infra/tables/copy/encode.ts"
import { inferredTables } from "../../infra/tables/inferred/policy.ts"
import type { Layout, Sample } from "../../infra/tables/policy.ts"
import { readTable } from "../../infra/tables/read-table.ts"
import { obstacleToOverwrite } from "../../infra/tables/remove-rows.ts"
import { statementFor } from "../../infra/tables/shape-table.ts"
import { resolveTable } from "../../infra/tables/table-name.ts"
import { objectLayoutOf } from "../destinations/objects/objects.ts"
import { hasNoRows } from "../destinations/tables/history.ts"
import { withOptions } from "../destinations/tables/with-options.ts"
import type { LoadOptions } from "../pipeline/load-files.ts"
import { faultOf } from "../pipeline/reject-limit.ts"
import { choose } from "../sources/files/choose.ts"
import { notationOf } from "../sources/files/options.ts"
import { readyAmong } from "../sources/files/unready.ts"

type Columns = ReadonlyArray<{ readonly name: string; readonly type: string }>

/** The objects that a load would write. JSON records that become JSONL have no columns. */
export interface ObjectPlan {
  readonly to: string
  /** The objects' extension. */
  readonly format: string
  readonly columns: Columns
}

/** What a load would do to its outputs. */
export interface DryRun {
  readonly table: string | null
  readonly columns: Columns
  /** Null if the table would stay as it is. */
  readonly statement: string | null
  readonly objects?: ObjectPlan
}

interface Trial {
  readonly session: Session
  readonly options: LoadOptions
  readonly sample: Sample
  readonly say: (line: string) => void
}

const columnsOf = ({ shape }: Layout): Columns => shape.columns.map(({ name, type }) => ({ name, type: type.sql }))

const sayBad = (say: Trial["say"], bad: ReadonlyArray<BadRecord>): void => {
  if (bad[0]) say(`${counted(bad.length, "record")} would be bad. The first is ${faultOf(bad[0])}`)
}

const planTable = Effect.fnUntraced(function* ({ session, options, sample, say }: Trial, written: string) {
  const { mode, key } = options
  const name = yield* resolveTable(session, written)
  const table = yield* readTable(session, name)
  const obstacle = mode === "overwrite" && obstacleToOverwrite(name, table)
  if (obstacle) return yield* Effect.fail(obstacle)
  const { layoutOf, retype } = inferredTables({ ...options, say, hasAllTypes: true })
  const isEmpty = yield* hasNoRows(session, name, table)
  const inferred = yield* layoutOf(
    { stream: name.label, name, table, isEmpty, staged: undefined, mode, key, sample },
    session,
  )
  const layout = withOptions(inferred, name.label, options)
  sayBad(say, yield* attempt(() => encodeAll(layout, sample.batches, {}).flatMap(({ bad }) => bad)))
  const statement = statementFor({ ...layout.shape, name, retype }, table) ?? null
  return { table: name.label, columns: columnsOf(layout), statement }
})

const planObjects = Effect.fnUntraced(function* ({ session, options, sample, ...trial }: Trial, to: string) {
  const say = options.table === undefined ? trial.say : (): void => {}
  const { outputFormat, gzip, types, allText } = options
  const format = yield* Effect.promise(() => formatNamed(outputFormat ?? "jsonl", gzip))
  const layout = yield* objectLayoutOf(session, sample, { outputFormat, types, allText }, say)
  sayBad(say, yield* attempt(() => format.prepare(layout, sample.batches).bad))
  return { to, format: format.extension, columns: columnsOf(layout) }
})

/** Judges the first records as a load would, and says the same things about them. It starts no run and opens no store. */
export const dryRun = Effect.fnUntraced(function* (
  options: LoadOptions,
  say: Trial["say"],
): Effect.fn.Return<DryRun, Failure, Database | Scope.Scope> {
  const { table, to, seed, mode } = options
  const [listings, signal] = [yield* findInputs(options.inputs, options), yield* Effect.abortSignal]
  const past = { manifest: new Map<string, string>(), known: [] }
  const chosen = yield* attempt(() => choose(listings, past, options, { signal, say }))
  const files = yield* attempt(() => readyAmong(chosen, past, options, mode === "overwrite", say))
  if (seed !== undefined) say("A dry run reads from the beginning, and does not look the seed up.")
  // With batches this small, the sample is read apart from a load that would follow it.
  const limits = { rows: 1, bytes: 1 }
  const reading = {
    ...options,
    stream: "",
    notation: notationOf(options),
    limits,
    allFieldsFirst: mode === "upsert",
    say,
  }
  const sample = {
    batches: yield* attempt(
      fileReader(
        files.map((file) => ({ file })),
        reading,
      ).sample,
    ),
  }
  const trial = { session: pooled(yield* Database, "data"), options, sample, say }
  const plan = table === undefined ? { table: null, columns: [], statement: null } : yield* planTable(trial, table)
  return to === undefined ? plan : { ...plan, objects: yield* planObjects(trial, to) }
}, Effect.scoped)
