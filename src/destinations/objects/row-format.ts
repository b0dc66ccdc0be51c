import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { sum } from "../../../domain/counts.ts"
import { rejectOf } from "../../../domain/rows/row-batch.ts"
import type { ObjectFormat } from "../../../infra/formats/object-format.ts"
import type { OutputFormat, Prepared } from "../../../infra/formats/output-format.ts"
import type { Layout } from "../../../infra/tables/policy.ts"
import { attempt, type Load, Operation, type RowBatch } from "../../kit.ts"

type Batches = ReadonlyArray<RowBatch>

/** Writes batches of rows in a file format. An object ends where the columns change. */
export const rowFormat = <Body>(
  load: Load,
  format: OutputFormat<Body>,
  layoutOf: (batches: Batches) => Layout,
): ObjectFormat<Batches> => {
  // Only preparing records shows whether they fit the open object, and the one that takes them may be the next.
  const waiting = new WeakMap<Batches, Result.Result<Prepared<Body>, unknown>>()
  const prepared = (batches: Batches): Result.Result<Prepared<Body>, unknown> => {
    const result = waiting.get(batches) ?? Result.try(() => format.prepare(layoutOf(batches), batches))
    waiting.set(batches, result)
    return result
  }

  const judged = (batches: Batches): Promise<Prepared<Body>> => {
    const judging = attempt(() => {
      const ready = Result.getOrThrow(prepared(batches))
      waiting.delete(batches)
      load.tolerate(ready.bad)
      return ready
    })
    return Effect.runPromise(load.inOrder(batches, judging))
  }

  return {
    extension: format.extension,
    contentType: format.contentType,
    open: () => {
      const encoder = format.open()
      let current: string | undefined
      return {
        accepts: (batches) =>
          current === undefined ||
          Result.match(prepared(batches), {
            onSuccess: ({ signature }) => signature === current,
            onFailure: () => true,
          }),
        write: async ({ items, reject, filter }) => {
          const written = { bytes: new Array<Uint8Array>(), rows: 0 }
          for (const batches of items) {
            const { signature, body, rows, bad } = await judged(batches)
            for (const record of bad) reject(rejectOf(record))
            filter(sum(batches, (batch) => batch.count((row) => batch.operation(row) === Operation.filtered)))
            for (const batch of batches) batch.letGo()
            if (rows === 0) continue
            current = signature
            written.bytes.push(...(await encoder.write(body)))
            written.rows += rows
          }
          return written
        },
        close: () => Promise.resolve(encoder.close()),
      }
    },
  }
}
