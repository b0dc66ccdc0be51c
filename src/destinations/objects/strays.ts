import * as Effect from "effect/Effect"
import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { counted, printable, quoted } from "../../../domain/text.ts"
import type { Session } from "../../../infra/database/session.ts"
import { authorOf, namesFrom, runMark } from "../../../infra/storage/object-names.ts"
import { recordedOf, searchOf } from "../../../infra/storage/object-registry.ts"
import type { ObjectStore } from "../../../infra/storage/object-store.ts"
import type { Failure } from "../../kit.ts"
import { patiently } from "../../kit.ts"
import { persistently, type Site } from "./site.ts"

/** An object or an upload of a pipeline that the ledger has no record of. It had one, until the database went back. */
export interface Stray {
  readonly key: string
  readonly mark: string
  /** Whether the ledger still knows the run that wrote it, and so knows that it is not released. */
  readonly isOfKnownRun: boolean
}

/** A key is recorded before its object is begun, so the store is listed first, and the ledger asked after. */
export const straysIn = Effect.fnUntraced(function* (
  session: Session,
  site: { readonly store: ObjectStore } & Pick<Site, "retry">,
  pipeline: string,
): Effect.fn.Return<ReadonlyArray<Stray>, Failure> {
  const { ledgerId, fromRun } = yield* patiently(searchOf(session, pipeline))
  const listed = (yield* persistently(site, site.store.keysAfter(namesFrom(fromRun)))).flatMap((key) => {
    const mark = authorOf(key, ledgerId, pipeline)
    return mark ? { key, mark } : []
  })
  if (listed.length === 0) return []
  const recorded = yield* patiently(recordedOf(session, pipeline, fromRun))
  if (!recorded) return []
  const [keys, runs] = [new Set(recorded.keys), new Set(recorded.runIds.map(runMark))]
  return listed.filter(({ key }) => !keys.has(key)).map((stray) => ({ ...stray, isOfKnownRun: runs.has(stray.mark) }))
})

/** After an old backup has been restored, these may be the only copy of their records, so a person has to decide. */
export const ofLostRuns = (
  { location }: ObjectStore,
  pipeline: string,
  strays: ReadonlyArray<Stray>,
  others: number,
): LoadError => {
  const patterns = [...new Set(strays.map(({ mark }) => `*${mark}*`))].join(" ")
  const more =
    others > 0
      ? `Copy the whole store first in that case, since the next load removes ${counted(others, "object")} of an unfinished run too. `
      : ""
  return dataError(
    `${printable(location)} has ${counted(strays.length, "object")} from a run of ${quoted(pipeline)} that the ledger has lost, as after a failover or a restore. Going on would write their records again. If the input can still be read, remove them, and otherwise move them elsewhere. ${more}Their names match ${patterns}`,
  )
}
