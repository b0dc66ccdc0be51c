import { csv } from "./csv/csv-writer.ts"
import { gzipped } from "./gzip.ts"
import { jsonl } from "./json/jsonl-writer.ts"
import type { OutputFormat } from "./output-format.ts"

export const outputFormats = ["jsonl", "csv", "parquet"] as const

/** A format by its name. Parquet's library is loaded only when it is asked for. */
export const formatNamed = async (
  name: (typeof outputFormats)[number],
  gzip = false,
): Promise<OutputFormat<unknown>> => {
  if (name === "parquet") return (await import("./parquet/parquet-writer.ts")).parquet()
  const plain: OutputFormat<unknown> = name === "csv" ? csv : jsonl
  return gzip ? gzipped(plain) : plain
}
