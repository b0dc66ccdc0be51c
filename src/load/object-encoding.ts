import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { csv } from "../../infra/destinations/objects/formats/csv.ts"
import type { Encoding } from "../../infra/destinations/objects/formats/encoding.ts"
import { gzipped } from "../../infra/destinations/objects/formats/gzip.ts"
import { isJson, jsonl } from "../../infra/destinations/objects/formats/jsonl.ts"
import type { Layout } from "../../infra/destinations/postgres/layout.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Piece } from "../../infra/records/cells.ts"
import { hasTable, type Job } from "./job.ts"
import { layoutOf } from "./preview.ts"

/** The objects' format, with the columns that the first records need. The table's columns have no say in them. */
export const objectEncodingOf = Effect.fnUntraced(function* (
  job: Job,
  sample: ReadonlyArray<Piece>,
): Effect.fn.Return<{ readonly encoding: Encoding<unknown>; readonly layout: Layout }, LoadError | LedgerError> {
  const { outputFormat = "jsonl", gzip } = job.options
  const layout = yield* layoutOf(
    // The table's layout says the same things about the same records.
    hasTable(job) ? { ...job, say: () => {} } : job,
    outputFormat === "jsonl" ? sample.filter((piece) => !isJson(piece)) : sample,
    [],
    { table: "the objects", unknownFields: "add", evolve: false, key: [] },
  )
  if (outputFormat === "parquet") {
    const { parquet } = yield* Effect.promise(() => import("../../infra/destinations/objects/formats/parquet.ts"))
    return { layout, encoding: parquet(layout) }
  }
  const encoding: Encoding<unknown> = outputFormat === "csv" ? csv(layout) : jsonl(layout)
  return { layout, encoding: gzip ? gzipped(encoding) : encoding }
})
