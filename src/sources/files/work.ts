import { randomUUID } from "node:crypto"
import { figure, printable } from "../../../domain/text.ts"
import {
  type FileEntry,
  factsOf,
  isRemovable,
  pathOf,
  voidedOf,
  withRead,
} from "../../../infra/storage/input/file-entry.ts"
import type { FileReader } from "../../../infra/storage/input/file-reader.ts"
import type { Standing } from "../../../infra/storage/input/identity.ts"
import type { Work } from "../../../infra/storage/input/open-file.ts"
import {
  type Comparison,
  dataError,
  type LoadError,
  type Needs,
  type Reading,
  type Run,
  type Start,
  startOver,
} from "../../kit.ts"
import type { FileOptions } from "./options.ts"
import { type Overruling, type Queued, type Survey, UpsertOrder } from "./upsert-order.ts"

/** A file to load, with what its entry is to have beside the bookmark. `records` are those that earlier runs read. */
export interface Job extends Work {
  readonly entry: Partial<FileEntry>
  /** The entry's `reads`, if this load marks the file's cursors in these runs. */
  readsIn(first: number, last: number): FileEntry["reads"]
}

/** What a run is to load, and what it has made of the first records. */
export interface Prepared extends Required<Pick<Reading, "sample" | "amends">> {
  readonly jobs: ReadonlyArray<Job>
  readonly reader: FileReader<Job>
  readonly followsDecimalComma: boolean
}

const isOpen = ({ status }: Standing): boolean => status !== "loaded"

const asItStands = (standing: Standing): Queued => ({ standing, resumes: standing.status === "begun" })

const inWords = ({ older, gone }: Overruling): string =>
  `The upsert would load ${printable(older.file.name)} again, but not ${printable(pathOf(gone))}, which was loaded after it and is no longer among the inputs. Old values could come back. Put that file back, or name only the files that are new, or pass --newest-by.`

export const compare = (survey: Survey, { merges, ignoresOrder }: Needs): Comparison => {
  const { standings, known } = survey
  const [seen, open] = [standings.filter((one) => one.known).length, standings.findIndex(isOpen)]
  const order = merges ? new UpsertOrder(survey) : undefined
  const rest = order?.rest(ignoresOrder) ?? standings.slice(open < 0 ? standings.length : open).map(asItStands)
  const overruling = ignoresOrder ? undefined : order?.overruling(order.everything(), false)
  return {
    continues: seen > 0,
    isWhole: seen >= known.length,
    // Loaded files, then perhaps one that is begun, and then the rest untouched.
    isInOrder: rest.every(({ standing, resumes }, at) => standing.status === "new" || (at === 0 && resumes)),
    obstacleToRereading: overruling && inWords(overruling),
  }
}

const refusalOf = ({ file, known }: Standing, start: Start, { replace }: FileOptions): LoadError => {
  const changed = `${printable(file.name)} has changed within the ${figure(known?.entry.line ?? 0)} lines that are already loaded.`
  const asNew = "If it is a new delivery, give it a name of its own."
  if (start.marksSeldom) return dataError(`${changed} ${asNew} Or start over. ${startOver(false)}`)
  if (isRemovable(known))
    return dataError(`${changed} If it is a correction, --lineage --replace swaps its rows for the new ones. ${asNew}`)
  const cannot = replace ? "--replace cannot find its rows, since not all" : "--replace could swap its rows if all"
  return dataError(
    `${changed} ${cannot} had been appended with --lineage. If it is a correction, delete its rows and load it under another name, or load everything with --mode overwrite --lineage. ${asNew} --restart would append every file again.`,
  )
}

const archiveOf = (path: string): string | undefined => /^.*?\.zip(?=\/)/i.exec(path)?.[0]

/** Rows are swapped member by member, so those of one that a corrected archive lacks would stay beside the new ones. */
const refuseLostMembers = ({ standings, known, waiting }: Survey): void => {
  const there = new Set([...standings.map((one) => one.known), ...waiting])
  // A folder may be named like an archive, but a member can only be read in order.
  const members = standings.flatMap(({ file }) => (file.read ? [] : file))
  const archives = new Map(members.map(({ path = "", name }) => [archiveOf(path), archiveOf(name)]))
  for (const one of known) {
    const path = archiveOf(one.key)
    const name = path && archives.get(path)
    if (!path || !name || there.has(one) || !isRemovable(one) || one.entry.records === 0) continue
    throw dataError(
      `${printable(name)} no longer holds ${printable(one.key.slice(path.length + 1))}, whose rows are loaded. If the archive is a correction, take it back with \`loadledger undo --file\`, and load it again. If it is a new delivery, give it a name of its own.`,
    )
  }
}

/** The files to load, in order. Throws if that would leave rows twice, or bring old values back. */
export const queueOf = (survey: Survey, start: Start, options: FileOptions): ReadonlyArray<Queued> => {
  const { standings } = survey
  if (start.merges) {
    const order = new UpsertOrder(survey)
    if (start.isAfresh) return order.everything()
    const queue = order.rest(start.ignoresOrder)
    const overruling = start.ignoresOrder ? undefined : order.overruling(queue, false)
    if (overruling) throw dataError(inWords(overruling))
    return queue
  }
  if (start.isAfresh) return standings.map((standing) => ({ standing, resumes: false }))
  const stuck = standings.find(({ status, known }) => status === "changed" && !(options.replace && isRemovable(known)))
  if (stuck) throw refusalOf(stuck, start, options)
  if (options.replace) refuseLostMembers(survey)
  return standings.filter(isOpen).map(asItStands)
}

/** `earlier` is the entry that the file's will replace. */
export const jobOf = ({ standing, resumes }: Queued, earlier: FileEntry | undefined, run: Run, start: Start): Job => {
  const { file, hash, status, hasMoved } = standing
  // A bookmark at the very start is before the header.
  const kept = resumes && earlier?.offset !== 0 ? earlier : undefined
  const id = start.traces ? (kept ? kept.id : randomUUID()) : undefined
  const voided = kept ? kept.voided : earlier && voidedOf(earlier)
  const readsIn: Job["readsIn"] = (first, last) => withRead(kept?.reads ?? [], [file.name, first, last])
  return {
    file,
    readsIn,
    from: kept && hash && { bookmark: kept, hash },
    origin: {
      constants: { path: file.path, id },
      replaces: status === "changed" && !start.merges && !start.isAfresh ? earlier?.id : undefined,
    },
    entry: {
      ...factsOf(file),
      records: kept ? kept.records : 0,
      pipeline: run.pipeline,
      id,
      reads: readsIn(run.number, run.number),
      voided: voided?.length ? voided : undefined,
      hasMoved: hasMoved || undefined,
      isMerged: start.merges || kept?.isMerged,
    },
  }
}
