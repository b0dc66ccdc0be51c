import { usageError } from "../../infra/load-error.ts"
import { defaultObjectBytes, defaultPartBytes } from "../objects/options.ts"

export const outputFormats = ["jsonl", "csv", "parquet"] as const

/** How objects are written. Each option is a flag of `loadledger load`, and docs/outputs.md describes them. */
export interface ObjectFlags {
  /** `s3://bucket/prefix`, or a directory. */
  readonly to?: string | undefined
  /** JSONL by default. */
  readonly outputFormat?: (typeof outputFormats)[number] | undefined
  readonly gzip?: boolean | undefined
  /** In bytes. 10 MiB by default. */
  readonly partSize?: number | undefined
  /** In bytes. 200 MiB by default. */
  readonly objectSize?: number | undefined
  readonly endpoint?: string | undefined
  readonly region?: string | undefined
  readonly pathStyle?: boolean | undefined
}

const MiB = 2 ** 20

export const sizesOf = ({
  partSize = defaultPartBytes,
  objectSize = defaultObjectBytes,
}: ObjectFlags): Readonly<Record<"partSize" | "objectSize", number>> => ({ partSize, objectSize })

/** Parts and objects are made of whole batches, so they keep to their sizes only if a batch is well below them. */
export const batchBytesOf = (options: ObjectFlags): number => {
  const { partSize, objectSize } = sizesOf(options)
  return Math.ceil(Math.min(4 * MiB, partSize / 2, objectSize / 4))
}

const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`

const objectFlags = ["outputFormat", "gzip", "partSize", "objectSize", "endpoint", "region", "pathStyle"] as const

/** Throws unless the load has an output, and each of its options has the output that it is for. */
export const checkOutputs = (
  options: ObjectFlags & { readonly table?: string | undefined; readonly mode?: string | undefined },
): void => {
  const { table, to, mode = "append", outputFormat = "jsonl" } = options
  if (table === undefined && to === undefined)
    throw usageError(
      "A load needs an output: --table NAME, --to s3://bucket/prefix, --to DIR, or a table and one --to.",
    )
  const stray = objectFlags.find((name) => to === undefined && options[name] !== undefined && options[name] !== false)
  if (stray) throw usageError(`${flagOf(stray)} goes with --to.`)
  if (to === undefined) return
  if (to === "") throw usageError("--to takes s3://bucket/prefix or a directory.")
  const named = outputFormats.find((format) => to.toLowerCase().endsWith(`.${format}`))
  if (named && options.outputFormat === undefined && named !== outputFormat)
    throw usageError(
      `--to names a directory or a prefix, and its ending sets no format. Pass --output-format ${named}.`,
    )
  if (mode === "overwrite") throw usageError("--mode overwrite cannot go with --to: objects are only ever added.")
  if (mode === "upsert" && table === undefined) throw usageError("--mode upsert needs --table.")
  if (!outputFormats.includes(outputFormat)) throw usageError("--output-format takes jsonl, csv or parquet.")
  if (options.gzip && outputFormat === "parquet")
    throw usageError("--gzip goes with jsonl and csv. Parquet is compressed already.")
  for (const name of ["partSize", "objectSize"] as const) {
    const bytes = options[name]
    if (bytes !== undefined && !(Number.isSafeInteger(bytes) && bytes >= 1024))
      throw usageError(`${flagOf(name)} takes a size from 1KiB, such as 8MiB.`)
  }
}
