import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Entries } from "../../domain/rows/source-item.ts"
import type { Cursor, Start, Task } from "../kit.ts"

const prefix = "fields:"

const decodeFields = Schema.decodeUnknownSync(Schema.fromJsonString(Schema.Array(Schema.String)))

/**
 * The keys that the objects of each stream, or of each file, have had. In an upsert, an object that lacks one of them has no value there. They
 * are kept in the manifest, so that this does not depend on where a run happened to begin.
 */
export interface KnownFields {
  of(owner: string): ReadonlyArray<string>
  /** The same cursor, with those of these fields that the manifest does not have yet. */
  keptWith(cursor: Cursor, seen: ReadonlyArray<readonly [owner: string, fields: ReadonlyArray<string>]>): Cursor
}

export const knownFields = ({ merges, manifest }: Start): Task<KnownFields> =>
  Effect.map(merges ? manifest : Effect.succeed(new Map<string, string>()), (entries) => {
    const known = new Map(
      [...entries].flatMap(([key, value]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), decodeFields(value)]] : [],
      ),
    )
    return {
      of: (owner) => known.get(owner) ?? [],
      keptWith: (cursor, seen) => {
        const grown = seen.filter(([owner, fields]) => fields.length > (known.get(owner)?.length ?? 0))
        if (!merges || grown.length === 0) return cursor
        for (const [owner, fields] of grown) known.set(owner, [...fields])
        return { ...cursor, hints: grown.map(([owner, fields]) => [prefix + owner, JSON.stringify(fields)]) }
      },
    }
  })

/** Each slice knows only the keys that it has met. So in the entries of several, a list gets the keys of those before it. */
export const withFieldsUnited = (entries: Entries): Entries => {
  const united = new Map<string, ReadonlyArray<string>>()
  return entries.map(([key, value]) => {
    if (!key.startsWith(prefix)) return [key, value]
    united.set(key, [...new Set([...(united.get(key) ?? []), ...decodeFields(value)])])
    return [key, JSON.stringify(united.get(key))]
  })
}
