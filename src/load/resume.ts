import * as Effect from "effect/Effect"
import { sum } from "../../domain/counts.ts"
import type { LedgerError } from "../../domain/errors.ts"
import { counted, figure, printable, quoted } from "../../domain/text.ts"
import { readTable, type Table } from "../../infra/destinations/postgres/catalog.ts"
import { isEmpty, readTarget, type Target } from "../../infra/destinations/postgres/target.ts"
import { dataError, type LoadError, usageError } from "../../infra/load-error.ts"
import { standingsOf } from "../../infra/sources/bookmark.ts"
import type { Work } from "../../infra/sources/file-source.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import { attempt } from "./attempt.ts"
import type { Job } from "./job.ts"
import { settingsOf } from "./options.ts"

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

const startOver =
  "Pass --restart to load the input from its beginning. Rows already in the table stay, and --mode overwrite replaces them."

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
  { table: name }: Job,
  known: Target | undefined,
  { table, target, isEmpty, lifetime }: Past,
): string | undefined => {
  if (known && known.name !== name.sql) return `it went into ${printable(known.name)}, not into ${name.label}`
  if (known?.oid && !target) return `${name.label} has been ${table ? "replaced" : "dropped"} since`
  return target && isEmpty && lifetime > target.baseline && !table?.diverts
    ? `${name.label} has been emptied since`
    : undefined
}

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

/** Decides between going on, starting over and refusing. An append never starts over by itself: it would add rows twice. */
export const resumptionOf = Effect.fnUntraced(function* (
  job: Job,
  run: Run,
): Effect.fn.Return<Resumption, LoadError | LedgerError, Ledger> {
  const { session, pipeline, mode, files, say } = job
  const table = yield* readTable(session, job.table)
  const known = yield* readTarget(session, pipeline)
  const past: Past = {
    table,
    target: table && known?.oid === table.oid ? known : undefined,
    isEmpty:
      !table ||
      (yield* isEmpty(session, job.table).pipe(
        Effect.catchIf(
          (error) => error.code === "DATABASE_REFUSED",
          () => Effect.succeed(false),
        ),
      )),
    lifetime: sum(yield* Ledger.use((ledger) => ledger.totals(pipeline)), (total) => total.complete),
  }
  const manifest = yield* run.manifest()
  const afresh = (why?: string): Resumption => {
    if (why) say(`Loading from the beginning: ${why}.`)
    const work = files.map((file): Work => ({ file, standing: { status: "new" } }))
    return { ...past, work, staged: undefined, restart: run.number > 1 }
  }
  if (job.options.restart) return afresh()

  const unfinished = known?.mode === "overwrite" ? yield* readTable(session, job.staging) : undefined
  const staged = manifest.size > 0 ? unfinished : undefined
  if (mode === "overwrite" && !staged) return afresh()
  // Even one that released nothing has made the pipeline forget which files are in the table.
  if (mode !== "overwrite" && (staged || (unfinished && past.lifetime > 0))) {
    const message = `An overwrite by the pipeline ${quoted(pipeline)} is unfinished. Run it again, or give it up. ${startOver}`
    return yield* Effect.fail(usageError(message))
  }

  const standings = yield* attempt(() => standingsOf(files, manifest))
  const work = files.map((file, index): Work => ({ file, standing: standings[index] ?? { status: "new" } }))
  const seen = work.filter(({ standing }) => standing.status !== "new")
  const loss = lossOf(job, known, past)
  if (mode === "overwrite") {
    if (known?.settings !== settingsOf(job.options) || known.name !== job.table.sql)
      return afresh("the options have changed")
    if (!isInOrder(work) || seen.length < manifest.size) return afresh("the input has changed")
  } else if (loss && seen.length === 0) return afresh()
  else if (mode === "upsert") {
    if (loss || !isInOrder(work))
      return afresh(loss ? `the input was loaded before, but ${loss}` : "the input has changed")
  } else if (loss) {
    return yield* Effect.fail(
      dataError(`The pipeline ${quoted(pipeline)} has loaded this input before, but ${loss}. ${startOver}`),
    )
  }
  for (const { file, standing } of work) {
    if (standing.status !== "changed") continue
    const message = `${printable(file.name)} has changed within the ${figure(standing.bookmark.line)} lines that are already loaded. ${startOver}`
    return yield* Effect.fail(dataError(message))
  }
  announce(job, work)
  return { ...past, restart: false, staged, work: work.filter(({ standing }) => standing.status !== "loaded") }
})
