import * as Schema from "effect/Schema"
import { usageError } from "../../../domain/load-error.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { figure, printable, quoted } from "../../../domain/text.ts"
import type { Replacement } from "../../tables/policy.ts"
import { decodeDocument, maybe } from "../document.ts"
import { metadata } from "./names.ts"
import { typeOf } from "./types.ts"

export const syncModes = ["overwrite", "append", "append_dedup"] as const

/** What names a stream. */
const Descriptor = Schema.Struct({ name: Schema.String, namespace: maybe(Schema.String) })
export type Descriptor = typeof Descriptor.Type

const Path = Schema.Array(Schema.String)

const Configured = Schema.Struct({
  stream: Schema.Struct({
    ...Descriptor.fields,
    json_schema: maybe(Schema.Struct({ properties: maybe(Schema.Record(Schema.String, Schema.Unknown)) })),
    source_defined_primary_key: maybe(Schema.Array(Path)),
    is_resumable: maybe(Schema.Boolean),
  }),
  sync_mode: maybe(Schema.String),
  destination_sync_mode: Schema.Literals(syncModes),
  primary_key: maybe(Schema.Array(Path)),
  cursor_field: maybe(Path),
  generation_id: maybe(Schema.Int),
  minimum_generation_id: maybe(Schema.Int),
  sync_id: maybe(Schema.Int),
})
type Configured = typeof Configured.Type

/** A field, and the way into its value if that is an object. */
export type Path = ReadonlyArray<string>

/** One stream of a configured catalog. */
export interface AirbyteStream extends Descriptor {
  /** Its name in the ledger. */
  readonly id: string
  /** Each declared field's column type. Empty if the columns are to come from the records. */
  readonly types: ReadonlyMap<string, string>
  readonly isIncremental: boolean
  /** Read anew by each sync. A stream without a `sync_mode` is neither this nor incremental. */
  readonly isFullRefresh: boolean
  /** False if the source says that it reads the stream from the beginning, whatever state it is handed. */
  readonly isResumable: boolean
  readonly dedup: { readonly key: ReadonlyArray<Path>; readonly cursor: Path | undefined } | undefined
  readonly replaces: Replacement | undefined
  readonly generation: number
  readonly syncId: number
}

/** A stream's name in the ledger, which takes neither an empty name nor control characters. */
export const idOf = ({ namespace, name }: Descriptor): string =>
  printable(namespace ? `${namespace}:${name}` : name || '""')

const refusal = ({ stream }: Configured, what: string): Error =>
  usageError(`In the catalog, the stream ${quoted(idOf(stream))} ${what}.`)

const replacementOf = (configured: Configured): Replacement | undefined => {
  const { generation_id: generation, minimum_generation_id: minimum, destination_sync_mode: mode } = configured
  if (minimum === 0) return undefined
  if (minimum === undefined || minimum === null) return mode === "overwrite" ? { generation: undefined } : undefined
  if (minimum === generation) return { generation: String(generation) }
  throw refusal(
    configured,
    `has minimum_generation_id ${minimum} and generation_id ${generation ?? "unset"}. The minimum must be 0, to keep the old rows, or the generation, to replace them`,
  )
}

const dedupOf = (configured: Configured, types: ReadonlyMap<string, string>): AirbyteStream["dedup"] => {
  if (configured.destination_sync_mode !== "append_dedup") return undefined
  const key = configured.primary_key?.length ? configured.primary_key : configured.stream.source_defined_primary_key
  if (!key?.length || key.some((path) => path.length === 0))
    throw refusal(configured, "has the mode append_dedup, but no primary_key")
  const cursor = configured.cursor_field?.length ? configured.cursor_field : undefined
  for (const [field = ""] of cursor ? [...key, cursor] : key) {
    if (types.size > 0 && !types.has(field))
      throw refusal(configured, `is deduplicated by ${quoted(field)}, which its json_schema does not declare`)
  }
  return { key, cursor }
}

const streamOf = (configured: Configured): AirbyteStream => {
  const { name, namespace, json_schema: schema } = configured.stream
  const types = new Map(Object.entries(schema?.properties ?? {}).map(([field, type]) => [field, typeOf(type)]))
  const maxFields = maxColumns - Object.keys(metadata).length
  if (types.size > maxFields) throw refusal(configured, `has more than ${figure(maxFields)} fields, which is the limit`)
  return {
    id: idOf(configured.stream),
    name,
    namespace,
    types,
    isIncremental: configured.sync_mode === "incremental",
    isFullRefresh: configured.sync_mode === "full_refresh",
    isResumable: configured.sync_mode === "incremental" || configured.stream.is_resumable !== false,
    dedup: dedupOf(configured, types),
    replaces: replacementOf(configured),
    generation: configured.generation_id ?? 0,
    syncId: configured.sync_id ?? 0,
  }
}

/** The streams of a configured catalog, in its order. */
export const decodeCatalog = (document: unknown): ReadonlyArray<AirbyteStream> => {
  const { streams } = decodeDocument("catalog", Schema.Struct({ streams: Schema.Array(Configured) }), document)
  const seen = new Set<string>()
  return streams.map((configured) => {
    const stream = streamOf(configured)
    if (seen.has(stream.id)) throw refusal(configured, "comes twice")
    seen.add(stream.id)
    return stream
  })
}

/** The value of a command's own `--catalog`. */
export const catalogIn = (command: ReadonlyArray<string>): string | undefined => {
  const words = command.flatMap((word) => /^(--catalog)=(.*)/s.exec(word)?.slice(1) ?? [word])
  return words.includes("--catalog") ? words[words.lastIndexOf("--catalog") + 1] : undefined
}
