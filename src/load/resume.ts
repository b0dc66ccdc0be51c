import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { counted, figure, printable, quoted } from "../../domain/text.ts"
import { readTable, type Table } from "../../infra/destinations/postgres/catalog.ts"
import { refreshKnownTables } from "../../infra/destinations/postgres/known-tables.ts"
import { isEmpty, readTarget, type Target } from "../../infra/destinations/postgres/target.ts"
import { dataError, type LoadError, usageError } from "../../infra/load-error.ts"
import { standingsOf } from "../../infra/sources/bookmark.ts"
import type { Work } from "../../infra/sources/file-source.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { attempt } from "./attempt.ts"
import type { Job, TableJob } from "./job.ts"
import { settingsOf } from "./options.ts"
import { startOver, tableRecords } from "./outputs.ts"

/** What earlier runs left, in the ledger and in the database. */
export interface Past {
  readonly table: Table | undefined
  /** The pipeline's record of this very table. Absent if it knows none, or another. */
  readonly target: Target | undefined
  readonly isEmpty: boolean
  /** The records that the pipeline has completed in its life. */
  readonly lifetime: number
}

/** Where this run takes up. */
export interface Resumption extends Past {
  /** Whether the resume point is to be forgotten. */
  readonly restart: boolean
  readonly work: ReadonlyArray<Work>
  /** The staging table of an overwrite that goes on. */
  readonly staged: Table | undefined
}

/** Whether loading what is left gives what loading everything in order would: loaded files, then the rest untouched. */
const isInOrder = (work: ReadonlyArray<Work>): boolean => {
  const open = work.findIndex(({ standing }) => standing.status !== "loaded")
  return (
    open < 0 ||
    work.slice(open).every(({ standing: { status } }, index) => status === "new" || (index === 0 && status === "begun"))
  )
}

/** Why the table no longer holds what the pipeline loaded, if it does not. */
const lossOf = (
  { table: name }: TableJob,
  known: Target | undefined,
  { table, target, isEmpty, lifetime }: Past,
): string | undefined => {
  if (known && known.name !== name.sql) return `it went into ${printable(known.name)}, not into ${name.label}`
  if (known?.hadTable && !target) return `${name.label} has been ${table ? "replaced" : "dropped"} since`
  return target && isEmpty && lifetime > target.baseline && !table?.diverts
    ? `${name.label} has been emptied since`
    : undefined
}

/** A table that the role may not read is taken to have some. */
export const hasNoRows = (job: TableJob, table: Table | undefined): Effect.Effect<boolean, LedgerError> =>
  Effect.catchIf(
    table ? isEmpty(job.session, job.table) : Effect.succeed(true),
    (error) => error.code === "DATABASE_REFUSED",
    () => Effect.succeed(false),
  )

const announce = ({ say }: Job, work: ReadonlyArray<Work>): void => {
  const skipped = work.filter(({ standing }) => standing.status === "loaded").length
  if (skipped > 0 && work.length > 1) say(`Skipping ${counted(skipped, "file")} that earlier runs loaded.`)
  for (const { file, standing } of work) {
    if (standing.status === "new") continue
    if (standing.knownAs !== file.path) {
      say(
        `Taking ${printable(file.name)} for ${printable(standing.knownAs)}, which had the same name and content. Another --pipeline would load it anew.`,
      )
    }
    if (standing.status === "begun") say(`Resuming ${printable(file.name)} at line ${standing.bookmark.line + 1}.`)
  }
}

const allOf = ({ files }: Job): ReadonlyArray<Work> => files.map((file) => ({ file, standing: { status: "new" } }))

const workOf = ({ files }: Job, manifest: ReadonlyMap<string, string>): Effect.Effect<ReadonlyArray<Work>, LoadError> =>
  Effect.map(
    attempt(() => standingsOf(files, manifest)),
    (standings) => files.map((file, index): Work => ({ file, standing: standings[index] ?? { status: "new" } })),
  )

/** What is left to load. Fails if a file has changed where it was loaded. */
const restOf = (job: Job, work: ReadonlyArray<Work>): Effect.Effect<ReadonlyArray<Work>, LoadError> => {
  for (const { file, standing } of work) {
    if (standing.status !== "changed") continue
    const message = `${printable(file.name)} has changed within the ${figure(standing.bookmark.line)} lines that are already loaded. ${startOver(job)}`
    return Effect.fail(dataError(message))
  }
  announce(job, work)
  return Effect.succeed(work.filter(({ standing }) => standing.status !== "loaded"))
}

/** The files that are loaded. A seed that brings none would be an empty start. */
const manifestOf = (job: Job, run: Run): Effect.Effect<ReadonlyMap<string, string>, LoadError | LedgerError> =>
  Effect.filterOrFail(
    run.manifest(),
    (manifest) => manifest.size > 0 || job.options.seed === undefined,
    () => usageError("The seed's pin is not of a load of files, so it does not say where to begin."),
  )

/** Where a load without a table takes up. */
export const objectResumptionOf = Effect.fnUntraced(function* (
  job: Job,
  run: Run,
): Effect.fn.Return<Pick<Resumption, "restart" | "work">, LoadError | LedgerError> {
  if (job.options.restart) return { work: allOf(job), restart: run.number > 1 }
  return { work: yield* restOf(job, yield* workOf(job, yield* manifestOf(job, run))), restart: false }
})

/** Decides between going on, starting over and refusing. An append never starts over by itself: it would add rows twice. */
export const resumptionOf = Effect.fnUntraced(function* (
  job: TableJob,
  run: Run,
): Effect.fn.Return<Resumption, LoadError | LedgerError, Ledger> {
  const { session, pipeline, mode, say } = job
  // Also a load that is about to refuse must note that its table is gone, or a restore could take the successor for it.
  yield* refreshKnownTables(session)
  const table = yield* readTable(session, job.table)
  const known = yield* readTarget(session, pipeline)
  const past: Past = {
    table,
    target: table && known?.oid === table.oid ? known : undefined,
    isEmpty: yield* hasNoRows(job, table),
    lifetime: tableRecords(yield* Ledger.use((ledger) => ledger.totals(pipeline))),
  }
  const manifest = yield* manifestOf(job, run)
  const afresh = (why?: string): Effect.Effect<Resumption, LoadError> => {
    if (job.options.seed !== undefined)
      return Effect.fail(
        usageError(
          `The load would begin again and forget its seed, since ${why ?? "its table has changed"}. If it should, leave --seed out.`,
        ),
      )
    if (why) say(`Loading from the beginning: ${why}.`)
    return Effect.succeed({
      ...past,
      work: allOf(job),
      staged: undefined,
      restart: run.number > 1 || manifest.size > 0,
    })
  }
  if (job.options.restart) return yield* afresh()

  const unfinished = known?.mode === "overwrite" ? yield* readTable(session, job.staging) : undefined
  const staged = manifest.size > 0 ? unfinished : undefined
  // A manifest may also come from a seed. Only records that the ledger still owes show that the staged rows are its own.
  if (mode === "overwrite" && (!staged || run.inherited().length === 0)) return yield* afresh()
  // Even one that released nothing has made the pipeline forget which files are in the table.
  if (mode !== "overwrite" && (staged || (unfinished && past.lifetime > 0))) {
    const message = `An overwrite by the pipeline ${quoted(pipeline)} is unfinished. Run it again, or give it up. ${startOver(job)}`
    return yield* Effect.fail(usageError(message))
  }

  const work = yield* workOf(job, manifest)
  const seen = work.filter(({ standing }) => standing.status !== "new")
  const loss = lossOf(job, known, past)
  if (mode === "overwrite") {
    if (known?.settings !== settingsOf(job.options) || known.name !== job.table.sql)
      return yield* afresh("the options have changed")
    if (!isInOrder(work) || seen.length < manifest.size) return yield* afresh("the input has changed")
  } else if (job.location !== undefined) {
    // Starting over would write the objects twice, whatever it does to the table.
    const obstacle = loss ?? (mode === "upsert" && !isInOrder(work) ? "the input has changed" : undefined)
    if (obstacle && manifest.size > 0) {
      const message = `The pipeline ${quoted(pipeline)} has loaded files before, but ${obstacle}. ${startOver(job)}`
      return yield* Effect.fail(dataError(message))
    }
    if (loss) return yield* afresh()
  } else if (loss && seen.length === 0) {
    if (job.options.seed === undefined) return yield* afresh()
  } else if (mode === "upsert") {
    if (loss || !isInOrder(work))
      return yield* afresh(loss ? `the input was loaded before, but ${loss}` : "the input has changed")
    if (seen.length > 0 && known && known.settings !== settingsOf(job.options))
      return yield* afresh("the options have changed")
  } else if (loss) {
    return yield* Effect.fail(
      dataError(`The pipeline ${quoted(pipeline)} has loaded this input before, but ${loss}. ${startOver(job)}`),
    )
  }
  if (past.target?.isKnownByName && mode !== "overwrite" && seen.length > 0) {
    say(
      `The database has been restored from a dump. Taking ${job.table.label} for the table that was loaded before, by its name alone. If it was replaced before the dump, pass --restart.`,
    )
  }
  return { ...past, restart: false, staged, work: yield* restOf(job, work) }
})
