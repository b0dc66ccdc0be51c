import type { BadRecord } from "../../infra/destinations/postgres/encode.ts"
import { LoadError } from "../../infra/load-error.ts"
import { faultOf } from "./destination.ts"

/** The bad record that a load may not reject. What the load has kept is known only once its run is closed. */
export class OneTooMany extends LoadError {
  readonly record: BadRecord

  constructor(record: BadRecord) {
    super("data", faultOf(record))
    this.record = record
  }
}

/** Counts bad records against `--max-errors`, and throws at the first that is over. */
export type Tolerate = (bad: ReadonlyArray<BadRecord>) => void

/** One limit for both outputs. A record that both reject counts once, whichever meets it first. */
export const rejectLimit = (allowed: number): { readonly table: Tolerate; readonly objects: Tolerate } => {
  // A JSON array may have the same text twice on one line, so alike records are counted, and not just noted.
  const alike = new Map<string, { table: number; objects: number }>()
  let left = allowed
  const by =
    (output: "table" | "objects"): Tolerate =>
    (bad) => {
      for (const record of bad) {
        const key = `${record.source}\0${record.position}\0${record.raw}`
        const counts = alike.get(key) ?? { table: 0, objects: 0 }
        const known = Math.max(counts.table, counts.objects)
        alike.set(key, counts)
        if (++counts[output] > known && --left < 0) throw new OneTooMany(record)
      }
    }
  return { table: by("table"), objects: by("objects") }
}
