import { isDeepStrictEqual } from "node:util"
import { encodeEntry, type FileEntry, type Known } from "../../../infra/storage/input/file-entry.ts"
import { inOrder } from "../../../infra/storage/input/file-names.ts"
import { entryNowOf } from "../../../infra/storage/input/identity.ts"
import type { Amendment, Start } from "../../kit.ts"
import type { Past } from "./choose.ts"
import type { Queued, Survey } from "./upsert-order.ts"

/** The known files that an upsert is to load again, in order: those of its queue, and those that wait behind its first. */
const dueAgain = (
  queue: ReadonlyArray<Queued>,
  { waiting }: Survey,
  { merges, ignoresOrder }: Start,
): ReadonlyArray<Known> => {
  const first = queue[0]?.standing.file.path
  if (!merges || first === undefined) return []
  const isBehind = ({ key }: Known): boolean => !ignoresOrder && inOrder([key, first], String)[0] === first
  return [
    ...queue.flatMap(({ standing, resumes }) => (resumes ? [] : (standing.known ?? []))),
    ...waiting.filter(isBehind),
  ]
}

const isSame = (one: string, other: string): boolean => isDeepStrictEqual(JSON.parse(one), JSON.parse(other))

/**
 * What the manifest must learn before any row is loaded: where files have moved, their times, and which an upsert is to
 * load again. A run that starts afresh has forgotten every entry, and keeps only those last ones.
 */
export const amendmentsOf = (
  { manifest, known }: Past,
  survey: Survey,
  queue: ReadonlyArray<Queued>,
  start: Start,
  run: number,
): ReadonlyArray<Amendment> => {
  const now = new Map<Known, readonly [key: string, entry: FileEntry]>()
  for (const standing of survey.standings)
    if (standing.known) now.set(standing.known, entryNowOf(standing, standing.known))
  const again = dueAgain(queue, survey, start).map((one, place) => {
    const [key, entry] = now.get(one) ?? [one.key, one.entry]
    now.set(one, [key, { ...entry, again: place }])
    return { key, value: encodeEntry({ ...entry, again: place }) }
  })
  if (start.isAfresh) return again

  const taken = new Set([...now.values()].map(([key]) => key))
  for (const one of known)
    if (!now.has(one) && taken.has(one.key)) now.set(one, [`${one.key}#${run}`, { ...one.entry, path: one.key }])
  return [...now].flatMap(([{ key: oldKey }, [key, entry]]) => {
    const [value, oldValue = ""] = [encodeEntry(entry), manifest.get(oldKey)]
    return key === oldKey && isSame(value, oldValue) ? [] : { key, value, inPlaceOf: [oldKey, oldValue] as const }
  })
}
