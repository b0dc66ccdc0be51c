import * as Effect from "effect/Effect"
import type { Written } from "../../../domain/api.ts"
import { sum } from "../../../domain/counts.ts"
import { LedgerError } from "../../../domain/errors.ts"
import { recordComplete, releaseObjects } from "../../../infra/storage/object-registry.ts"
import type { SentPart, Upload } from "../../../infra/storage/object-store.ts"
import type { Failure, Stage } from "../../kit.ts"
import { checkpointStage, runTransaction } from "../../kit.ts"
import type { Task } from "./options.ts"
import { onUpload, type Site } from "./site.ts"
import type { StagedPart } from "./upload-stage.ts"

interface StagedObject extends Written {
  readonly upload: Upload
  readonly parts: ReadonlyArray<SentPart>
}

const objectsOf = (staged: ReadonlyArray<StagedPart>): ReadonlyArray<StagedObject> => {
  const inOrder = staged.toSorted((one, other) => one.number - other.number)
  return staged.flatMap(({ upload, whole }) =>
    whole ? [{ ...whole, upload, parts: inOrder.filter((part) => part.upload === upload) }] : [],
  )
}

/** Completes a checkpoint's objects, and records them in the transaction that reports their records as complete. */
export const commitStage = ({ name }: Task, site: Site): Stage<StagedPart, never, Failure> => {
  const { run, store, database } = site
  return checkpointStage<StagedPart, Failure>({
    name,
    isTransient: (error) => error instanceof LedgerError && error.transient,
    apply: Effect.fnUntraced(function* (checkpoint) {
      if (checkpoint.parts.length === 0) return
      const objects = checkpoint.parts.flatMap(({ stream, since, items, wrote }) => {
        const own = objectsOf(items)
        const keys = own.map(({ upload }) => upload.key)
        site.sliced?.withRelease({ stream, since }, (session, number) => releaseObjects(session, run.id, keys, number))
        wrote({ rows: sum(own, ({ rows }) => rows), bytes: sum(own, ({ bytes }) => bytes) })
        return own
      })
      yield* Effect.forEach(
        objects,
        ({ upload, parts, bytes }) => onUpload(site, store.complete(upload, parts, bytes)),
        { concurrency: 4, discard: true },
      )
      yield* runTransaction(database, run, (connection) =>
        Effect.andThen(
          Effect.forEach(objects, (object) => recordComplete(connection, run.id, object.upload.key, object)),
          checkpoint.commit(connection.client),
        ),
      )
    }),
  })
}
