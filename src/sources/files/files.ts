import * as Effect from "effect/Effect"
import { meansNoValue } from "../../../domain/rows/null-words.ts"
import { inLoadedEncodings } from "../../../infra/storage/input/encodings.ts"
import { type FileEntry, knownIn } from "../../../infra/storage/input/file-entry.ts"
import { fileReader, type ReaderOptions } from "../../../infra/storage/input/file-reader.ts"
import { type Standing, standingsOf } from "../../../infra/storage/input/identity.ts"
import type { Input } from "../../../infra/storage/input/input.ts"
import { findInputs, type Listing } from "../../../infra/storage/input/inputs.ts"
import { hasDecimalComma } from "../../../infra/tables/inferred/policy.ts"
import {
  attempt,
  type BadRecord,
  type Doing,
  faultOf,
  type Load,
  type LoadError,
  type Needs,
  patiently,
  type Source,
  type Start,
  type Task,
  usageError,
} from "../../kit.ts"
import { amendmentsOf } from "./amendments.ts"
import { announcements } from "./announce.ts"
import { type Chosen, choose, type Past } from "./choose.ts"
import { checkFileOptions, type FileOptions, readerOptionsOf, settingsOf } from "./options.ts"
import { readingOf } from "./progress.ts"
import { fileSlicer } from "./slicer.ts"
import { readyAmong, refuseOwnObjects } from "./unready.ts"
import type { Survey } from "./upsert-order.ts"
import { compare, jobOf, type Prepared, queueOf } from "./work.ts"

/** In the manifest once a file of the pipeline has had a decimal comma. */
const commaKey = "decimal comma"

/** In the manifest once a name in the options has matched a field. */
const fieldKey = (name: string): string => `has field:${name}`

interface Findings extends Survey, Pick<Chosen, "openFolders"> {
  readonly past: Past
}

const hasPipe = (listings: ReadonlyArray<Listing>): boolean =>
  listings.some(({ inputs }) => inputs.some(({ path }) => path === undefined))

export const pipeOnTemporal = (): LoadError =>
  usageError("A pipe cannot go with --temporal, since no worker could read it. Save it as a file that they all see.")

const blame = (bad: BadRecord): readonly [string, string] => {
  const [, value] = /^column ".*": "(.*)" is not a (number|whole number|valid date|date)/.exec(bad.reason) ?? []
  const flags = value !== undefined && meansNoValue(value) ? "--null or --max-errors" : "--max-errors"
  return [faultOf(bad), `Fix the ${bad.unit} and run the same command, or pass ${flags}`]
}

/** Which files there are, and which of them the pipeline has loaded. */
const survey = Effect.fnUntraced(function* (
  load: Load,
  listings: ReadonlyArray<Listing>,
  stream: string,
  options: FileOptions,
  needs: Needs,
): Doing<Findings> {
  const manifest = yield* patiently(load.run.manifest())
  const past = { manifest, known: knownIn(manifest, load.run.pipeline) }
  const signal = yield* Effect.abortSignal
  return yield* attempt(async () => {
    const chosen = await choose(listings, past, options, { signal, say: load.say })
    refuseOwnObjects(chosen.files, needs.into)
    const files = await readyAmong(chosen, past, options, needs.replaces(stream), load.say)
    // Even after a restart, an upsert must know the turns of the files that have moved.
    const known = needs.isRestart && !needs.merges ? [] : past.known.filter(({ entry }) => !entry.isUndone)
    const ready = new Set<Input>(files)
    const left = new Set([...chosen.young, ...chosen.files.filter((file) => !ready.has(file))].map(({ path }) => path))
    const waiting = known.filter(({ key }) => left.has(key) || left.has(key.replace(/(?<=\.(zip|xls[xm]))\/.*/i, "")))
    const rules = { isByPath: options.identity === "path", merges: needs.merges }
    // An upsert and an overwrite load their files again when the options change, which may correct an encoding that was named.
    const appends = !needs.merges && !needs.replaces(stream)
    const settled = known.filter(({ entry }) => appends || (entry.encoding === undefined && !needs.isRestart))
    const found = await standingsOf(await inLoadedEncodings(files, settled), known, rules)
    // A file that is new or has changed is read as the options say.
    const standings = found.map((one, at) =>
      one.status === "loaded" || one.hash ? one : { ...one, file: files[at] ?? one.file },
    )
    return { past, known, waiting, standings, openFolders: chosen.openFolders }
  })
})

/** The first release did not note a decimal comma, so the first input is looked at if that release loaded it. */
const hadDecimalComma = async ({ past, standings: [first] }: Findings, options: ReaderOptions): Promise<boolean> => {
  if (past.manifest.has(commaKey)) return true
  if (first?.status !== "loaded" || first.known?.entry.size !== undefined) return false
  const earlier = fileReader([{ file: first.file }], { ...options, allFieldsFirst: false, say: () => {} })
  // Other options may have loaded it, and then it settles nothing.
  return earlier.sample().then(hasDecimalComma, () => false)
}

/** Settles what to load, and guesses from its first records. */
const prepare = async (
  load: Load,
  found: Findings,
  stream: string,
  options: FileOptions,
  start: Start,
): Promise<Prepared> => {
  const { past } = found
  const { isAfresh } = start
  if (start.isSeeded && past.known.length === 0)
    throw usageError("The seed's pin is not of a load of files, so it does not say where to begin.")
  const queue = queueOf(found, start, options)
  const undone = new Map(past.known.flatMap(({ key, entry }) => (entry.isUndone ? [[key, entry]] : [])))
  const earlierOf = ({ known, file }: Standing): FileEntry | undefined => known?.entry ?? undone.get(file.path ?? "")
  const jobs = queue.map((queued) => jobOf(queued, earlierOf(queued.standing), load.run, start))
  announcements(found, queue, start, options).forEach(load.say)

  const given = {
    ...readerOptionsOf(load, stream, options, start),
    hasMatched: (name: string) => past.manifest.has(fieldKey(name)),
  }
  const followsDecimalComma = !isAfresh && (await hadDecimalComma(found, given))
  const reader = fileReader(jobs, { ...given, followsDecimalComma })
  const batches = await reader.sample()
  const { select = [], exclude = [], rename = {} } = options
  const matched = [...reader.usedNames(), ...[...select, ...exclude, ...Object.keys(rename)].filter(given.hasMatched)]
  const notes = [
    ...found.openFolders,
    ...new Set(matched.map(fieldKey)),
    ...(followsDecimalComma || hasDecimalComma(batches) ? [commaKey] : []),
  ]
  return {
    jobs,
    reader,
    followsDecimalComma,
    sample: { batches },
    amends: [
      ...amendmentsOf(past, found, queue, start, load.run.number),
      ...notes.filter((key) => isAfresh || !past.manifest.has(key)).map((key) => ({ key, value: "true" })),
    ],
  }
}

/**
 * CSV, JSON, Parquet and xlsx files, as one stream. `inputs` are files, folders, globs and s3:// addresses, or `-` for
 * stdin. A rerun skips what is loaded, down to the line.
 */
export const files = (inputs: string | ReadonlyArray<string>, options: FileOptions = {}): Source => ({
  open: Effect.fnUntraced(function* (load, stream = "records") {
    yield* checkFileOptions(options)
    const paths: ReadonlyArray<unknown> = [inputs].flat()
    if (!paths.every((path) => typeof path === "string"))
      return yield* Effect.fail(usageError("files takes a path, or a list of paths."))
    // A worker needs only the files of its slices.
    const listing = yield* Effect.cached(findInputs(paths, options))
    const isPipe = !load.sliced && hasPipe(yield* listing)
    let findings: Findings | undefined
    const find = Effect.fnUntraced(function* (needs: Needs) {
      const listings = yield* listing
      if (load.sliced && hasPipe(listings)) return yield* Effect.fail(pipeOnTemporal())
      return (findings ??= yield* survey(load, listings, stream, options, needs))
    })
    const preparing = (start: Start): Task<Prepared> =>
      Effect.flatMap(find(start), (found) => attempt(() => prepare(load, found, stream, options, start)))

    return {
      streams: [stream],
      hasOneStream: true,
      cursors: isPipe ? "none" : "each batch",
      replacesRows: options.replace,
      limits: { afterMs: Infinity },
      settings: settingsOf(options),
      blame,
      standing: (needs) =>
        Effect.map(find(needs), (found) => ({
          hasHistory: found.past.known.length > 0,
          comparison: Effect.sync(() => compare(found, needs)),
        })),
      read: (start) =>
        Effect.map(preparing(start), ({ reader, jobs, sample, amends }) => ({
          ...readingOf(reader, jobs, stream, options, { isByRelease: !isPipe && !start.marksSeldom, run: load.run }),
          sample,
          amends,
        })),
      slicer: fileSlicer({ load, stream, options, listing, preparing }),
    }
  }),
})
