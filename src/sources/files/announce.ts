import { counted, printable } from "../../../domain/text.ts"
import { pathOf } from "../../../infra/storage/input/file-entry.ts"
import { isTyped } from "../../../infra/storage/input/file-names.ts"
import type { Standing } from "../../../infra/storage/input/identity.ts"
import type { Start } from "../../kit.ts"
import type { FileOptions } from "./options.ts"
import { type Queued, type Survey, UpsertOrder } from "./upsert-order.ts"

const mostNamed = 20

const identityOf = ({ file, by, known, status, rewritten }: Standing, { merges }: Start): string | undefined => {
  if (!known) return undefined
  const [name, before] = [printable(file.name), printable(pathOf(known))]
  if (by === "move") return `Taking ${name} for ${before}, which has moved there.`
  if (by === "name")
    return `Taking ${name} for ${before}, which had the same name and content. If it is a new delivery, pass --identity path, which knows a file by its path alone.`
  if (!rewritten || merges) return undefined
  return status === "loaded"
    ? `Skipping ${name}, which has been written again with the same content. If it is a new delivery, load a copy of it under another name.`
    : `${name} has been written anew, and begins with all that was loaded of it, so it is taken to have grown. If it is a new delivery, load its first ${counted(known.entry.line, "line")} from a file of their own.`
}

/** A correction that comes after its original has been put away is a new file, which nobody who passes --replace expects. */
const besideOf = ({ standings }: Survey): ReadonlyArray<string> => {
  const moved = new Map(
    standings.flatMap(({ file, known, hasMoved }) =>
      hasMoved ? (known?.entry.reads ?? []).map(([name]) => [name, file.name]) : [],
    ),
  )
  return standings.flatMap(({ file, status }) => {
    const other = status === "new" ? moved.get(file.name) : undefined
    return other === undefined
      ? []
      : `${printable(file.name)} replaces nothing, since the earlier file of that name is now ${printable(other)}. If it corrects that one, undo that with --file, and take it from the inputs.`
  })
}

const againOf = (survey: Survey, queue: ReadonlyArray<Queued>, { ignoresOrder }: Start): ReadonlyArray<string> => {
  const again = queue.filter(({ standing, resumes }) => standing.known && !resumes)
  const found = ignoresOrder ? undefined : new UpsertOrder(survey).overruling(queue, true)
  return [
    again[0] &&
      `Loading ${counted(again.length, "file")} again, from ${printable(again[0].standing.file.name)} on, since the input has changed and the last record of a key must win.`,
    found &&
      `${printable(found.older.file.name)} is taken for a new delivery, and wins over ${printable(pathOf(found.gone))}, which is no longer among the inputs. If it is an older file that has been corrected, load that one again.`,
  ].flatMap((line) => line ?? [])
}

/** Says which files are skipped, and which are resumed, replaced or loaded again. */
export const announcements = (
  survey: Survey,
  queue: ReadonlyArray<Queued>,
  start: Start,
  { replace }: FileOptions,
): ReadonlyArray<string> => {
  if (start.isAfresh) return []
  const { standings } = survey
  const skipped = standings.length - queue.length
  const named = [...standings.flatMap((one) => identityOf(one, start) ?? []), ...(replace ? besideOf(survey) : [])]
  return [
    ...(skipped > 0 && standings.length > 1 ? [`Skipping ${counted(skipped, "file")} that earlier runs loaded.`] : []),
    ...named.slice(0, mostNamed),
    ...(named.length > mostNamed ? [`The same goes for ${counted(named.length - mostNamed, "more file")}.`] : []),
    ...queue.flatMap(({ standing: { file, known, status }, resumes }) => {
      const name = printable(file.name)
      if (resumes) return `Resuming ${name} at ${isTyped(file.name) ? "row" : "line"} ${(known?.entry.line ?? 0) + 1}.`
      return status === "changed" && !start.merges ? `Replacing the rows of ${name}, which has changed.` : []
    }),
    ...(start.merges ? againOf(survey, queue, start) : []),
  ]
}
