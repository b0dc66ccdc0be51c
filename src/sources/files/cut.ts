import { groupUnder } from "../../../domain/group.ts"
import { figure, printable } from "../../../domain/text.ts"
import { cutFile, type Earlier } from "../../../infra/storage/input/cut-file.ts"
import { encodeEntry, withRead } from "../../../infra/storage/input/file-entry.ts"
import { isTyped } from "../../../infra/storage/input/file-names.ts"
import type { Listing } from "../../../infra/storage/input/inputs.ts"
import type { OpenOptions } from "../../../infra/storage/input/open-file.ts"
import { type BegunSlice, dataError, type LoadError, type Slice } from "../../kit.ts"
import type { RangeCursor, Share, Sighting } from "./shares.ts"
import type { Job } from "./work.ts"

/** Gives each file's sighting. A member's name begins with its archive's. */
export const sightingsIn = (listings: ReadonlyArray<Listing>): ((job: Pick<Job, "file">) => Sighting) => {
  const names = new Set(listings.flatMap(({ inputs }) => inputs.map(({ name }) => name)))
  const outerOf = (name: string): string =>
    names.has(name) || !name.includes("/") ? name : outerOf(name.slice(0, name.lastIndexOf("/")))
  return ({ file: { name, path = name, sizeBytes: size, modifiedMs: modified, version } }) => ({
    outer: outerOf(name),
    name,
    path,
    size,
    modified,
    version,
  })
}

/** A file that an unfinished load had cut into ranges. */
interface Begun extends Earlier {
  readonly share: Share
}

const begunIn = (earlier: ReadonlyArray<BegunSlice>): Map<string, Begun> =>
  new Map(
    [...groupUnder(earlier, ({ part }) => [part])].flatMap(([path, slices]) => {
      const share = slices[0]?.data as Share
      if (!share.earlier) return []
      const cursors = slices.flatMap(({ cursor }): ReadonlyArray<RangeCursor> => (cursor ? [JSON.parse(cursor)] : []))
      const loaded = [share.earlier, ...cursors].flatMap((some) => some.loaded)
      return [[path, { share, loaded, records: share.earlier.records }]]
    }),
  )

const orRestart = "Or pass --restart to load the input from its beginning: rows that were appended stay."

const isMissing = ({ name }: Sighting): LoadError =>
  dataError(`${printable(name)} is partly loaded, and is no longer among the inputs. Put it back. ${orRestart}`)

const hasChanged = ({ name }: Sighting): LoadError =>
  dataError(
    `${printable(name)} is partly loaded, in slices, and its loaded records are no longer as and where they were. Bad records may be corrected anywhere, but lines added or removed in only one place for each run. Put the file back as it was. ${orRestart}`,
  )

interface Cutting {
  readonly options: OpenOptions
  readonly bytes: number
  readonly run: number
}

const slicesOf = async (
  job: Job,
  file: Sighting,
  begun: Begun | undefined,
  cutting: Cutting,
): Promise<Array<Slice>> => {
  const { options, bytes, run } = cutting
  const { name, path: part, size = 0, modified, version } = file
  const keyOf = (place: unknown): string => JSON.stringify([part, size, modified, version, job.from?.bookmark, place])
  // A file that replaces its earlier rows does so in one transaction.
  const isLarge = size - (isTyped(name) ? 0 : (job.from?.bookmark.offset ?? 0)) > bytes && !job.origin?.replaces
  const base = job.from?.bookmark.sha256 ?? null
  if (begun?.loaded.length && begun.share.earlier?.base !== base) throw hasChanged(file)
  const cut = isLarge || begun?.loaded.length ? await cutFile(job, options, bytes, begun) : undefined
  if (cut === "changed") throw hasChanged(file)
  if (!cut) {
    const share: Share = { file, origin: job.origin, entry: job.entry, from: job.from?.bookmark }
    return [{ name, part, key: keyOf(null), data: share }]
  }

  // The rows that are there already have the id of the load that began the file.
  const { id = job.entry.id, reads = [] } = begun?.share.entry ?? {}
  const lastRead = reads.at(-1)?.[2]
  const entry = { ...job.entry, id, ...(lastRead && { reads: withRead(reads, [name, lastRead, run]) }) }
  const origin = { constants: { ...job.origin?.constants, id } }
  const records = entry.records === undefined ? undefined : entry.records + cut.records
  const end = { ordinal: cut.records, offset: cut.whole.offset, line: cut.whole.line }
  return (cut.ranges.length > 0 ? cut.ranges : [[end, end] as const]).map((range, at) => {
    const [from, to] = range
    const isFirst = at === 0
    const earlier = isFirst ? { loaded: cut.loaded, records: cut.records, base } : undefined
    return {
      name: `${name} to ${isTyped(name) ? "row" : "line"} ${figure(to.line)}`,
      part,
      key: keyOf([from.ordinal, to.ordinal]),
      data: { file, origin, entry, range, sha256: cut.whole.sha256, earlier } satisfies Share,
      closing: isFirst ? [[part, encodeEntry({ ...cut.whole, ...entry, records })]] : [],
    }
  })
}

/** A slice for each file, or several for a large one. Throws if that would load a record again. */
export const cutFiles = async (
  jobs: ReadonlyArray<Job>,
  sightingOf: (job: Job) => Sighting,
  earlier: ReadonlyArray<BegunSlice>,
  cutting: Cutting,
): Promise<ReadonlyArray<Slice>> => {
  const [begun, paths] = [begunIn(earlier), new Set(jobs.map(({ file }) => file.path))]
  const missing = [...begun].find(([path, { loaded }]) => loaded.length > 0 && !paths.has(path))
  if (missing) throw isMissing(missing[1].share.file)
  const slices: Array<ReadonlyArray<Slice>> = []
  for (const job of jobs) slices.push(await slicesOf(job, sightingOf(job), begun.get(job.file.path ?? ""), cutting))
  return slices.flat()
}
