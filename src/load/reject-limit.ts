import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { BadRecord } from "../../infra/destinations/postgres/encode.ts"
import { loadSoFar } from "../../infra/destinations/postgres/target.ts"
import { LoadError } from "../../infra/load-error.ts"
import { patiently } from "../ledger/patience.ts"
import type { Run } from "../ledger/run.ts"
import { faultOf } from "./destination.ts"
import type { Job } from "./job.ts"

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
const rejectLimit = (allowed: number): { readonly table: Tolerate; readonly objects: Tolerate } => {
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

/** What is left of `--max-errors`. A restart forgets the rejects so far. */
export const limitOf = (
  job: Job,
  run: Run,
  restart: boolean,
): Effect.Effect<ReturnType<typeof rejectLimit>, LedgerError> =>
  Effect.map(patiently(loadSoFar(job.session, run)), ({ rejects }) =>
    rejectLimit(job.maxErrors - (restart ? 0 : rejects)),
  )
